#!/bin/sh
# Makes python/.venv if it is missing or its list of packages has changed, and prints the path of its interpreter.
# COLONY_PYTHON names an interpreter to use instead.
set -eu
[ -z "${COLONY_PYTHON:-}" ] || { echo "$COLONY_PYTHON"; exit; }
cd "$(dirname "$(readlink -f "$0")")/../python"

if command -v micromamba >/dev/null; then list=environment.yml; else list=requirements.txt; fi
if ! cmp -s "$list" ".venv/made-from-$list"; then
    echo "Making python/.venv from python/$list ..."
    rm -rf .venv
    if [ "$list" = environment.yml ]; then
        micromamba create --yes --quiet --prefix "$PWD/.venv" --file "$list"
    else
        python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
            echo "colony: micromamba, or python3 in version 3.11 or newer, is needed on the PATH"
            exit 1
        }
        python3 -m venv .venv
        .venv/bin/python -m pip install --quiet --requirement "$list"
    fi
    cp "$list" ".venv/made-from-$list"
fi >&2
echo "$PWD/.venv/bin/python"

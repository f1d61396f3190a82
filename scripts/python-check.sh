#!/bin/sh
# Runs ruff, mypy and pytest, or with --lint-only just ruff. Other arguments go to pytest.
# "python/.venv/bin/ruff format python" mends the formatting.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
python=$(scripts/python-env.sh)

cd python
status=0
"$python" -m ruff check --config pyproject.toml . ../examples/policies || status=$?
"$python" -m ruff format --config pyproject.toml --check . ../examples/policies || status=$?
[ "${1:-}" != --lint-only ] || exit "$status"

../colony --version >/dev/null # Builds the jar if it is stale.
"$python" -m mypy &
types=$!
"$python" -m pytest -q "$@" || status=$?
wait "$types" || status=$?
exit "$status"

#!/bin/sh
# Runs ESLint and tsc on the scripts of the replay page and the report. It installs both if the lock file has changed.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."

if ! cmp -s package-lock.json node_modules/.made-from-lock; then
    echo "Making node_modules from package-lock.json ..." >&2
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/.made-from-lock
fi

status=0
node_modules/.bin/eslint --max-warnings 0 eslint.config.mjs sim-cli/src sim-sweep/src --no-error-on-unmatched-pattern || status=$?
# Each page has a global scope of its own.
for module in sim-cli sim-sweep; do
    node_modules/.bin/tsc --project "$module" || status=$?
done
exit "$status"

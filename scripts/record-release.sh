#!/bin/sh
# Records what a release promises, into verification/releases/VERSION. See CONTRIBUTING.md.
# The argument is a checkout of the release; by default, this one.
set -eu
root=$(dirname "$(readlink -f "$0")")/..
release=$(readlink -f "${1:-$root}")
cd "$root"

(cd "$release" && mvn -B -q package -Dmaven.test.skip=true -pl sim-spark -am)
version=$("$release/colony" --version | cut -d ' ' -f 2)
folder=$PWD/verification/releases/$version
[ ! -e "$folder" ] || { echo "colony: $version is already recorded; raise the version first" >&2; exit 1; }
mvn -B -q test-compile -pl verification -am
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/record/stored" "$scratch/work"

python=$(scripts/python-env.sh)
PYTHONPATH=$release/python/src "$python" python/tests/record_release.py "$scratch/record"
java -cp "$release/sim-cli/target/colony.jar:$release/sim-spark/target/sim-spark-$version.jar:verification/target/test-classes" \
    org.cellcolony.verification.release.ReleaseRecorder "$scratch/record" "$scratch/work"
mv "$scratch/record" "$folder"

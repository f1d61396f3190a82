# Shared by ./colony, ./example and ./benchmark: builds a module's jar when it is stale, and runs it.

spark_jars=sim-spark/target/spark/jars

fail() {
    echo "colony: $1" >&2
    exit 1
}

# Folders count too, since a folder changes when a file in it is deleted.
is_stale() {
    [ -f "$root/$jar" ] || return 0
    for each in $modules; do
        [ -z "$(cd "$root" && find pom.xml "$each/pom.xml" "$each/src/main" -newer "$jar" | head -n 1)" ] || return 0
    done
    [ "$module" = sim-spark ] && [ ! -d "$root/$spark_jars" ]
}

# kill may not signal another user's process, and ps is not installed everywhere.
is_running() {
    kill -0 "$1" 2>/dev/null || ps -p "$1" >/dev/null 2>&1
}

# Launchers that start together take turns. The lock is a file with its holder's process id; not every disk takes links.
take_lock() {
    [ -w "$root" ] || fail "$jar has to be built, but $root cannot be written"
    failures=0
    awaited=
    until reason=$( (set -C && echo "$$" >"$lock") 2>&1); do
        holder=$(cat "$lock" 2>/dev/null) || holder=
        if [ -n "$holder" ] && is_running "$holder"; then
            [ "$holder" = "$awaited" ] || echo "Waiting for process $holder to build. If it is no build, delete $lock." >&2
            awaited=$holder
            failures=0
            sleep 1
            continue
        fi
        failures=$((failures + 1))
        [ "$failures" -le 3 ] || fail "$jar has to be built, but $lock cannot be made: $reason"
        # A lock with no id may be one that is just being written.
        if [ -z "$holder" ] && [ "$failures" = 1 ]; then sleep 1; else rm -f "$lock" 2>/dev/null || true; fi
    done
    trap 'rm -f "$lock"' EXIT
    trap 'exit 130' INT TERM
}

build() {
    command -v mvn >/dev/null || fail "Maven (mvn) is needed to build $jar, and is not on the PATH"
    take_lock
    if is_stale; then
        echo "Building $jar ..." >&2
        [ "$module" != sim-spark ] || echo "The first time, Maven also fetches Spark (220 MB)." >&2
        log=$(cd "$root" && mvn -B -q clean package -Dmaven.test.skip=true -pl "$module" -am 2>&1 </dev/null) || {
            echo "$log" >&2
            fail "the build failed"
        }
    fi
    rm -f "$lock"
    trap - EXIT INT TERM
}

# Usage: prepare SCRIPT JAR
prepare() {
    root=$(dirname "$(readlink -f "$1")")
    # Git Bash, MSYS2 and Cygwin start the Java of Windows, which has its own paths.
    path_separator=:
    if command -v cygpath >/dev/null; then
        root=$(cygpath -m "$root")
        path_separator=';'
    fi
    lock="$root/.colony-build.lock"
    jar=$2
    module=${jar%%/*}
    modules="sim-core sim-ai sim-sweep sim-cli $module"

    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    command -v "$java" >/dev/null || fail "$java was not found; install a JDK (17 or newer), or correct JAVA_HOME"
    # In an ASCII locale, Java cannot open a file whose name has an accent.
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
    esac

    if [ -e "$lock" ] || is_stale; then build; fi
}

# Usage: launch SCRIPT JAR [ARGUMENT]...
launch() {
    prepare "$1" "$2"
    shift 2
    set -f # JAVA_OPTS is split into words, but is no file pattern.
    if [ "$module" = sim-spark ]; then
        exec "$java" "@$root/scripts/spark.options" ${JAVA_OPTS:-} \
            -cp "$root/$jar$path_separator$root/$spark_jars/*" org.cellcolony.spark.SparkMain "$@"
    fi
    exec "$java" ${JAVA_OPTS:-} -jar "$root/$jar" "$@"
}

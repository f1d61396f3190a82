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

# Launchers that start together take turns. The lock is a link to its holder's process id.
take_lock() {
    lock="$root/.colony-build.lock"
    [ -w "$root" ] || fail "$jar has to be built, but $root cannot be written"
    until ln -s "$$" "$lock" 2>/dev/null; do
        holder=$(readlink "$lock") || continue
        if kill -0 "$holder" 2>/dev/null; then sleep 1; else rm -f "$lock"; fi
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
    jar=$2
    module=${jar%%/*}
    modules="sim-core sim-ai sim-sweep sim-cli $module"

    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    command -v "$java" >/dev/null || fail "$java was not found; install a JDK (17 or newer), or correct JAVA_HOME"
    # In an ASCII locale, Java cannot open a file whose name has an accent.
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
    esac

    if [ -L "$root/.colony-build.lock" ] || is_stale; then build; fi
}

# Usage: launch SCRIPT JAR [ARGUMENT]...
launch() {
    prepare "$1" "$2"
    shift 2
    set -f # JAVA_OPTS is split into words, but is no file pattern.
    if [ "$module" = sim-spark ]; then
        exec "$java" "@$root/scripts/spark.options" ${JAVA_OPTS:-} -cp "$root/$jar:$root/$spark_jars/*" \
            org.cellcolony.spark.SparkMain "$@"
    fi
    exec "$java" ${JAVA_OPTS:-} -jar "$root/$jar" "$@"
}

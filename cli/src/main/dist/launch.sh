# shellcheck shell=sh disable=SC3013 # Every sh in use has -nt and -ot, and they save starting a process.
# Replaces the shell with a JVM that runs $jar, an absolute path. Both Unix launchers end by sourcing this.
: "${jar:?}"

java=${JAVA_HOME:+$JAVA_HOME/bin/java}
java=${java:-$(command -v java)}
if [ ! -x "$java" ]; then
    echo "cannot find Java; install version 17 or later, and put it on the PATH or set JAVA_HOME" >&2
    exit 3
fi

# Under the C locale, which also stands in for one that is not installed, Java cannot open a name outside ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
C | POSIX) export LC_ALL=C.UTF-8 ;;
*) case "$jar $PWD $*" in *[!\ -~]*) [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ] && export LC_ALL=C.UTF-8 ;; esac ;;
esac

# An older Java would exit with 1, which means that a check found a difference, and blame one of the options below.
require_java_17() {
    version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\([^"]*\)".*/\1/p')
    case ${version%%[!0-9]*} in [0-9] | 1[0-6])
        echo "$java is Java $version, and Voxwend needs 17 or later; set JAVA_HOME to a newer one" >&2
        exit 3
        ;;
    esac
}

# A class-data archive shortens the start-up. It fits one jar and one JVM, so its folder is named after both.
cache=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
case $jar in */bin/../lib/*) installed=${jar%/bin/../lib/*} ;; *) installed=${jar%/*} ;; esac
folder=$cache/voxwend$installed/$java.d

same_age() {
    [ -e "$2" ] && [ ! "$1" -nt "$2" ] && [ ! "$1" -ot "$2" ]
}

# With less inlining the optimising compiler is done sooner, which a run of a few seconds gains more by. Not every JVM
# has this option and the next two, so they are given only to one that took them when it made the archive.
inlining=-XX:FreqInlineSize=100

# Moving the archive to a random address rewrites all of it, which is a fifth of a short run. It holds no machine code.
unlock=-XX:+UnlockDiagnosticVMOptions
unmoved=-XX:ArchiveRelocationMode=0

# Records the classes that a few short runs load, and copies the lists of solvers and formats out of the jar. If this fails,
# the stamps keep it from being tried each time.
make_archive() (
    set +f
    mkdir -p "$folder/$$" && cd "$folder/$$" || exit
    rm -f ../classes.jsa
    env -i LC_ALL="${LC_ALL:-${LC_CTYPE:-${LANG-}}}" "$java" -XX:DumpLoadedClassList=list -cp "$jar" \
        dev.voxwend.cli.Rehearsal services &&
        "$java" -Xshare:dump -XX:+UseG1GC "$inlining" "$unlock" "$unmoved" -XX:SharedClassListFile=list \
            -XX:SharedArchiveFile=classes.jsa -cp "$jar" &&
        mv services/* classes.jsa ..
    cd .. && rm -rf "$$"
    touch -r "$jar" jar.stamp
    touch -r "$java" java.stamp
)

# The skeleton of a small file is done before the optimising compiler has repaid the profiling that it needs. So the quick
# compiler works alone, and takes each stage at its first few calls. A small nursery, which large arrays bypass, saves
# touching fresh memory.
brief=
if [ "${1-}" = skeleton ]; then
    for word; do
        if [ ! -f "$word" ] || [ ! -r "$word" ]; then continue; fi
        [ $(($(wc -c <"$word"))) -lt 16000000 ] && brief="-Xmn10m -XX:PretenureSizeThreshold=100k
            -XX:TieredStopAtLevel=1 -XX:CompileCommand=quiet
            -XX:CompileCommand=CompileThresholdScaling,dev.voxwend.analysis.*::*,0.05 -XX:CompileCommand=inline,java.lang.Long::bitCount"
        break
    done
fi

set -- -cp "$jar" dev.voxwend.cli.Main "$@"
set -f
# shellcheck disable=SC2086 # Each variable holds several options.
set -- ${JAVA_OPTS-} ${VOXWEND_OPTS-} "$@"

case $cache in /*)
    if ! same_age "$jar" "$folder/jar.stamp" || ! same_age "$java" "$folder/java.stamp"; then
        require_java_17
        make_archive </dev/null >/dev/null 2>&1
    fi
    # shellcheck disable=SC2086 # Likewise.
    [ -f "$folder/classes.jsa" ] && set -- "-XX:SharedArchiveFile=$folder/classes.jsa" "$inlining" "$unlock" "$unmoved" \
        "-Dvoxwend.serviceLists=$folder" $brief "$@"
    ;;
*) require_java_17 ;;
esac

# The JVM refuses to start with two collectors, so the user's choice must displace this one.
case "${JAVA_OPTS-} ${VOXWEND_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}" in
*-XX:+Use*GC*) ;;
*) set -- -XX:+UseSerialGC "$@" ;;
esac
[ -d /sys/kernel/mm/transparent_hugepage ] && set -- -XX:+UseTransparentHugePages "$@"

terminals=
[ -t 1 ] && terminals=1
[ -t 2 ] && [ "${TERM-}" != dumb ] && terminals=${terminals}2

# The JVM's own messages would go to standard output, among the results.
exec "$java" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:MaxRAMPercentage=75 \
    "-Dvoxwend.terminals=$terminals" "$@"

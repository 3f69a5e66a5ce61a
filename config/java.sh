# shellcheck shell=bash disable=SC2154 # The caller sets root.
# How Java is started, for the launchers and the benchmarks. Sets java and jvm_options.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
jvm_options=("@$root/config/jvm.options" "-Djava.io.tmpdir=${TMPDIR:-/tmp}")
if [[ ${PARAMINE_JAVA_OPTS:-} != *-XX:+Use*GC* ]]; then
  jvm_options+=(-XX:+UseParallelGC)
fi
if grep -qs '\[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
  jvm_options+=(-XX:+UseTransparentHugePages)
fi
# glibc would otherwise keep a pool of freed native memory for each of Flink's many threads.
export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
# In the C locale, Java would garble accents in arguments and file names.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  export LC_ALL=C.UTF-8
fi

fail() {
  echo "paramine: $1" >&2
  exit 1
}

# Reads the version from the installation's release file, which is quicker than asking Java.
need_java() {
  local path version
  path=$(command -v "$java") || fail "there is no $java; install Java 17 or newer, or set JAVA_HOME"
  path=$(readlink -f "$path" 2>/dev/null) || return 0
  version=$(sed -n 's/^JAVA_VERSION="\(1\.\)\{0,1\}\([0-9]*\).*/\2/p' "${path%/bin/java}/release" 2>/dev/null) || return 0
  [ "${version:-17}" -ge 17 ] || fail "$path is Java $version; install Java 17 or newer, or set JAVA_HOME"
}

# Runs a few commands on the examples and keeps the classes that this loads, which then start seconds sooner.
# Takes the jar, and puts the archive beside it.
make_archive() {
  local archive=${1%/*}/paramine.jsa work=${1%/*}/launcher.$$
  echo "Preparing Paramine to start faster; this takes half a minute." >&2
  trap 'rm -rf "$work"; exit 130' INT TERM HUP
  mkdir -p "$work"
  rm -f "$archive"
  if "$java" "${jvm_options[@]}" "-Djava.io.tmpdir=$work" "-XX:ArchiveClassesAtExit=$work/archive" -cp "$1" \
    dev.paramine.cli.Rehearsal "$root/examples" "$work/out" </dev/null >/dev/null 2>&1 && [ -f "$work/archive" ]; then
    mv -f "$work/archive" "$archive"
  fi
  rm -rf "$work"
  trap - INT TERM HUP
}

# Whether a command's arguments are a question about one text: something with a space in it that is no path.
is_one_question() {
  local argument
  [[ ${1:-} == explain || ${1:-} == rephrase ]] || return 1
  for argument; do
    if [[ $argument == *" "* && ! -e ${argument#--*=} ]]; then
      return 0
    fi
  done
  return 1
}

# Takes the jar, and then the command's arguments.
launch() {
  local columns
  if [ -f "${1%/*}/paramine.jsa" ]; then
    jvm_options+=("-XX:SharedArchiveFile=${1%/*}/paramine.jsa")
  fi
  if is_one_question "${@:2}"; then
    # It is answered before the optimising compiler has paid for itself.
    jvm_options+=(-XX:TieredStopAtLevel=1)
  fi
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then
    columns=$(stty size <&2 2>/dev/null | cut -d ' ' -f 2) || columns=0
    jvm_options+=("-Dparamine.terminal.columns=$((${columns:-0} > 0 ? columns : 80))")
  fi
  local program=(-jar "$1") entries entry
  if [ -n "${PARAMINE_CLASSPATH:-}" ]; then
    # Java would pass over a missing entry without a word.
    IFS=: read -ra entries <<<"$PARAMINE_CLASSPATH"
    for entry in "${entries[@]}"; do
      [ -z "${entry%\*}" ] || [ -e "${entry%\*}" ] || fail "PARAMINE_CLASSPATH: $entry: no such file or folder"
    done
    # Without -jar, the manifest names neither the main class nor the right to native code.
    program=(--enable-native-access=ALL-UNNAMED -cp "$1:$PARAMINE_CLASSPATH" dev.paramine.cli.Paramine)
  fi
  shift
  # shellcheck disable=SC2086 # PARAMINE_JAVA_OPTS holds several words.
  exec "$java" "${jvm_options[@]}" ${PARAMINE_JAVA_OPTS:-} "${program[@]}" "$@"
}

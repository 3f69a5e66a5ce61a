# shellcheck shell=bash
# What the benchmarks share. They build first, and run with the launcher's JVM options.
set -euo pipefail
root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
classes=$root/cli/target/paramine-cli.jar:$root/cli/target/test-classes
. "$root/config/java.sh"

usage() {
  echo "usage: $1" >&2
  exit 2
}

# Takes further options for Maven.
build() {
  (cd "$root" && mvn --batch-mode --quiet -Dquick -DskipTests "$@" package) >&2
}

# Runs a class under dev.paramine.cli.
run() {
  local class=$1
  shift
  # shellcheck disable=SC2086 # PARAMINE_JAVA_OPTS holds several words.
  "$java" "${jvm_options[@]}" ${PARAMINE_JAVA_OPTS:-} -cp "$classes" "dev.paramine.cli.$class" "$@"
}

# Sets scratch to a folder that goes when the benchmark ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && exit 1; }
}

# Prints the wall time of one run of a command, in seconds.
once() {
  local TIMEFORMAT=%R
  { time quietly "$@" 2>&3; } 3>&2 2>&1 | tr , .
}

# Prints the median of three.
seconds() {
  for _ in 1 2 3; do
    once "$@"
  done | sort -n | sed -n 2p
}

# Takes a name and a time, and those of what it is measured against.
compare() {
  awk -v a="$1" -v x="$2" -v b="$3" -v y="$4" \
    'BEGIN { printf "%s: %.1f s, which is %.2f times the %.1f s of %s\n", a, x, x / y, y, b }'
}

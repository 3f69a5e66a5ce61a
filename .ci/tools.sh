# shellcheck shell=bash
# Where the checks keep the programs that they install, and how they get them.
tools=${PARAMINE_TOOLS:-$HOME/.cache/paramine}
PATH=$PATH:$tools/kubernetes/bin:$tools/prometheus/usr/bin

# Takes a folder's name, and micromamba's arguments. Without micromamba it installs nothing.
from_conda_forge() {
  local folder=$tools/$1
  shift
  if [ ! -f "$folder/installed" ] && command -v micromamba >/dev/null; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >/dev/null
    touch "$folder/installed"
  fi
}

# Takes a check's name and its programs. Says that it is skipped, and fails, if one is missing.
can_check() {
  local check=$1 program
  shift
  for program; do
    if ! command -v "$program" >/dev/null; then
      echo "SKIPPED: $check, for want of $program"
      return 1
    fi
  done
}

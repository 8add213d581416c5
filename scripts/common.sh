# shellcheck shell=bash
# What the scripts share. All of it reports on stderr, so that stdout belongs to the program being run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/diorama

say() { printf '%s\n' "$*" >&2; }

die() {
  say "${0##*/}: $*"
  exit 1
}

# packages GROUP...: the packages in those groups of packages.txt, one a line.
packages() {
  local group
  for group; do
    sed -n "s/^$group: *//p" "$root/scripts/packages.txt"
  done | tr ' ' '\n' | sort -u
}

uses_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# The one that apt uses; nothing if it uses none.
# shellcheck disable=SC2016 # That is apt's variable.
debian_mirror() { apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/$/ && !found++'; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root apt-get update -qq || true # The lists that are here may do.
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# install_missing GROUP...: on a system without apt it does nothing, and `build` names the packages if it fails.
install_missing() {
  local wanted installed missing
  wanted=$(packages "$@")
  wanted_packages=${wanted//$'\n'/ }
  uses_apt || return 0

  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  wanted=$(grep -vxF -e "$installed" <<<"$wanted") || return 0
  mapfile -t missing <<<"$wanted"

  ((EUID == 0)) || command -v sudo >/dev/null ||
    die "there is no sudo here; as root, run: apt-get install ${missing[*]}"
  say "Installing missing packages: ${missing[*]}"
  quietly apt_install "${missing[@]}" </dev/null # sudo asks for its password on the terminal, so that stays in sight.
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  say "$output"
  die "failed: $*"
}

# For a build that compiles its libraries: names the folder of their tarballs, and first fills it if it can.
use_sources() {
  export DIORAMA_SOURCES=${DIORAMA_SOURCES:-$cache/sources}
  "$root/scripts/sources" "$DIORAMA_SOURCES" || say "The build will download what is missing from its makers."
  DIORAMA_SOURCES=$(readlink -f "$DIORAMA_SOURCES")
}

# Makes the paths of the optional test data absolute, since tests run in folders of their own.
use_corpus() {
  local variable
  for variable in DIORAMA_CORPUS DIORAMA_WOLF; do
    if [[ -n ${!variable-} ]]; then export "$variable=$(readlink -f "${!variable}")"; fi
  done
}

# configure PRESET [OPTION...]: silent unless it fails.
configure() {
  local output
  output=$(cmake -S "$root" --preset "$@" 2>&1) && return
  say "$output"
  uses_apt || say "Install your system's equivalents of these Debian packages: ${wanted_packages-}"
  die "could not configure the $1 build"
}

# build PRESET [TARGET...]: silent if there is nothing to do.
build() {
  local folder=$root/build/$1
  shift
  [[ -f $folder/build.ninja ]] || configure "${folder##*/}"
  ninja -C "$folder" -j "$(jobs_to_run)" "$@" </dev/null 2>&1 | show_progress || die "the build failed"
}

# A filter for ctest's output.
without_passes() { grep -vE '^ +Start +[0-9]+:|\.\.\. +Passed '; }

jobs_to_run() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"; }

# Passes on the compiler's messages, and on a terminal turns Ninja's steps into one line that counts up.
show_progress() {
  local line counting=''
  while IFS= read -r line; do
    case $line in
      'ninja: Entering'* | 'ninja: no work'* | \[*\]\ Re-checking* | '-- '*) ;;
      cache:INFO:* | system_libs:INFO:*) ;; # Emscripten, as it builds its own libraries.
      \[[0-9]*/[0-9]*\]*)
        [[ -n $counting ]] || say "Building ${building:-Diorama. The first build takes a few minutes}."
        counting=yes
        if [[ -t 2 ]]; then printf '%s\r' "${line%% *}" >&2; fi
        ;;
      *) say "$line" ;;
    esac
  done
  if [[ -n $counting && -t 2 ]]; then printf '\e[K' >&2; fi
}

# shellcheck shell=bash
# What the scripts that build for linux, windows and web share.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Emscripten before 4 lacks parts of C++20.
has_emscripten() { command -v em-config >/dev/null && [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9]+)\. ]]; }

# Puts an Emscripten on the PATH: the user's own, or else conda-forge's.
use_emscripten() {
  ! has_emscripten || return 0
  local prefix=$cache/emscripten
  if [[ ! -f $prefix/ready ]]; then
    command -v micromamba >/dev/null ||
      die "the web needs Emscripten 4 on the PATH, or micromamba to fetch it from conda-forge; see docs/shipping.md"
    say "Installing Emscripten from conda-forge in $prefix. It takes 2 GB."
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge emscripten=4.0.9
    # The Binaryen that comes with it fails to link optimised programs.
    quietly micromamba create --yes --prefix "$cache/binaryen" --override-channels --channel conda-forge binaryen=121
    printf '\nBINARYEN_ROOT = "%s"\n' "$cache/binaryen" >>"$prefix/lib/emscripten-4.0.9/.emscripten"
    touch "$prefix/ready"
  fi
  PATH=$prefix/bin:$PATH
}

# Puts Node 20 or later on the PATH, and installs the tools in package.json.
use_node() {
  local prefix=$cache/node
  if [[ ! $(node --version 2>/dev/null) =~ ^v[2-9][0-9]\. ]] || ! command -v npm >/dev/null; then
    command -v micromamba >/dev/null || die "install Node 20 and npm, or micromamba to fetch them from conda-forge"
    [[ -x $prefix/bin/npm ]] || quietly micromamba create --yes --prefix "$prefix" --channel conda-forge 'nodejs>=20'
    PATH=$prefix/bin:$PATH
  fi
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || quietly npm ci --prefix "$root"
}

# use_wine FOLDER: makes a new Windows there, apart from the user's own. Call stop_wine before the end.
use_wine() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
  wine_started=yes
  mkdir -p "$WINEPREFIX"
  # A server that stays spares each program seconds.
  wineserver --persistent=60 </dev/null >/dev/null 2>&1
  env -u DISPLAY wineboot --init </dev/null >/dev/null 2>&1 || die "Wine does not start"
}

stop_wine() { [[ -z ${wine_started-} ]] || wineserver --kill || true; }

# prepare_port PLATFORM [OPTION...]: installs what is missing, and configures build/PLATFORM.
prepare_port() {
  install_missing ship "ship-$1"
  [[ $1 != web ]] || use_emscripten
  use_sources
  configure "$@" -DDIORAMA_SOURCES="$DIORAMA_SOURCES"
}

# stage_game PLATFORM GAME_FOLDER DESTINATION: builds a game against build/PLATFORM, and copies all that it ships.
stage_game() {
  local platform=$1 game=$2 destination=$3 prefix=$root/build/$1/installed folder
  build "$platform" diorama_window
  quietly cmake --install "$root/build/$platform" --prefix "$prefix" --component diorama_library

  # The last two options are for a game that has its own copy of Diorama.
  folder=$platform/shipped/$(sha256sum <<<"$game" | cut -c 1-12)
  cmake -S "$game" -B "$root/build/$folder" -G Ninja --no-warn-unused-cli \
    --toolchain "$root/cmake/toolchains/$platform.cmake" -DCMAKE_BUILD_TYPE=Release \
    -DDiorama_DIR="$(dirname "$(find "$prefix" -name DioramaConfig.cmake)")" \
    -DDIORAMA_WINDOW=ON -DDIORAMA_SOURCES="$DIORAMA_SOURCES" >/dev/null || die "could not configure $game"
  building=${game##*/} build "$folder"
  quietly cmake --install "$root/build/$folder" --prefix "$destination" --component diorama_game --strip
  [[ -d $destination ]] || die "$game/CMakeLists.txt does not call diorama_add_game; see docs/shipping.md"
}

# stage_playground DESTINATION
stage_playground() {
  local game
  build web diorama_playground
  quietly cmake --install "$root/build/web" --prefix "$1" --component diorama_itself
  for game in platformer maze; do stage_game web "$root/examples/games/$game" "$1/games/$game"; done
}

# shellcheck shell=bash
# What the scripts that build the Python package share.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Sets `python` to one that has the package's build tools and test tools: DIORAMA_INTERPRETER, or else one from conda-forge.
# The stubs are compared with what this version of nanobind writes.
use_python() {
  local wanted=(python=3.11 nanobind=2.12 scikit-build-core pip numpy pytest mypy gymnasium pygame)
  local prefix=$cache/python
  python=${DIORAMA_INTERPRETER:-$prefix/bin/python}
  [[ -z ${DIORAMA_INTERPRETER-} && $(cat "$prefix/wanted.txt" 2>/dev/null) != "${wanted[*]}" ]] || return 0
  command -v micromamba >/dev/null || die "install micromamba, or set DIORAMA_INTERPRETER to a Python with: ${wanted[*]}"
  say "Installing Python's tools in $prefix"
  rm -rf "$prefix"
  quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "${wanted[@]}"
  echo "${wanted[*]}" >"$prefix/wanted.txt"
}

# install_wheel FOLDER [PIP OPTION...]: builds the wheel with no network, and installs it there.
install_wheel() {
  local folder=$1 wheels=$root/build/wheel
  shift
  install_missing build link
  use_python
  rm -rf "$wheels" "$folder"
  say "Building the Python package."
  CXX=${CXX:-c++} quietly "$python" -m pip wheel --no-build-isolation --no-index --no-deps --wheel-dir "$wheels" \
    --config-settings build-dir=build/python "$@" "$root"
  quietly "$python" -m pip install --no-index --no-deps --target "$folder" "$wheels"/diorama-*.whl
}

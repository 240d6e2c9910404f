#!/bin/sh
# Installs the Debian packages that are missing, and builds kernport in build/.
#
#   ./setup.sh                     only that
#   ./setup.sh demo                then translates a sample, shows the change and runs it
#   ./setup.sh test                then runs the tests
#   ./setup.sh install PACKAGE...  installs these packages too, and builds nothing
set -eu
cd "$(dirname "$0")"

to_build="ca-certificates cmake g++ git ninja-build clang-22 libclang-22-dev libclang-cpp22-dev
  llvm-22-dev libclang-rt-22-dev libomp-22-dev libboost-context-dev libfmt-dev libtbb-dev
  libthrust-dev nlohmann-json3-dev python3"
to_test="libfftw3-dev libopenblas-dev
  clang-format-22 dpkg-dev file libgtest-dev llvm-22-tools make python3-jsonschema"

install() {
  missing=
  for package in $to_build "$@"; do
    status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
    [ "$status" = installed ] || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian. Install the equivalents of$missing, then build with CMake." >&2
    exit 1
  fi
  echo "Installing$missing"
  as_root=
  [ "$(id -u)" -eq 0 ] || as_root=sudo
  $as_root apt-get update -qq
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
}

build() {
  cmake -S . -B build -G Ninja --log-level=WARNING
  cmake --build build
}

action=${1:-build}
[ $# -eq 0 ] || shift
# shellcheck disable=SC2086
case $action in
  build)
    install
    build
    ;;
  install) install $to_test "$@" ;;
  demo)
    install
    build
    set -x
    build/bin/kernport translate samples/histogram -o build/histogram
    build/bin/kernport diff samples/histogram
    build/bin/kernport run samples/histogram
    ;;
  test)
    install $to_test
    build
    cmake --build build --target check
    ;;
  *)
    echo "usage: ./setup.sh [demo | test | install PACKAGE...]" >&2
    exit 2
    ;;
esac

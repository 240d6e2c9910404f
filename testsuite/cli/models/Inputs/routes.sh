#!/bin/bash
# usage: routes.sh BACKEND SCRATCH ROUTE...
#
# Builds the project beside this file in each of the ways, and checks what it prints.
set -euo pipefail

project=$(dirname "$0")/project
export KP_BACKEND=$1
rm -rf "$2" && mkdir -p "$2" && cd "$2"

# The stand-in's toolkit cannot give another linker a run path.
libraries=''
[[ $KP_BACKEND != sycl ]] || libraries=$("${SYCLCXX:-icpx}" -print-resource-dir)/../..

check() {
  local program
  for program; do diff <("$program") <(echo "total 33701 from 3 blocks"); done
}

# build_with_cmake FOLDER PROGRAM OPTION...
build_with_cmake() {
  cmake -S "$1" -B "$1/build" -G Ninja "${@:3}"
  cmake --build "$1/build" -j1
  check "$1/build/$2"
}

for route in "${@:3}"; do
  echo "== $route"
  cp -r "$project" "in-$route"
  case $route in
    make)
      rm "in-$route/CMakeLists.txt"
      kernport translate "in-$route" -o "$route"
      make -C "$route"
      check "$route/app" "$route/app-by-host"
      ;;
    cmake)
      rm "in-$route/Makefile"
      kernport translate "in-$route" -o "$route"
      build_with_cmake "$route" app "-DKP_BACKEND=$KP_BACKEND"
      ;;
    generated-cmake)
      rm "in-$route/Makefile" "in-$route/CMakeLists.txt"
      kernport translate "in-$route" -o "$route"
      build_with_cmake "$route" main "-DKP_BACKEND=$KP_BACKEND"
      ;;
    stand-in-make)
      CUDA_HOME=$(kernport-nvcc --print-toolkit)
      make -C "in-$route" NVCC=kernport-nvcc CUDA_HOME="$CUDA_HOME"
      check "in-$route/app"
      LD_LIBRARY_PATH=$libraries check "in-$route/app-by-host"
      ;;
    stand-in-cmake)
      LD_LIBRARY_PATH=$libraries build_with_cmake "in-$route" app -DCMAKE_CUDA_COMPILER=kernport-nvcc
      ;;
    *) exit 2 ;;
  esac
done

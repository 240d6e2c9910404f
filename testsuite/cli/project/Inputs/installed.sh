#!/usr/bin/env bash
# installed.sh BUILD PROGRAM.cu: unpacks the packages outside the checkout and uses them there.
set -euxo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cpack --config "$1/CPackConfig.cmake" -G 'TGZ;DEB' -B packages
mkdir prefix app
tar -xf packages/kernport-*.tar.gz -C prefix --strip-components=1
dpkg-deb -x packages/kernport_*.deb deb
dpkg-deb -f packages/kernport_*.deb Depends | grep libclang-cpp
diff <(cd prefix && find . | sort) <(cd deb/usr && find . | sort)
test -z "$(find prefix -type l -lname '/*')"

PATH=$scratch/prefix/bin:/usr/bin:/bin
cp "$2" app/main.cu
printf 'main: main.cu\n\tnvcc main.cu -o main\n' >app/Makefile
deb/usr/bin/kernport translate app -o copied
test -x copied/kp_runtime/bin/kp-nvcc
kernport translate app -o linked --runtime package
test ! -e linked/kp_runtime
grep -x 'find_package(kp REQUIRED)' linked/CMakeLists.txt
cmake -S linked -B build -G Ninja -DCMAKE_CXX_FLAGS_RELEASE=
cmake --build build
test "$(build/main)" = "last 21"
make -C linked -n | grep -F "$scratch/prefix/share/kernport/runtime/bin/kp-nvcc main.cu"

printf 'cmake_minimum_required(VERSION 3.18)\nproject(own CUDA)\nadd_executable(own main.cu)\n' \
  >app/CMakeLists.txt
kernport translate app -o own --runtime package
cmake -S own -B own-build -G Ninja
ninja -C own-build CMakeFiles/own.dir/main.cu.o

# shellcheck shell=bash disable=SC2034,SC2154
# The compilers and flags of alpaka's back end in KP_BACKEND. bin/kp-nvcc reads this file, with
# $runtime set.

# shellcheck source=runtime/make/compilers.sh
source "$runtime/make/compilers.sh"

backend=${KP_BACKEND:-openmp} family=alpaka model='' checker='' has_workers='' cxx_is_kernel_code=''
build_dir=${KP_BUILD_DIR:-$PWD/.kp-build}/$backend
cxx=${KP_CXX:-c++}
find_host_compiler
program_flags=() link_flags=(-pthread) libraries=(-ldl) include_dirs=("$runtime")
# CUDA code reads memory as other types, and a GPU has no errno and no floating-point traps.
kernel_flags=(-fno-strict-aliasing -fno-math-errno -fno-trapping-math)

case $backend in
  serial) accelerator=CPU_B_SEQ_T_SEQ has_workers=1 ;;
  openmp) accelerator=CPU_B_OMP2_T_SEQ has_workers=1 kernel_flags+=(-fopenmp) link_flags+=(-fopenmp) ;;
  tbb) accelerator=CPU_B_TBB_T_SEQ has_workers=1 libraries+=(-ltbb) ;;
  cuda) accelerator=GPU_CUDA cxx_is_kernel_code=1 kernel_flags=(--extended-lambda --expt-relaxed-constexpr) ;;
  hip) accelerator=GPU_HIP cxx_is_kernel_code=1 libraries+=(-lamdhip64) ;;
  *) fail "KP_BACKEND is '$backend'; use one of serial, openmp, tbb, cuda, hip" ;;
esac
[[ ${KP_CHECK:-OFF} =~ ^(OFF|FALSE|NO|0)$ ]] || fail "KP_CHECK needs the default target"
find_gpu_compiler

IFS=: read -ra prefixes <<<"${ALPAKA_ROOT:-}:${CMAKE_PREFIX_PATH:-}"
for prefix in "${prefixes[@]}"; do
  [[ -n $prefix && $prefix != /usr && -f $prefix/include/alpaka/alpaka.hpp ]] || continue
  include_dirs+=("$prefix/include")
  break
done

# Any compiler that finds this header has the back end, with no -D. A file that is compiled without
# OpenMP launches nothing, so alpaka's pragmas may stay idle in it.
header=$build_dir/include/kpa.hpp
if [[ ! -f $header ]]; then
  mkdir -p "${header%/*}"
  cat >"$header.$$" <<END
#pragma once
#pragma GCC system_header
#define ALPAKA_ACC_${accelerator}_ENABLED
#define ALPAKA_DISABLE_VENDOR_RNG
#ifdef KP_PORTABLE_ARCH
#define KPA_PORTABLE_ARCH KP_PORTABLE_ARCH
#endif
#if defined(ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED) && !defined(_OPENMP)
#define _OPENMP 201511
#include_next <kpa.hpp>
#undef _OPENMP
#else
#include_next <kpa.hpp>
#endif
END
  mv "$header.$$" "$header"
fi
include_dirs=("${header%/*}" "${include_dirs[@]}")
runtime_flags=()
for folder in "${include_dirs[@]}"; do runtime_flags+=(-isystem "$folder"); done

native_flags() { echo -march=native; }

# The helper header needs no library of its own.
build_core() { archive=''; }

library_flags() { [[ ${library_replacing[$1]:-} == core ]] || printf '%s\n' "-l$1"; }

print_host_include_path() {
  local IFS=:
  echo "${include_dirs[*]}"
}

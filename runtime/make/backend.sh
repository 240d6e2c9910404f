# shellcheck shell=bash disable=SC2034,SC2154
# The compilers and flags of the back end in KP_BACKEND, and its build of the runtime's core.
# bin/kp-nvcc reads this file, with $runtime set.

# shellcheck source-path=SCRIPTDIR source=compilers.sh
source "$runtime/make/compilers.sh"

# Prints the flags that suit kernels to this machine's processor, a line each.
native_flags() {
  "$cxx" -march=native -E -P -x c++ "$runtime/native-flags.in" 2>/dev/null | grep '^-' || true
}

backend=${KP_BACKEND:-openmp}
family=${build_data[$backend.family]:-}
[[ -n $family ]] || fail "KP_BACKEND is '$backend'; use one of $backend_names"
build_dir=${KP_BUILD_DIR:-$PWD/.kp-build}/$backend
checker=''
[[ ${KP_CHECK:-OFF} =~ ^(OFF|FALSE|NO|0)$ ]] || checker=check build_dir+=-check
model=${build_data[$backend.model]:-}
[[ -z $checker || $family$model == cpu ]] || fail "KP_CHECK needs a CPU back end"
cxx=${KP_CXX:-c++} cxx_is_kernel_code=''

# Prints the compiler of a back end that offloads. That of host code serves if it can.
find_offload_compiler() {
  local variable=${build_data[$backend.compiler_variable]} name names probe
  listed names compilers
  listed probe compiler_flags offload_flags cpu_device_flags
  for name in "${!variable:-$cxx}" "${names[@]}"; do
    "$name" "${probe[@]}" -### -c -x c++ /dev/null 2>/dev/null && type -P -- "$name" && return
    [[ -z ${!variable:-} ]] || fail "$variable is '$name', which cannot compile for the $backend back end"
  done
  fail "the $backend back end needs ${names[0]}; set $variable"
}

[[ -z $model ]] || cxx=$(find_offload_compiler)
find_host_compiler

listed sources sources
listed include_dirs include_dirs
listed defines defines
listed core_flags core_flags
listed kernel_flags kernel_flags "${compiler_family}_flags"
listed program_flags program_flags "${compiler_family}_program_flags"
listed program_include_dirs program_include_dirs
listed link_flags link_flags
listed libraries libraries
sources=("${sources[@]/#/"$runtime"/}") include_dirs=("${include_dirs[@]/#/"$runtime"/}")
for name in ${KP_FOR_C:-}; do
  [[ ! -f $runtime/src/c/$name.cpp ]] || sources+=("$runtime/src/c/$name.cpp")
  read -ra linked <<<"${library_data[$name.${family}_link]:-}"
  libraries+=("${linked[@]}")
done
libraries=("${libraries[@]/#/-l}")
for folder in "${program_include_dirs[@]}"; do program_flags+=(-isystem "$runtime/$folder"); done

has_workers='' offload_flags=() offload_link_flags=()
[[ $family$model != cpu ]] || has_workers=1
if [[ -n $model ]]; then
  root=$(realpath -- "$("$cxx" -print-resource-dir)/../../..")
  listed names compiler_libraries
  for name in "${names[@]}"; do libraries+=("$root/lib/lib$name.so"); done
  link_flags+=("-Wl,-rpath,$root/lib")
  listed names compiler_include_dirs
  for name in "${names[@]}"; do kernel_flags+=("-idirafter$root/$name"); done
  if [[ $model == openmp && -n ${KP_GPU_ARCH:-} ]]; then
    listed offload_flags offload_flags gpu_device_flags
    offload_flags+=("--offload-arch=$KP_GPU_ARCH")
    listed defines defines gpu_device_defines
    build_dir+=-gpu
  else
    listed offload_flags offload_flags cpu_device_flags
    listed offload_link_flags cpu_device_link_flags
    [[ $model != openmp ]] || has_workers=1
  fi
fi

find_gpu_compiler
runtime_flags=("${defines[@]/#/-D}")
for folder in "${include_dirs[@]}"; do runtime_flags+=(-isystem "$folder"); done

# Sets $archive to the core, which is built once for each compiler and state of the sources.
build_core() {
  local command=("$cxx" "${core_flags[@]}" "${guard_flags[@]}" "${runtime_flags[@]}") key source
  [[ -n $gpu_compiler ]] || command+=("${kernel_flags[@]}")
  key=$(cd "$runtime" && {
    "$cxx" --version
    echo "${KP_FOR_C:-}"
    find data clang-guard.txt backends include observers src -type f -print0 |
      sort -z | xargs -0 cksum
  } | cksum)
  archive=$build_dir/${key%% *}/libkp.a
  [[ -f $archive ]] && return
  mkdir -p "${archive%/*}"
  (
    flock 9
    [[ -f $archive ]] && exit
    echo "kp-nvcc: building the runtime for $backend" >&2
    for source in "${!sources[@]}"; do
      printf '%s\0' "${sources[source]}" -o "${archive%/*}/$source.o"
    done | xargs -0 -n 3 -P "$(nproc)" "${command[@]}" -c >&2 &&
      ar rcs "$archive.part" "${archive%/*}"/*.o && mv "$archive.part" "$archive"
  ) 9>"$archive.lock" || fail "the runtime does not build for $backend"
}

# Prints the flags that stand for -l$1, which differ if it is an optional library of the toolkit's.
library_flags() {
  local entry=${library_replacing[$1]:-} name
  [[ -n $entry ]] || printf '%s\n' "-l$1"
  for name in ${library_data[$entry.${family}_link]:-}; do
    "$cxx" -shared -nostdlib -o /dev/null "${link_flags[@]}" "-l$name" 2>/dev/null ||
      echo "kp-nvcc: warning: -l$1 needs lib$name on the $backend back end: install" \
        "${library_data[$entry.${family}_package]:-}" >&2
    echo "-l$name"
  done
}

# Prints a search path with which any compiler finds the runtime's headers, with no -D.
print_host_include_path() {
  local header=$build_dir/include/kp/detail/config.hpp
  if [[ ! -f $header ]]; then
    mkdir -p "${header%/*}"
    {
      echo "#pragma GCC system_header"
      printf '#define %s 1\n' "${defines[@]}"
      echo "#include_next <kp/detail/config.hpp>"
    } >"$header.$$"
    mv "$header.$$" "$header"
  fi
  local IFS=:
  echo "$build_dir/include:${include_dirs[*]}"
}

# shellcheck shell=bash disable=SC2034,SC2154
# The compilers and flags of the back end in KP_BACKEND, and its build of the runtime's core.
# bin/kp-nvcc reads this file, with $runtime set.

fail() {
  echo "kp-nvcc: error: $*" >&2
  exit 1
}

# Prints a line "ENTRY KEY VALUE" for each string of an entry in one of the runtime's JSON files.
describe() {
  awk -v RS='"' '
    NR % 2 == 0 { text = $0; next }
    /^[ \t\r\n]*:/ { keys[depth] = text; text = "" }
    text != "" && depth == 3 { print keys[2], keys[3], text }
    { depth += gsub(/[{]/, "") - gsub(/[}]/, "") }' "$runtime/$1"
}

# Prints the path of the first of the programs that is installed.
find_program() {
  local name
  for name; do
    [[ -n $name ]] && type -P -- "$name" && return
  done
  return 1
}

# Prints the major version of Clang that the command runs, or nothing for another compiler.
clang_version() {
  { "$@" -dM -E -x c++ /dev/null 2>/dev/null || true; } | sed -n 's/^#define __clang_major__ //p'
}

# Prints the flags that this version of Clang needs to compile loops correctly, a line each.
clang_guard() {
  if [[ -n $1 ]] && grep -qx "$1" "$runtime/clang-guard.txt"; then
    grep '^-' "$runtime/clang-guard.txt"
  fi
}

# What kp.mk has added is for the Makefile's own compilers.
guard_start=' +--start-no-unused-arguments +-mllvm='
[[ -z ${CCC_OVERRIDE_OPTIONS:-} ]] || CCC_OVERRIDE_OPTIONS=${CCC_OVERRIDE_OPTIONS%%"$guard_start"*}

backend=${KP_BACKEND:-openmp}
build_dir=${KP_BUILD_DIR:-$PWD/.kp-build}/$backend
checker=''
[[ ${KP_CHECK:-OFF} =~ ^(OFF|FALSE|NO|0)$ ]] || checker=check build_dir+=-check
[[ -z $checker || ! $backend =~ ^(cuda|hip)$ ]] || fail "KP_CHECK needs a CPU back end"
cxx=${KP_CXX:-c++}
cxx_clang_version=$(clang_version "$cxx")
mapfile -t guard_flags < <(clang_guard "$cxx_clang_version")
compiler_family=gnu
[[ $backend == hip || -n $cxx_clang_version ]] && compiler_family=clang

sources=() include_dirs=() defines=() kernel_flags=() program_flags=() link_flags=()
libraries=()
declare -A arithmetic_data=()
description=$(describe backends.json)
parts=$(awk -v name="$backend" '$1 == name && $2 == "parts" { printf " %s", $3 }' <<<"$description")
while read -r entry key value; do
  [[ -n $parts && "$parts $backend $checker " == *" $entry "* ]] || continue
  case $key in
    sources) sources+=("$runtime/$value") ;;
    include_dirs) include_dirs+=("$runtime/$value") ;;
    defines) defines+=("$value") ;;
    kernel_flags | "${compiler_family}_flags") kernel_flags+=("$value") ;;
    program_flags | "${compiler_family}_program_flags") program_flags+=("$value") ;;
    program_include_dirs) program_flags+=(-isystem "$runtime/$value") ;;
    flags_* | warning_*) arithmetic_data[$key]+=${arithmetic_data[$key]:+ }$value ;;
    link_flags) link_flags+=("$value") ;;
    libraries) libraries+=("-l$value") ;;
  esac
done <<<"$description"
((${#sources[@]})) || fail "KP_BACKEND is '$backend'; use serial, openmp, tbb, threads, cuda or hip"

gpu_compiler='' toolkit=''
case $backend in
  cuda)
    gpu_compiler=$(find_program "${CUDACXX:-}" nvcc /usr/local/cuda/bin/nvcc) ||
      fail "the cuda back end needs nvcc; set CUDACXX"
    libraries+=(-lcudart_static -ldl -lrt -lpthread)
    # Only nvcc knows where its toolkit is, since the one on PATH may be a script that calls it.
    toolkit=$("$gpu_compiler" --dryrun -E -x cu /dev/null 2>&1 |
      sed -n 's|^#\$ INCLUDES="-I\([^"]*\)/include".*|\1|p')
    ;;
  hip)
    gpu_compiler=$(find_program "${KP_HIPCC:-}" hipcc /opt/rocm/bin/hipcc) ||
      fail "the hip back end needs hipcc; set KP_HIPCC"
    toolkit=$(realpath -- "$gpu_compiler")
    toolkit=${toolkit%/*/*}
    ;;
esac
if [[ -n $toolkit && $toolkit != /usr ]]; then
  include_dirs+=("$toolkit/include")
  link_flags+=("-L$toolkit/lib64" "-L$toolkit/lib")
fi

runtime_flags=("${defines[@]/#/-D}")
for folder in "${include_dirs[@]}"; do runtime_flags+=(-isystem "$folder"); done

# Sets $archive to the core, which is built once for each compiler and state of the sources.
build_core() {
  local command=("$cxx" -std=c++17 -O2 -fPIC "${guard_flags[@]}" "${runtime_flags[@]}") key source
  [[ -n $gpu_compiler ]] || command+=("${kernel_flags[@]}")
  key=$(cd "$runtime" && {
    "$cxx" --version
    find backends.json clang-guard.txt backends include observers src -type f -print0 |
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
  local family=cpu data entry name
  [[ -z $gpu_compiler ]] || family=$backend
  data=$(describe libraries.json)
  entry=$(awk -v name="$1" '$2 == "replaces" && $3 == name { print $1 }' <<<"$data")
  [[ -n $entry ]] || printf '%s\n' "-l$1"
  while read -r _ _ name; do
    "$cxx" -shared -nostdlib -o /dev/null "${link_flags[@]}" "-l$name" 2>/dev/null ||
      echo "kp-nvcc: warning: -l$1 needs lib$name on the $backend back end: install" \
        "$(sed -n "s/^$entry ${family}_package //p" <<<"$data")" >&2
    echo "-l$name"
  done < <(grep "^$entry ${family}_link " <<<"$data")
}

# Prints a value of CCC_OVERRIDE_OPTIONS, through which Clang takes flags that its command line lacks.
# Each argument is a compiler's command.
print_clang_options() {
  local command words flags=()
  for command; do
    read -ra words <<<"$command"
    [[ -z $command || $command == *nvcc* ]] || ((${#flags[@]})) ||
      mapfile -t flags < <(clang_guard "$(clang_version "${words[@]}")")
  done
  # The hash keeps Clang from printing what it adds.
  printf %s "${CCC_OVERRIDE_OPTIONS:-#}"
  ((${#flags[@]} == 0)) ||
    printf ' +%s' --start-no-unused-arguments "${flags[@]}" --end-no-unused-arguments
}

# Prints a search path with which any compiler finds the runtime's headers, with no -D.
print_host_include_path() {
  local header=$build_dir/include/kp/config.hpp
  if [[ ! -f $header ]]; then
    mkdir -p "${header%/*}"
    {
      echo "#pragma GCC system_header"
      printf '#define %s 1\n' "${defines[@]}"
      echo "#include_next <kp/config.hpp>"
    } >"$header.$$"
    mv "$header.$$" "$header"
  fi
  local IFS=:
  echo "$build_dir/include:${include_dirs[*]}"
}

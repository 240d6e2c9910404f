# shellcheck shell=bash disable=SC2034,SC2154
# Finds compilers, and the flags that they need. backend.sh reads this file.

fail() {
  echo "kp-nvcc: error: $*" >&2
  exit 1
}

# shellcheck source-path=SCRIPTDIR source=data.sh
source "$runtime/make/data.sh"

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

# listed ARRAY KEY...: sets the array to what the back end's parts, the back end itself and the
# checker list under the keys.
listed() {
  local entry key text=''
  for key in "${@:2}"; do
    for entry in ${build_data[$backend.parts]} "$backend" $checker; do
      text+=" ${build_data[$entry.$key]:-}"
    done
  done
  read -ra "$1" <<<"$text"
}

# Sets $compiler_family and $guard_flags, for $cxx.
find_host_compiler() {
  cxx_clang_version=$(clang_version "$cxx")
  mapfile -t guard_flags < <(clang_guard "$cxx_clang_version")
  [[ $model != sycl ]] || listed guard_flags compiler_flags
  compiler_family=gnu
  [[ $backend != hip && -z $cxx_clang_version ]] || compiler_family=clang
}

# Sets $gpu_compiler, and adds what its toolkit needs.
find_gpu_compiler() {
  gpu_compiler='' toolkit=''
  case $backend in
    cuda)
      gpu_compiler=$(find_program "${CUDACXX:-}" nvcc /usr/local/cuda/bin/nvcc) ||
        fail "the cuda back end needs nvcc; set CUDACXX"
      libraries+=(-lcudart -ldl -lrt -lpthread)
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
    [[ $backend != cuda ]] || link_flags+=(-Xlinker "-rpath=$toolkit/lib64:$toolkit/lib")
  fi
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

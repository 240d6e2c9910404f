# shellcheck shell=bash disable=SC2034,SC2154
# Reads nvcc's command line for bin/kp-nvcc, by the table of options in data.sh.

mode=link output='' output_dir=. language='' standard=c++17 kernel_optimisation=-O3 separable=''
architecture=0 cudart=''
inputs=()       # Sources, objects and libraries, in order.
options=()      # For a host compiler.
nvcc_options=() # For nvcc itself: the command line without what is replaced.
declare -A arithmetic=()

# Sets $items to the parts of a list. As in nvcc, a quoted or escaped comma does not part them.
split_list() {
  local text=$1 item='' part='^(\\.|"[^"]*"|[^,\\"]+|[\\"])'
  items=()
  while [[ -n $text ]]; do
    if [[ $text =~ $part ]]; then
      [[ ${BASH_REMATCH[1]} == '\,' ]] && item+=, || item+=${BASH_REMATCH[1]}
      text=${text:${#BASH_REMATCH[1]}}
    else
      items+=("$item") item='' text=${text:1}
    fi
  done
  items+=("$item")
}

needs_cuda() { [[ $backend == cuda ]] || fail "$1 needs KP_BACKEND=cuda"; }

take_host_options() {
  local words word
  read -ra words <<<"${1//[\"\']/}"
  for word in "${words[@]}"; do
    if [[ $word == -std=*++* ]]; then take_source_option -std "${word#*=}"; else options+=("$word"); fi
  done
}

take_source_option() {
  case $1 in
    # NVIDIA's own headers would come before the runtime's.
    -I) [[ -e $2/crt/host_config.h ]] || options+=("$1$2") ;;
    -D | -U) options+=("$1$2") ;;
    -isystem | -include) options+=("$1" "$2") ;;
    -ftemplate-depth) options+=("$1=$2") ;;
    -x) language=$2 ;;
    -std) [[ $2 != *++2* ]] || standard=$2 ;;
    -rdc) [[ $2 == true ]] && separable=1 || separable='' ;;
    -use_fast_math) ;;
    -default-stream) [[ $2 != per-thread ]] || options+=(-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1) ;;
    *)
      [[ $2 =~ ^(true|false)$ ]] || fail "$1 takes true or false, not '$2'"
      arithmetic[${1#-}]=$2
      ;;
  esac
}

# The highest counts. The nvcc that the runtime stands for knows none below sm_50.
take_architecture() {
  [[ $1 != -code && ${2#*arch=} =~ ^[a-z]+_([0-9]+)(a?) ]] || return 0
  local number=${BASH_REMATCH[1]}
  [[ -z ${BASH_REMATCH[2]} ]] || options+=("-D__CUDA_ARCH_FEAT_SM${number}_ALL")
  ((number < 50 || number < architecture)) || architecture=$number
}

take_phase() {
  case $1 in
    -c | -dw) mode=-c ;;
    -dc) mode=-c separable=1 ;;
    -E) mode=$1 ;;
    -dlink) mode=device-link ;;
    -lib) mode=archive ;;
    -link) ;;
    *) needs_cuda "$1" && mode=$1 ;;
  esac
}

take_setting() {
  case $1 in
    -o) output=$2 ;;
    -odir) output_dir=$2 ;;
    -m) [[ $2 == 64 ]] || fail "only 64-bit code can be built" ;;
    -O | -g | -w) options+=("$1$2") ;;
    -G) kernel_optimisation=-O0 options+=(-g -D__CUDACC_DEBUG__) ;;
    -cudart) cudart=$2 ;;
    -shared) inputs+=(-shared) ;;
    -dryrun) needs_cuda "$1" ;;
  esac
}

take_options_file() {
  local words
  [[ -r $1 ]] || fail "cannot read '$1'"
  ((++option_files < 100)) || fail "option files include each other"
  mapfile -d '' words < <(xargs -r -a "$1" printf '%s\0')
  parse "${words[@]}"
}

# take ROLE SHORT_NAME ITEM
take() {
  case $1:$2 in
    source:*) take_source_option "$2" "$3" ;;
    library:-L) inputs+=("-L$3") ;;
    library:-l) mapfile -t -O ${#inputs[@]} inputs < <(library_flags "$3") ;;
    architecture:*) take_architecture "$2" "$3" ;;
    phase:*) take_phase "$2" ;;
    dependencies:-M | dependencies:-MM) mode=$2 ;;
    dependencies:* | host_option:*) options+=("$2" ${3:+"$3"}) ;;
    setting:*) take_setting "$2" "$3" ;;
    host_options:*) take_host_options "$3" ;;
    linker_options:*) inputs+=("-Wl,${3// /,}") ;;
    options_file:*) take_options_file "$3" ;;
    unsupported:*) needs_cuda "$2" ;;
  esac
}

# Sets $name to the short name of the option that the word is, or to nothing, and $value to what is
# attached. $value stays unset if nothing is.
match() {
  local values
  name=${1%%=*}
  [[ $1 == -* ]] || name=-
  name=${short_names[$name]:-$name}
  if [[ -n ${option_data[$name]:-} ]]; then
    [[ $1 != *=* ]] || value=${1#*=}
    return
  fi
  for name in "${joined_options[@]}"; do
    values=${option_data[$name]#* * }
    [[ $1 == "$name"* && ${1#"$name"} =~ ^($values)$ ]] && value=${1#"$name"} && return
  done
  name=''
}

parse() {
  local name value words takes role values items item
  while (($#)); do
    unset value
    # CMake's Makefiles hand a link command its lists in the way of a host compiler.
    if [[ $1 == @* && ! -e $1 ]]; then
      take_options_file "${1:1}"
      shift
      continue
    fi
    words=("$1")
    match "$1"
    shift
    if [[ -z $name ]]; then
      case ${words[0]} in
        -S) mode=-S ;;
        -Wl,* | [!-]*) inputs+=("${words[0]}") ;;
        -*) options+=("${words[0]}") ;;
      esac
      nvcc_options+=("${words[0]}")
      continue
    fi
    read -r takes role values <<<"${option_data[$name]}"
    if [[ $takes != nothing && ! -v value ]]; then
      if (($#)) && [[ $1 =~ ^($values)$ ]]; then
        value=$1 words+=("$1")
        shift
      elif [[ $values == '.*' ]]; then
        fail "${words[0]} needs a value"
      fi
    fi
    items=("${value:-}")
    [[ $takes != list ]] || split_list "$value"
    for item in "${items[@]}"; do
      [[ $takes == list && -z $item ]] || take "$role" "$name" "$item"
    done
    [[ $name == -std || $name == -cudart || $role == options_file || ($role == architecture && -n ${KP_GPU_ARCH:-}) ]] ||
      nvcc_options+=("${words[@]}")
  done
}

option_files=0

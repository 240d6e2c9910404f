# Functions for targets that hold kernels.

# kp_kernel_sources(<target> <file>...)
#
# Compiles the files as kernel units of the chosen back end, whatever their extension. It adds them
# to the target if they are not in it yet. The target must also link kp::kp.
function(kp_kernel_sources target)
  get_target_property(language kp KP_LANGUAGE)
  get_target_property(flags kp KP_KERNEL_FLAGS)
  target_sources(${target} PRIVATE ${ARGN})
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} PROPERTY LANGUAGE ${language})
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} PROPERTY KP_HAS_KERNELS TRUE)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flags})
  if(NOT language STREQUAL "CXX" OR NOT KP_DERIVE)
    return()
  endif()

  # A launcher is set for a whole target, and this one passes on the files that lack the macro.
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -DKP_DERIVE_UNIT)
  get_filename_component(tool "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../bin/kp-derive" ABSOLUTE)
  get_property(launcher TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
  if(NOT tool IN_LIST launcher)
    list(PREPEND launcher bash "${tool}" "${CMAKE_BINARY_DIR}/kp_derived")
    if(KERNPORT)
      list(PREPEND launcher env "KERNPORT=${KERNPORT}")
    endif()
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER "${launcher}")
  endif()
endfunction()

# kp_host_options(<target> <option>...)
#
# Gives the options to the target's C and C++ compilers, which on a CPU compile its kernel units too.
function(kp_host_options target)
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:${ARGN}>")
endfunction()

# kp_unoptimised_host(<target>)
#
# Compiles the target's host code with no optimisation, whatever the build type. Kernels keep theirs,
# and so does the host code beside them on a GPU back end. Call it after kp_kernel_sources.
function(kp_unoptimised_host target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_property(has_kernels SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY KP_HAS_KERNELS)
    set(option -O0)
    if(has_kernels)
      set(option -DKP_DERIVE_PLAIN_HOST)
    endif()
    set_property(SOURCE "${source}" TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${option})
  endforeach()
endfunction()

# kp_arithmetic(<setting> <file>...)
#
# Gives these kernel units one of nvcc's options fmad, ftz, prec-div and prec-sqrt, as in fmad=false.
function(kp_arithmetic setting)
  if(NOT setting MATCHES "^(fmad|ftz|prec-div|prec-sqrt)=(true|false)$")
    message(FATAL_ERROR "kp_arithmetic: there is no setting '${setting}'")
  endif()
  _kp_backend_data(flags ${KP_BACKEND} flags_${setting})
  _kp_backend_data(warning ${KP_BACKEND} warning_${setting})
  if(KP_BACKEND STREQUAL "cuda")
    set(flags -${setting})
  endif()
  if(warning)
    message(WARNING "${warning}")
  endif()
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

# kp_separable_compilation(<target>)
#
# Lets device code use functions and variables of other units, as nvcc's -rdc does. A CPU needs
# nothing for that.
function(kp_separable_compilation target)
  get_target_property(language kp KP_LANGUAGE)
  get_target_property(model kp KP_MODEL)
  if(model)
    target_compile_definitions(${target} PRIVATE KP_DERIVE_SEPARABLE)
  elseif(language STREQUAL "CUDA")
    set_target_properties(${target} PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
  elseif(language STREQUAL "HIP")
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
    target_link_options(${target} PUBLIC -fgpu-rdc --hip-link)
  endif()
endfunction()

# kp_forced_include(TARGET <target> <header>)
# kp_forced_include(SOURCE <file> <header>)
#
# Reads the header before the first line of each unit, as -include does.
function(kp_forced_include scope owner header)
  get_filename_component(header "${header}" ABSOLUTE)
  # Each option is one word, since CMake drops a repeated -include.
  set_property(${scope} "${owner}" APPEND PROPERTY COMPILE_OPTIONS
    "$<IF:$<COMPILE_LANGUAGE:CUDA>,--pre-include,--include>=${header}")
endfunction()

# kp_define(TARGET <target> <definition>)
# kp_define(SOURCE <file> <definition>)
#
# Defines a macro, given as what follows #define. This is for values that -D cannot carry: nvcc
# splits them at commas, drops their backslashes and lets a shell expand them.
function(kp_define scope owner definition)
  string(MD5 name "${definition}")
  set(header "${CMAKE_CURRENT_BINARY_DIR}/kp_macros/${name}.h")
  if(NOT EXISTS "${header}")
    file(WRITE "${header}" "#define ${definition}\n")
  endif()
  kp_forced_include(${scope} "${owner}" "${header}")
endfunction()

# kp_source_include_directories(<file> <folder>...)
#
# Adds include folders for one file. Relative folders start at the current source folder.
function(kp_source_include_directories source)
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder "${folder}" ABSOLUTE)
    set_property(SOURCE "${source}" APPEND PROPERTY INCLUDE_DIRECTORIES "${folder}")
  endforeach()
endfunction()

# kp_host_openmp(<target>)
#
# Turns on OpenMP for the target's own host code, whatever the back end.
function(kp_host_openmp target)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
  target_compile_options(${target} PRIVATE
    "$<IF:$<COMPILE_LANGUAGE:CUDA>,-Xcompiler=-fopenmp,-fopenmp>")
  target_link_libraries(${target} PUBLIC ${OpenMP_CXX_LIBRARIES})
  # The HIP compiler is Clang, and calls LLVM's OpenMP library even when host files use GNU's.
  target_link_options(${target} PUBLIC "$<$<LINK_LANGUAGE:HIP>:-fopenmp>")
endfunction()

# kp_no_host_openmp(<target> <file>...)
#
# Keeps _OPENMP undefined in these kernel units, and their own pragmas idle, on the openmp back end
# too. Kernels still run in parallel, but Thrust does not. Call it after kp_kernel_sources.
function(kp_no_host_openmp target)
  get_target_property(language kp KP_LANGUAGE)
  get_target_property(model kp KP_MODEL)
  if(model)
    set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target}
      APPEND PROPERTY COMPILE_OPTIONS -DKP_DERIVE_NO_OPENMP)
  elseif(language STREQUAL "CXX")
    set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target}
      APPEND PROPERTY COMPILE_OPTIONS -fno-openmp -fopenmp-simd)
  endif()
endfunction()

# kp_accept_old_code(<target>)
#
# Makes warnings of the errors that a compiler gives for code that nvcc accepts.
function(kp_accept_old_code target)
  _kp_backend_data(flags ${KP_BACKEND} gnu_lenient_flags)
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${flags}>")
  _kp_backend_data(flags ${KP_BACKEND} clang_lenient_flags)
  foreach(language C CXX HIP)
    if(CMAKE_${language}_COMPILER_ID MATCHES "Clang|IntelLLVM")
      target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${language}>:${flags}>")
    endif()
  endforeach()
endfunction()

# Chooses the back end and enables its language. Include this in the top-level CMakeLists.txt,
# before or after project(): CMake wants a language enabled above every target that uses it.

include("${CMAKE_CURRENT_LIST_DIR}/KpCompiler.cmake")
if(_kp_keeps_cuda_language)
  # KpProject.cmake has set up the languages.
  return()
endif()

if(NOT PROJECT_NAME)
  # No language can be enabled yet, so project() is asked to include this file again.
  set(_kp_user_project_include "${CMAKE_PROJECT_INCLUDE}")
  set(CMAKE_PROJECT_INCLUDE "${CMAKE_CURRENT_LIST_FILE}")
  return()
endif()
if(CMAKE_PROJECT_INCLUDE STREQUAL CMAKE_CURRENT_LIST_FILE)
  unset(CMAKE_PROJECT_INCLUDE)
  if(_kp_user_project_include)
    set(CMAKE_PROJECT_INCLUDE "${_kp_user_project_include}")
    include("${CMAKE_PROJECT_INCLUDE}")
  endif()
endif()

# Sets `result` to the distinct matches of `pattern` in what the command prints, if it runs.
function(_kp_detect_architectures result pattern)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output RESULT_VARIABLE status ERROR_QUIET)
  set(found "")
  if(status EQUAL 0)
    string(REGEX MATCHALL "${pattern}" found "${output}")
    list(REMOVE_DUPLICATES found)
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

if(KP_BACKEND STREQUAL "cuda" AND NOT CMAKE_CUDA_COMPILER_LOADED)
  if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    find_program(CMAKE_CUDA_COMPILER nvcc
      HINTS ${CUDAToolkit_ROOT} ENV CUDA_HOME ENV CUDA_PATH PATHS /usr/local/cuda
      PATH_SUFFIXES bin REQUIRED)
  endif()
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    _kp_detect_architectures(_kp_found "[0-9]+\\.[0-9]"
      nvidia-smi --query-gpu=compute_cap --format=csv,noheader)
    string(REPLACE "." "" _kp_found "${_kp_found}")
    if(NOT _kp_found)
      _kp_backend_data(_kp_found cuda default_architecture)
      string(REPLACE "sm_" "" _kp_found "${_kp_found}")
      if(KP_CUDA_ARCHITECTURE GREATER _kp_found)
        set(_kp_found ${KP_CUDA_ARCHITECTURE})
      endif()
    endif()
    set(CMAKE_CUDA_ARCHITECTURES "${_kp_found}" CACHE STRING "CUDA architectures")
  endif()
  enable_language(CUDA)
endif()

if(KP_BACKEND STREQUAL "hip" AND NOT CMAKE_HIP_COMPILER_LOADED)
  if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)
    _kp_detect_architectures(_kp_found "gfx[1-9][0-9a-f]+" rocm_agent_enumerator)
    if(NOT _kp_found)
      _kp_backend_data(_kp_found hip default_architecture)
    endif()
    set(CMAKE_HIP_ARCHITECTURES "${_kp_found}" CACHE STRING "HIP architectures")
  endif()

  # CMake refuses hipcc itself. Only hipcc knows which Clang and device libraries belong to a
  # distribution's HIP, so they are read from the command that it would run.
  if(NOT CMAKE_HIP_COMPILER AND NOT DEFINED ENV{HIPCXX})
    find_program(KP_HIPCC hipcc HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES bin REQUIRED)
    list(GET CMAKE_HIP_ARCHITECTURES 0 _kp_architecture)
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E env HIPCC_VERBOSE=1
              "${KP_HIPCC}" --offload-arch=${_kp_architecture} -fsyntax-only -x hip /dev/null
      OUTPUT_VARIABLE _kp_command ERROR_QUIET)
    if(_kp_command MATCHES "hipcc-cmd: +\"?([^ \"]+)")
      # Called by its real path, Clang finds the tools of its own version, which -fgpu-rdc needs.
      file(REAL_PATH "${CMAKE_MATCH_1}" _kp_clang)
      get_filename_component(_kp_tools "${_kp_clang}" DIRECTORY)
      find_program(CMAKE_HIP_COMPILER clang++ PATHS "${_kp_tools}" NO_DEFAULT_PATH REQUIRED)
      string(REPLACE "\"" "" _kp_command "${_kp_command}")
      string(REGEX MATCHALL "--(rocm-path|hip-path|hip-version|hip-device-lib-path)=[^ \n]+"
        _kp_flags "${_kp_command}")
      list(JOIN _kp_flags " " _kp_flags)
      string(STRIP "${_kp_flags} $ENV{HIPFLAGS} ${CMAKE_HIP_FLAGS}" _kp_flags)
      set(CMAKE_HIP_FLAGS "${_kp_flags}" CACHE STRING "Flags for the HIP compiler" FORCE)
    endif()
  endif()

  # A distribution's HIP has no ROCm folder for CMake to find, and Debian's package file needs
  # packages that hipcc does not. CMake asks that file for one target only, so it is written here.
  if(CMAKE_HIP_COMPILER MATCHES "^/usr/(bin|lib)/")
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${CMAKE_BINARY_DIR}/CMakeFiles/kp-rocm")
    file(CONFIGURE OUTPUT "${CMAKE_HIP_COMPILER_ROCM_ROOT}/lib/cmake/hip-lang/hip-lang-config.cmake"
      @ONLY CONTENT [[
if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device INTERFACE IMPORTED)
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_LINK_LIBRARIES amdhip64
    INTERFACE_LINK_OPTIONS $<$<LINK_LANGUAGE:HIP>:--hip-link>)
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
]])
  endif()
  enable_language(HIP)
endif()

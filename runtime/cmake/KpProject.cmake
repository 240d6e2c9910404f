# Lets a project that was written for CMake's CUDA language build translated code:
#
#   include(kp_runtime/cmake/KpProject.cmake)
#   project(app CXX CUDA)
#   kp_add_runtime()
#   kp_find_package(CUDAToolkit)   # or CUDA
#
# The project keeps that language, so its flags, properties and generator expressions keep their
# meaning. For every back end but cuda the language's compiler is bin/kp-nvcc, and no toolkit is
# needed.

# The project may ask for the policies of any old CMake.
cmake_policy(VERSION 3.21)

get_property(_kp_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(CUDA IN_LIST _kp_languages AND NOT DEFINED KP_BACKEND)
  # An enclosing project, which is not translated yet, has chosen nvcc.
  set(KP_BACKEND cuda CACHE STRING "Where kernels run")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/KpCompiler.cmake")

if(NOT COMMAND kp_add_runtime)
  set_property(GLOBAL PROPERTY KP_CMAKE_DIR "${CMAKE_CURRENT_LIST_DIR}")
  include("${CMAKE_CURRENT_LIST_DIR}/KpLibraries.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/KpToolkit.cmake")
endif()
set(_kp_toolkit "${CMAKE_BINARY_DIR}/CMakeFiles/kp-toolkit")
set(_kp_keeps_cuda_language TRUE)

string(COMPARE EQUAL "${KP_BACKEND}" cuda _kp_wants_nvcc)
if(NOT DEFINED CACHE{_KP_USES_NVCC})
  if(CUDA IN_LIST _kp_languages AND NOT _kp_wants_nvcc)
    message(FATAL_ERROR "An enclosing project has chosen nvcc, so KP_BACKEND must be cuda. "
      "Translate the top folder to build for ${KP_BACKEND}.")
  endif()
  set(_KP_USES_NVCC ${_kp_wants_nvcc} CACHE INTERNAL "")
elseif(NOT _KP_USES_NVCC EQUAL _kp_wants_nvcc)
  message(FATAL_ERROR "A change of KP_BACKEND to or from cuda needs a new build folder")
endif()

if(NOT KP_BACKEND STREQUAL "cuda")
  list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/language")
  set(CMAKE_CUDA_COMPILER "${_kp_toolkit}/bin/nvcc" CACHE FILEPATH "CUDA compiler" FORCE)
  set(CMAKE_CUDA_COMPILER "${_kp_toolkit}/bin/nvcc")
  if(NOT EXISTS "${CMAKE_CUDA_COMPILER}")
    _kp_write_toolkit(c++)
  endif()
elseif(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(CMAKE_CUDA_COMPILER nvcc
    HINTS ${CUDAToolkit_ROOT} ENV CUDA_HOME ENV CUDA_PATH ENV PATH PATHS /usr/local/cuda
    PATH_SUFFIXES bin REQUIRED)
endif()
if(KP_BACKEND STREQUAL "cuda" AND KP_GPU_ARCH)
  _kp_set_architecture()
endif()

# kp_add_runtime([SHARED] [FOR_C <library>...])
#
# Links the runtime to every target that is added after this, here and in subfolders. With SHARED
# it is a shared library, so that the project's shared libraries have one device between them. FOR_C
# lists the libraries that C files call.
macro(kp_add_runtime)
  if(NOT _kp_is_linked)
    set(_kp_is_linked TRUE)
    enable_language(CXX)
    if(NOT TARGET kp)
      _kp_add_core(${ARGN})
    endif()
    link_libraries($<BUILD_INTERFACE:kp::kp>)
    if(KP_BACKEND STREQUAL "cuda")
      get_target_property(_kp_flags kp KP_KERNEL_FLAGS)
      add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:${_kp_flags}>")
      _kp_write_missing_driver_libraries()
    else()
      _kp_write_toolkit("${CMAKE_CXX_COMPILER}")
      _kp_stand_in_for_libraries("${_kp_toolkit}/lib64")
      # Now, while the module path is still as it was set above.
      enable_language(CUDA)
    endif()
    link_directories("${_kp_toolkit}/lib64")
  endif()
  if(NOT KP_BACKEND STREQUAL "cuda")
    set(CMAKE_CUDA_COMPILER_HAS_DEVICE_LINK_PHASE FALSE)
  endif()
endmacro()

# kp_use_torch()
#
# Suits the runtime to a PyTorch extension, after kp_add_runtime: it uses the OpenMP library that
# PyTorch has loaded, and keeps its symbols apart from those of other extensions.
function(kp_use_torch)
  _kp_data(link_flags backends parts torch link_flags)
  _kp_data(gnu_flags backends parts torch gnu_flags)
  set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  list(TRANSFORM link_flags REPLACE "," "$<COMMA>")
  add_link_options("$<$<NOT:${is_program}>:$<HOST_LINK:${link_flags}>>")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT KP_BACKEND MATCHES "^(cuda|hip)$")
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX,CUDA>:${gnu_flags}>")
    foreach(property LINK_OPTIONS INTERFACE_LINK_OPTIONS)
      get_property(options TARGET kp PROPERTY ${property})
      list(TRANSFORM options REPLACE "^-fopenmp$" "$<${is_program}:-fopenmp>")
      set_property(TARGET kp PROPERTY ${property} ${options})
    endforeach()
  endif()
endfunction()

function(_kp_add_core)
  if(SHARED IN_LIST ARGN)
    set(BUILD_SHARED_LIBS ON)
  endif()
  get_property(here GLOBAL PROPERTY KP_CMAKE_DIR)
  add_subdirectory("${here}/.." "${CMAKE_BINARY_DIR}/kp_runtime")
  cmake_parse_arguments(PARSE_ARGV 0 given SHARED "" FOR_C)
  kp_add_c_layers(${given_FOR_C})
  get_target_property(type kp TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    include(GNUInstallDirs)
    install(TARGETS kp LIBRARY)
  endif()
endfunction()

# What stands in for the CUDA toolkit in a project that includes KpProject.cmake.

# Writes a folder shaped like a toolkit: bin/nvcc runs kp-nvcc for this build's back end and
# compiler, and the libraries that the runtime replaces are there and empty.
function(_kp_write_toolkit cxx)
  get_property(here GLOBAL PROPERTY KP_CMAKE_DIR)
  set(tool "${here}/../bin/kp-nvcc")
  set(native ON)
  if(CMAKE_CROSSCOMPILING OR (DEFINED KP_NATIVE AND NOT KP_NATIVE))
    set(native OFF)
  endif()
  set(check OFF)
  if(KP_CHECK)
    set(check ON)
  endif()
  list(JOIN CMAKE_HIP_ARCHITECTURES "," architectures)
  set(derive ON)
  if(DEFINED KP_DERIVE AND NOT KP_DERIVE)
    set(derive OFF)
  endif()
  set(kernport "${KERNPORT}")
  set(folder "${CMAKE_BINARY_DIR}/kp_derived")
  foreach(name tool cxx architectures kernport folder)
    string(REPLACE "'" "'\\''" ${name} "${${name}}")
  endforeach()
  file(CONFIGURE OUTPUT "${_kp_toolkit}/bin/nvcc" @ONLY CONTENT [[#!/bin/sh
export KP_BACKEND=@KP_BACKEND@ KP_CXX='@cxx@' KP_NATIVE=@native@ KP_GPU_ARCH='@architectures@'
export KP_CHECK=@check@ KP_WITHOUT_CORE=1 KP_DERIVE=@derive@ KP_BUILD_DIR='@folder@'
[ -z '@kernport@' ] || export KERNPORT='@kernport@'
exec bash '@tool@' "$@"
]])
  file(CHMOD "${_kp_toolkit}/bin/nvcc" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  file(MAKE_DIRECTORY "${_kp_toolkit}/include")
  _kp_data(names libraries core_replaces)
  foreach(name IN LISTS names)
    file(CONFIGURE OUTPUT "${_kp_toolkit}/lib64/lib${name}.a" CONTENT "!<arch>\n")
  endforeach()
endfunction()

# Translated code does not call the driver's libraries, so it links on a machine that lacks them.
function(_kp_write_missing_driver_libraries)
  foreach(name cuda nvidia-ml)
    find_library(_kp_library_${name} ${name} NO_CACHE)
    if(NOT _kp_library_${name})
      file(CONFIGURE OUTPUT "${_kp_toolkit}/lib64/lib${name}.a" CONTENT "!<arch>\n")
    endif()
  endforeach()
endfunction()

# kp_find_package(CUDAToolkit|CUDA <arguments of find_package>...)
#
# On the cuda back end, finds the toolkit. On the others, sets the package's variables and makes
# the targets of the libraries that the runtime replaces. kp_add_runtime makes those of the optional
# libraries, such as CUDA::cublas.
macro(kp_find_package name)
  if(KP_BACKEND STREQUAL "cuda" AND "${name}" STREQUAL "CUDAToolkit")
    find_package(CUDAToolkit ${ARGN})
  elseif(KP_BACKEND STREQUAL "cuda")
    find_package(CUDAToolkit REQUIRED)
  else()
    _kp_stand_in_for_toolkit()
  endif()
  if("${name}" STREQUAL "CUDA")
    get_property(_kp_here GLOBAL PROPERTY KP_CMAKE_DIR)
    include("${_kp_here}/KpFindCuda.cmake")
  endif()
endmacro()

macro(_kp_stand_in_for_toolkit)
  set(CUDAToolkit_FOUND TRUE)
  set(CUDAToolkit_VERSION 12.8.0)
  set(CUDAToolkit_VERSION_MAJOR 12)
  set(CUDAToolkit_VERSION_MINOR 8)
  set(CUDAToolkit_VERSION_PATCH 0)
  set(CUDAToolkit_TARGET_DIR "${_kp_toolkit}")
  set(CUDAToolkit_LIBRARY_ROOT "${_kp_toolkit}")
  set(CUDAToolkit_BIN_DIR "${_kp_toolkit}/bin")
  set(CUDAToolkit_INCLUDE_DIRS "${_kp_toolkit}/include")
  set(CUDAToolkit_LIBRARY_DIR "${_kp_toolkit}/lib64")
  set(CUDAToolkit_NVCC_EXECUTABLE "${_kp_toolkit}/bin/nvcc")
  foreach(_kp_name toolkit cudart cudart_static cuda_driver nvml culibos)
    if(NOT TARGET CUDA::${_kp_name})
      add_library(CUDA::${_kp_name} INTERFACE IMPORTED)
    endif()
  endforeach()
endmacro()

# CMake reads this instead of its own module when KpProject.cmake has put this folder on the module
# path. It describes kp-nvcc as the nvcc whose command line it takes, with no toolkit to look for.

set(CMAKE_CUDA_COMPILER "${_kp_toolkit}/bin/nvcc")
set(CMAKE_CUDA_COMPILER_ENV_VAR CUDACXX)
set(CMAKE_CUDA_HOST_COMPILER "")
set(CMAKE_CUDA_HOST_LINK_LAUNCHER "${CMAKE_CUDA_COMPILER}")
set(CMAKE_CUDA_COMPILER_ID NVIDIA)
set(CMAKE_CUDA_COMPILER_VERSION 12.8.0)
set(CMAKE_CUDA_SIMULATE_ID GNU)
set(CMAKE_CUDA_STANDARD_COMPUTED_DEFAULT 17)
set(CMAKE_CUDA_EXTENSIONS_COMPUTED_DEFAULT OFF)
set(CMAKE_CUDA_COMPILE_FEATURES "")
foreach(_kp_standard 03 11 14 17 20)
  set(CMAKE_CUDA${_kp_standard}_COMPILE_FEATURES cuda_std_${_kp_standard})
  list(APPEND CMAKE_CUDA_COMPILE_FEATURES cuda_std_${_kp_standard})
endforeach()

set(CMAKE_CUDA_COMPILER_TOOLKIT_ROOT "${_kp_toolkit}")
set(CMAKE_CUDA_COMPILER_TOOLKIT_LIBRARY_ROOT "${_kp_toolkit}")
set(CMAKE_CUDA_COMPILER_TOOLKIT_VERSION ${CMAKE_CUDA_COMPILER_VERSION})
set(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES "${_kp_toolkit}/include")
set(CMAKE_CUDA_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
set(CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "${_kp_toolkit}/lib64")
set(_SET_CMAKE_CUDA_RUNTIME_LIBRARY_DEFAULT "set(CMAKE_CUDA_RUNTIME_LIBRARY_DEFAULT STATIC)")

foreach(_kp_choice ALL ALL_MAJOR NATIVE)
  set(CMAKE_CUDA_ARCHITECTURES_${_kp_choice} 75)
endforeach()
set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "The highest gives KP_ARCH its value")

set(_CMAKE_PROCESSING_LANGUAGE CUDA)
include(CMakeFindBinUtils)
unset(_CMAKE_PROCESSING_LANGUAGE)

set(_kp_description "${CMAKE_PLATFORM_INFO_DIR}/CMakeCUDACompiler.cmake")
configure_file("${CMAKE_ROOT}/Modules/CMakeCUDACompiler.cmake.in" "${_kp_description}" @ONLY)
file(APPEND "${_kp_description}" [[
list(APPEND CMAKE_CUDA_SOURCE_FILE_EXTENSIONS CU)
# hipcc must link whatever holds its objects.
if(KP_BACKEND STREQUAL "hip")
  set(CMAKE_CUDA_LINKER_PREFERENCE 90)
endif()
]])

# The kp runtime: the target kp::kp, and the functions of cmake/KpTargets.cmake.
#
#   include(kp/cmake/KpSetup.cmake)   # at the top level; only GPU back ends need it
#   add_subdirectory(kp)
#   add_executable(app main.cu util.cpp)
#   target_link_libraries(app PRIVATE kp::kp)
#   kp_kernel_sources(app main.cu)
cmake_minimum_required(VERSION 3.21)
project(kp VERSION 0.1.0 LANGUAGES CXX)

include(cmake/KpSetup.cmake)
include(cmake/KpBackendData.cmake)
include(cmake/KpTargets.cmake)
include(cmake/KpLibraries.cmake)

option(KP_NATIVE "On CPU back ends, compile kernels for the building machine's processor" ON)

foreach(key language sources include_dirs defines kernel_flags clang_flags gnu_flags link_flags
    libraries)
  _kp_backend_data(${key} ${KP_BACKEND} ${key})
endforeach()
if(CMAKE_${language}_COMPILER_ID MATCHES "Clang|IntelLLVM")
  list(APPEND kernel_flags ${clang_flags})
elseif(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
  list(APPEND kernel_flags ${gnu_flags})
endif()

add_library(kp ${sources})
add_library(kp::kp ALIAS kp)
set_target_properties(kp PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  target_compile_options(kp PRIVATE -O2)
endif()
set_target_properties(kp PROPERTIES CXX_VISIBILITY_PRESET default)
target_compile_features(kp PUBLIC cxx_std_17)
target_compile_definitions(kp PUBLIC ${defines})
# The warnings that a project turns on are for its own code.
target_include_directories(kp PRIVATE ${include_dirs})
list(TRANSFORM include_dirs PREPEND "${PROJECT_SOURCE_DIR}/")
target_include_directories(kp SYSTEM INTERFACE ${include_dirs})
target_link_options(kp PUBLIC ${link_flags})

foreach(name IN LISTS libraries)
  find_library(KP_LIBRARY_${name} ${name} HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH
    PATHS /opt/rocm PATH_SUFFIXES lib)
  if(NOT KP_LIBRARY_${name})
    message(FATAL_ERROR "The ${KP_BACKEND} back end needs lib${name}. On Debian, install "
      "libboost-context-dev for a CPU, libtbb-dev too for tbb, and libamdhip64-dev for hip.")
  endif()
  target_link_libraries(kp PUBLIC "${KP_LIBRARY_${name}}")
endforeach()

# The core of a GPU back end is host code, and host files see the native headers too.
if(language STREQUAL "CUDA")
  find_package(CUDAToolkit REQUIRED)
  target_compile_features(kp INTERFACE cuda_std_17)
  target_link_libraries(kp PUBLIC CUDA::cudart_static)
elseif(language STREQUAL "HIP")
  find_path(KP_HIP_INCLUDE_DIR hip/hip_runtime_api.h
    HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES include REQUIRED)
  target_compile_features(kp INTERFACE hip_std_17)
  target_include_directories(kp SYSTEM PUBLIC "${KP_HIP_INCLUDE_DIR}")
else()
  find_path(KP_BOOST_INCLUDE_DIR boost/context/detail/fcontext.hpp REQUIRED)
  target_include_directories(kp SYSTEM PRIVATE "${KP_BOOST_INCLUDE_DIR}")
  target_compile_options(kp PRIVATE ${kernel_flags})
  if(KP_NATIVE AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND kernel_flags -march=native)
  endif()
endif()

set_target_properties(kp PROPERTIES KP_LANGUAGE ${language} KP_KERNEL_FLAGS "${kernel_flags}")

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/KpInstall.cmake)
endif()

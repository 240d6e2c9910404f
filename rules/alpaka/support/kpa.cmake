# Chooses alpaka's back end before find_package(alpaka), and sets up targets after it.

include("${CMAKE_CURRENT_LIST_DIR}/clang-guard.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/cmake/backend.cmake")

# Plain variables, so that the cache holds only what the user chose.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(kpa_name cuda hip openmp tbb serial)
  string(COMPARE EQUAL ${kpa_name} ${kpa_backend} ${kpa_option_${kpa_name}})
endforeach()

set(alpaka_BLOCK_SHARED_DYN_MEMBER_ALLOC_KIB 128 CACHE STRING "Shared memory of a block on a CPU")
set(alpaka_DISABLE_VENDOR_RNG ON CACHE BOOL "Do without cuRAND and rocRAND")
if(kpa_backend STREQUAL "cuda" AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "The GPUs to compile for")
elseif(kpa_backend STREQUAL "hip")
  set(CMAKE_HIP_ARCHITECTURES gfx90a CACHE STRING "The GPUs to compile for")
endif()

# Any C++ file may include kpa.hpp, so all are compiled as alpaka's back end needs.
function(kpa_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set(language CXX)
  if(kpa_backend MATCHES "cuda|hip")
    string(TOUPPER ${kpa_backend} language)
  endif()
  foreach(source IN LISTS ARGN)
    if(NOT source MATCHES "\\.c$")
      set_property(SOURCE "${source}" PROPERTY LANGUAGE ${language})
    endif()
  endforeach()
endfunction()

function(kpa_set_up target)
  kpa_sources(${target} ${ARGN})
  target_link_libraries(${target} PUBLIC alpaka::alpaka ${CMAKE_DL_LIBS} m)
  target_include_directories(${target} SYSTEM PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  # CUDA code reads memory as other types, and a GPU has no errno and no floating-point traps.
  set(flags -fno-strict-aliasing -fno-math-errno -fno-trapping-math)
  if(KP_NATIVE)
    list(APPEND flags -march=native)
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
  _kp_guard_clang(${target} PRIVATE)
endfunction()

# Lets device code use functions and variables of other units.
function(kpa_separable_compilation target)
  set_target_properties(${target} PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
  if(kpa_backend STREQUAL "hip")
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
    target_link_options(${target} PUBLIC -fgpu-rdc --hip-link)
  endif()
endfunction()

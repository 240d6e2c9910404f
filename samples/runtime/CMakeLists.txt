cmake_minimum_required(VERSION 3.21)
project(runtime_samples LANGUAGES CXX)
enable_testing()

if(NOT TARGET kp)
  include(../../runtime/cmake/KpSetup.cmake)
  add_subdirectory(../../runtime kp)
endif()

set(samples hello axpy pi vector-add stream clustering pipeline)
foreach(name IN LISTS samples)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE kp::kp)
  kp_kernel_sources(${name} ${name}.cpp)
endforeach()

set(SECOND_BACKEND serial CACHE STRING "The back end that two-backends holds beside KP_BACKEND")
# A back end that offloads cannot be a variant.
if(NOT KP_BACKEND MATCHES "^(${SECOND_BACKEND}|omp-target|sycl)$")
  add_executable(two-backends two-backends/main.cpp)
  kp_kernel_variants(two-backends
    BACKENDS ${KP_BACKEND} ${SECOND_BACKEND} SOURCES two-backends/integrate.cpp)
  list(APPEND samples two-backends)
endif()

foreach(name IN LISTS samples)
  add_test(NAME sample-${name} COMMAND ${name})
  set_tests_properties(sample-${name} PROPERTIES TIMEOUT 120)
endforeach()
set_tests_properties(sample-hello PROPERTIES
  PASS_REGULAR_EXPRESSION "Hello from thread 2 of block 1, which is 5 in the grid")
if(TARGET two-backends)
  set_tests_properties(sample-two-backends PROPERTIES FAIL_REGULAR_EXPRESSION "wrong"
    PASS_REGULAR_EXPRESSION "${KP_BACKEND}: .*${SECOND_BACKEND}: |${SECOND_BACKEND}: .*${KP_BACKEND}: ")
endif()

# A project of its own, since it is configured once for each back end.
cmake_minimum_required(VERSION 3.21)
set(runtime ${CMAKE_CURRENT_SOURCE_DIR}/../../../runtime)
include(${runtime}/cmake/KpCompiler.cmake)
project(runtime_tests LANGUAGES CXX)
enable_testing()

# These kernels run as their own marks say, unless the back end has nothing but derived text.
if(NOT KP_BACKEND MATCHES "^(omp-target|sycl)$")
  set(KP_DERIVE OFF CACHE BOOL "")
endif()
include(${runtime}/cmake/KpSetup.cmake)
add_subdirectory(${runtime} runtime)

file(GLOB sources *.cu)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ../../Inputs)
  target_link_libraries(${name} PRIVATE kp::kp)
  kp_kernel_sources(${name} ${source})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "PASS\n$" TIMEOUT 300)
endforeach()

# The samples share this build of the runtime. Between them the runs for openmp and tbb hold every
# CPU back end in a pair, so the other two are spared a second runtime.
if(KP_BACKEND MATCHES "^(tbb|threads)$")
  set(SECOND_BACKEND threads CACHE STRING "")
endif()
add_subdirectory(${runtime}/../samples/runtime samples)
foreach(second kp_serial kp_threads)
  if(TARGET ${second})
    target_compile_options(${second} PRIVATE -O0)
  endif()
endforeach()

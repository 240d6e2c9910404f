# A project of its own, since it is configured once for each back end and needs no translator.
cmake_minimum_required(VERSION 3.21)
project(runtime_tests LANGUAGES CXX)
enable_testing()

set(runtime ${PROJECT_SOURCE_DIR}/../../../runtime)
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

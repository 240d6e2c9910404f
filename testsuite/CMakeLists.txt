# `cmake --build build --target check` runs every test. README.md in this folder says how to run some.
find_package(GTest QUIET)
# alpaka's and Kokkos's own package files would choose back ends and compilers for this project.
find_path(KERNPORT_ALPAKA_INCLUDE alpaka/alpaka.hpp DOC "The headers of an installed alpaka")
find_path(KERNPORT_KOKKOS_PACKAGE KokkosConfig.cmake PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
  PATH_SUFFIXES lib/cmake/Kokkos lib64/cmake/Kokkos lib/${CMAKE_LIBRARY_ARCHITECTURE}/cmake/Kokkos
  DOC "The CMake package of an installed Kokkos")
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check
  COMMAND ${KERNPORT_LLVM_TOOLS}/lit --verbose --show-unsupported
          --output ${CMAKE_CURRENT_BINARY_DIR}/results.json ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
get_property(programs DIRECTORY ${PROJECT_SOURCE_DIR}/translator PROPERTY BUILDSYSTEM_TARGETS)

# What most changes to the translator would break, on one back end.
set(quick_tests rewrite unit/translator cli/bad-input cli/packs cli/review checks/links.test
    checks/references-are-current.test checks/translator-text.test run/barrier run/block run/buffers
    run/dialect run/kernels run/warp)
add_custom_target(check-quick
  COMMAND ${KERNPORT_LLVM_TOOLS}/lit --succinct --verbose -Dbackends=serial ${quick_tests}
  USES_TERMINAL VERBATIM)
add_dependencies(check ${programs})
add_dependencies(check-quick kernport)

if(GTest_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS unit/translator/*.cpp)
  add_executable(translator-tests EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(translator-tests PRIVATE kernport_translator GTest::gtest_main)
  compile_by_folder(translator-tests)
  set_target_properties(translator-tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/unit/translator)
  add_dependencies(check translator-tests)
  add_dependencies(check-quick translator-tests)
endif()

add_subdirectory(fuzz)

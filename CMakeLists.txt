cmake_minimum_required(VERSION 3.25)

# Clang builds the translator in about half of g++'s time, and is a dependency anyway.
if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(KERNPORT_CLANG clang++-22)
  if(KERNPORT_CLANG)
    set(CMAKE_CXX_COMPILER ${KERNPORT_CLANG})
  endif()
endif()
project(kernport VERSION 0.1.0 LANGUAGES C CXX)

# Nearly all the translator's time is spent inside Clang's library, so more optimisation would only
# lengthen the build.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
  add_compile_definitions(NDEBUG)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(translator)

# The programs find their data at ../share/kernport, in the build folder as after installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/kernport)
foreach(folder rules runtime translator/parse/cuda)
  get_filename_component(name ${folder} NAME)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/kernport/${name}
       SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/kernport)
endforeach()

add_subdirectory(testsuite)

cmake_minimum_required(VERSION 3.25)

# Clang builds the translator in about half of g++'s time, and is a dependency anyway.
if(NOT PROJECT_NAME AND NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(KERNPORT_CLANG clang++-22)
  if(KERNPORT_CLANG)
    set(CMAKE_CXX_COMPILER ${KERNPORT_CLANG})
  endif()
endif()
project(kernport VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Translates CUDA to portable C++")

# A project that fetches this repository gets the runtime alone, which needs no LLVM.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(runtime)
  return()
endif()

# Nearly all the translator's time is spent inside Clang's library, so more optimisation would only
# lengthen the build.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
  add_compile_definitions(NDEBUG)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The programs find their data at ../share/kernport, in the build folder as after installation.
set(share ${PROJECT_BINARY_DIR}/share/kernport)
file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS tools/*.py runtime/data/*.json runtime/*.hpp
     runtime/*.h runtime/*.inc runtime/bin/* runtime/make/* runtime/cmake/*
     rules/* translator/parse/cuda/* translator/toolkit/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator_inputs})
find_package(Python3 3.10 REQUIRED)
execute_process(COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/tools/generate.py --share ${share}
                COMMAND_ERROR_IS_FATAL ANY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/runtime ${share}/runtime SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/translator/output/review/page ${share}/page SYMBOLIC)

# Most of a file's time, in the compiler and in clang-tidy, goes on Clang's and the standard
# library's templates, which the files of a folder can share.
include(CMakeDependentOption)
cmake_dependent_option(KERNPORT_UNITY "Compile the files of each folder together" ON
                       "NOT KERNPORT_FUZZ" OFF)
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${KERNPORT_UNITY} UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${folder} folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

add_subdirectory(translator)

install(DIRECTORY ${share}/rules ${share}/cuda ${share}/toolkit translator/output/review/page
        DESTINATION share/kernport PATTERN CMakeLists.txt EXCLUDE PATTERN *.ld EXCLUDE)
install(DIRECTORY docs/ DESTINATION share/doc/kernport PATTERN write_references.py EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/kernport RENAME copyright OPTIONAL)
include(runtime/cmake/KpInstall.cmake)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The kernport developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beyond the libraries: Clang's own headers to parse with, and what builds a translated program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-22-dev, g++, libboost-context-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-22, libclang-rt-22-dev, libomp-22-dev, cmake, make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfftw3-dev, libopenblas-dev")
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

add_subdirectory(docs)
add_subdirectory(testsuite)

# The target that kp_add_runtime links: the helper header and alpaka, set up for KP_BACKEND.

find_path(KP_ALPAKA_INCLUDE_DIR alpaka/alpaka.hpp
  HINTS ${alpaka_ROOT} ${ALPAKA_ROOT} ENV ALPAKA_ROOT PATH_SUFFIXES include)
if(NOT KP_ALPAKA_INCLUDE_DIR)
  message(FATAL_ERROR "alpaka is not found. Add its prefix to CMAKE_PREFIX_PATH.")
endif()

function(_kpa_ask result question)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env KP_BACKEND=${KP_BACKEND} "KP_CXX=${CMAKE_CXX_COMPILER}"
      "KP_BUILD_DIR=${CMAKE_BINARY_DIR}/kp_derived" "CUDACXX=${CMAKE_CUDA_COMPILER}"
      bash "${CMAKE_CURRENT_SOURCE_DIR}/bin/kp-nvcc" ${question}
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

add_library(kp INTERFACE)
add_library(kp::kp ALIAS kp)
_kpa_ask(folders --kp-include-path)
string(REPLACE ":" ";" folders "${folders}")
target_include_directories(kp SYSTEM INTERFACE ${folders} "${KP_ALPAKA_INCLUDE_DIR}")
target_compile_features(kp INTERFACE cxx_std_17)
if(KP_BACKEND STREQUAL "cuda")
  target_compile_features(kp INTERFACE cuda_std_17)
  set_target_properties(kp PROPERTIES KP_KERNEL_FLAGS "--extended-lambda;--expt-relaxed-constexpr")
  target_link_libraries(kp INTERFACE ${CMAKE_DL_LIBS})
else()
  _kpa_ask(libraries --kp-libraries)
  separate_arguments(libraries UNIX_COMMAND "${libraries}")
  target_link_libraries(kp INTERFACE ${libraries})
endif()

# Any C++ file may include kpa.hpp, which for a GPU needs that one's compiler.
function(_kpa_compile_for_gpu folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.(cc|cpp|cxx)$")
    foreach(source IN LISTS sources)
      get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${folder}")
      set_property(SOURCE "${source}" DIRECTORY "${folder}" PROPERTY LANGUAGE CUDA)
    endforeach()
  endforeach()
  get_property(subfolders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    _kpa_compile_for_gpu("${subfolder}")
  endforeach()
endfunction()

if(KP_BACKEND MATCHES "cuda|hip")
  get_property(project DIRECTORY PROPERTY PARENT_DIRECTORY)
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [=[${project}]=] CALL _kpa_compile_for_gpu [=[${project}]=])")
endif()

# The compiled core of one back end.

include("${CMAKE_CURRENT_LIST_DIR}/../clang-guard.cmake")

function(_kp_add_runtime_library target backend)
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
  foreach(key language sources include_dirs defines kernel_flags clang_flags gnu_flags link_flags
      libraries)
    _kp_backend_data(${key} ${backend} ${key})
  endforeach()
  if(CMAKE_${language}_COMPILER_ID MATCHES "Clang|IntelLLVM")
    list(APPEND kernel_flags ${clang_flags})
  elseif(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    list(APPEND kernel_flags ${gnu_flags})
  endif()

  list(TRANSFORM sources PREPEND "${root}/")
  list(TRANSFORM include_dirs PREPEND "${root}/")
  add_library(${target} ${sources})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    target_compile_options(${target} PRIVATE -O2)
  endif()
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET default)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_compile_definitions(${target} PUBLIC ${defines})
  # The warnings that a project turns on are for its own code.
  target_include_directories(${target} PRIVATE ${include_dirs})
  target_include_directories(${target} SYSTEM INTERFACE ${include_dirs})
  target_link_options(${target} PUBLIC ${link_flags})
  _kp_guard_clang(${target} PUBLIC)

  foreach(name IN LISTS libraries)
    find_library(KP_LIBRARY_${name} ${name} HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH
      PATHS /opt/rocm PATH_SUFFIXES lib)
    if(NOT KP_LIBRARY_${name})
      message(FATAL_ERROR "The ${backend} back end needs lib${name}. On Debian, install "
        "libboost-context-dev for a CPU, libtbb-dev too for tbb, and libamdhip64-dev for hip.")
    endif()
    target_link_libraries(${target} PUBLIC "${KP_LIBRARY_${name}}")
  endforeach()

  # The core of a GPU back end is host code, and host files see the native headers too.
  if(language STREQUAL "CUDA")
    find_package(CUDAToolkit REQUIRED)
    target_compile_features(${target} INTERFACE cuda_std_17)
    target_link_libraries(${target} PUBLIC CUDA::cudart_static)
  elseif(language STREQUAL "HIP")
    find_path(KP_HIP_INCLUDE_DIR hip/hip_runtime_api.h
      HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES include REQUIRED)
    target_compile_features(${target} INTERFACE hip_std_17)
    target_include_directories(${target} SYSTEM PUBLIC "${KP_HIP_INCLUDE_DIR}")
  else()
    find_path(KP_BOOST_INCLUDE_DIR boost/context/detail/fcontext.hpp REQUIRED)
    target_include_directories(${target} SYSTEM PRIVATE "${KP_BOOST_INCLUDE_DIR}")
    target_compile_options(${target} PRIVATE ${kernel_flags})
    if(KP_NATIVE AND NOT CMAKE_CROSSCOMPILING)
      execute_process(
        COMMAND "${CMAKE_CXX_COMPILER}" -march=native -E -P -x c++ "${root}/native-flags.in"
        OUTPUT_VARIABLE native_flags ERROR_QUIET)
      string(REGEX MATCHALL "-[^\n]+" native_flags "${native_flags}")
      list(APPEND kernel_flags ${native_flags})
    endif()
  endif()

  set_target_properties(${target} PROPERTIES KP_LANGUAGE ${language} KP_KERNEL_FLAGS "${kernel_flags}")
endfunction()

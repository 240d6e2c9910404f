# The compiled core of one back end.

include("${CMAKE_CURRENT_LIST_DIR}/../clang-guard.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KpOffload.cmake")

function(_kp_has_shared_library result folder)
  set(found FALSE)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
      set(found TRUE)
    endif()
  endforeach()
  get_property(folders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(below IN LISTS folders)
    if(NOT found)
      _kp_has_shared_library(found "${below}")
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# A kernel is known only to the cudart that its own library was linked with, and one core launches
# for all. So shared libraries must share that too. It comes first on each link line, where it
# leaves a static cudart with nothing to provide.
function(_kp_share_cudart target)
  _kp_has_shared_library(is_needed "${CMAKE_SOURCE_DIR}")
  if(is_needed)
    get_target_property(cudart ${target} KP_SHARED_CUDART)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${cudart}")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${cudart}")
    target_link_options(${target} PUBLIC
      "$<HOST_LINK:-Wl$<COMMA>--push-state$<COMMA>--no-as-needed$<COMMA>${cudart}$<COMMA>--pop-state>")
  endif()
endfunction()

function(_kp_add_runtime_library target backend)
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
  foreach(key language model sources include_dirs defines kernel_flags clang_flags gnu_flags link_flags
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
  # Clang would link a second copy of a static core into OpenMP's CPU device.
  if(model STREQUAL "openmp")
    set(BUILD_SHARED_LIBS ON)
  endif()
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
        "libboost-context-dev for a CPU, libtbb-dev too for tbb and stdpar, and libamdhip64-dev for hip.")
    endif()
    target_link_libraries(${target} PUBLIC "${KP_LIBRARY_${name}}")
  endforeach()

  # The core of a GPU back end is host code, and host files see the native headers too.
  if(language STREQUAL "CUDA")
    find_package(CUDAToolkit REQUIRED)
    target_compile_features(${target} INTERFACE cuda_std_17)
    target_link_libraries(${target} PUBLIC CUDA::cudart_static)
    get_target_property(cudart CUDA::cudart LOCATION)
    set_target_properties(${target} PROPERTIES KP_SHARED_CUDART "${cudart}")
    cmake_language(EVAL CODE
      "cmake_language(DEFER DIRECTORY [=[${CMAKE_SOURCE_DIR}]=] CALL _kp_share_cudart ${target})")
  elseif(language STREQUAL "HIP")
    find_path(KP_HIP_INCLUDE_DIR hip/hip_runtime_api.h
      HINTS ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES include REQUIRED)
    target_compile_features(${target} INTERFACE hip_std_17)
    target_include_directories(${target} SYSTEM PUBLIC "${KP_HIP_INCLUDE_DIR}")
  else()
    if(boost_context IN_LIST libraries)
      find_path(KP_BOOST_INCLUDE_DIR boost/context/detail/fcontext.hpp REQUIRED)
      target_include_directories(${target} SYSTEM PRIVATE "${KP_BOOST_INCLUDE_DIR}")
    endif()
    target_compile_options(${target} PRIVATE ${kernel_flags})
    if(model)
      _kp_add_offloading(offload_flags ${target} ${backend})
      list(APPEND kernel_flags ${offload_flags})
    endif()
    if(KP_NATIVE AND NOT CMAKE_CROSSCOMPILING AND NOT model STREQUAL "sycl" AND NOT (model AND KP_GPU_ARCH))
      execute_process(
        COMMAND "${CMAKE_CXX_COMPILER}" -march=native -E -P -x c++ "${root}/native-flags.in"
        OUTPUT_VARIABLE native_flags ERROR_QUIET)
      string(REGEX MATCHALL "-[^\n]+" native_flags "${native_flags}")
      list(APPEND kernel_flags ${native_flags})
    endif()
  endif()

  set_target_properties(${target} PROPERTIES KP_LANGUAGE ${language} KP_MODEL "${model}"
    KP_KERNEL_FLAGS "${kernel_flags}")
endfunction()

# Sets up targets for the Kokkos that find_package has found, which also decides the back end.

include("${CMAKE_CURRENT_LIST_DIR}/clang-guard.cmake")

set(KP_NATIVE ON CACHE BOOL "Compile kernels for this machine's CPU")

if("CUDA" IN_LIST Kokkos_DEVICES)
  set(kpk_backend cuda)
elseif("HIP" IN_LIST Kokkos_DEVICES)
  set(kpk_backend hip)
else()
  set(kpk_backend host)
endif()

# In Debian's Trilinos, Kokkos::kokkos names a folder that does not exist.
add_library(kpk_kokkos INTERFACE IMPORTED)
if(TARGET Kokkos::kokkoscore)
  target_link_libraries(kpk_kokkos INTERFACE Kokkos::kokkos)
else()
  target_include_directories(kpk_kokkos INTERFACE ${Kokkos_INCLUDE_DIRS})
  target_link_libraries(kpk_kokkos INTERFACE ${Kokkos_LIBRARIES})
endif()

# A program's globals may start Kokkos, whose own must be initialised by then.
set(kpk_linked_first "")
if(TARGET Kokkos::kokkoscore)
  get_target_property(kpk_kind Kokkos::kokkoscore TYPE)
  get_target_property(kpk_archive Kokkos::kokkoscore LOCATION)
  if(kpk_kind STREQUAL "STATIC_LIBRARY" AND Kokkos_CXX_COMPILER_ID STREQUAL "NVIDIA")
    # nvcc moves the linker's options behind the objects, so it gets the archive's members.
    set(kpk_members "${CMAKE_CURRENT_BINARY_DIR}/kpk_kokkos")
    file(REMOVE_RECURSE "${kpk_members}")
    file(MAKE_DIRECTORY "${kpk_members}")
    execute_process(COMMAND "${CMAKE_AR}" x "${kpk_archive}" WORKING_DIRECTORY "${kpk_members}"
      COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${kpk_archive}")
    file(GLOB kpk_linked_first "${kpk_members}/*.o")
  elseif(kpk_kind STREQUAL "STATIC_LIBRARY")
    set(kpk_linked_first "-Wl,--whole-archive,${kpk_archive},--no-whole-archive")
  endif()
endif()

# Kokkos compiles every back end as C++.
function(kpk_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  foreach(source IN LISTS ARGN)
    if(NOT source MATCHES "\\.(c|cpp|cc|cxx)$")
      set_property(SOURCE "${source}" PROPERTY LANGUAGE CXX)
    endif()
  endforeach()
endfunction()

function(kpk_set_up target)
  kpk_sources(${target} ${ARGN})
  find_package(Threads REQUIRED)
  target_link_libraries(${target} PUBLIC kpk_kokkos Threads::Threads ${CMAKE_DL_LIBS} m)
  target_include_directories(${target} SYSTEM PUBLIC "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  # CUDA code reads memory as other types, and a GPU has no errno and no floating-point traps.
  set(flags -fno-strict-aliasing -fno-math-errno -fno-trapping-math)
  if(kpk_backend STREQUAL "host")
    list(APPEND flags -fopenmp-simd $<$<BOOL:${KP_NATIVE}>:-march=native>
      $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
    _kp_guard_clang(${target} PRIVATE)
  elseif(kpk_backend STREQUAL "cuda" AND Kokkos_CXX_COMPILER_ID STREQUAL "NVIDIA")
    list(APPEND flags --expt-relaxed-constexpr)
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
  get_target_property(kind ${target} TYPE)
  if(kind STREQUAL "EXECUTABLE")
    target_link_options(${target} PRIVATE ${kpk_linked_first})
  endif()
endfunction()

# Device code uses functions or variables of other units.
function(kpk_separable_compilation target)
  string(TOUPPER "${kpk_backend}_RELOCATABLE_DEVICE_CODE" option)
  if(NOT kpk_backend STREQUAL "host" AND NOT option IN_LIST Kokkos_OPTIONS)
    message(FATAL_ERROR "${target} needs a Kokkos that was built with Kokkos_ENABLE_${option}=ON")
  endif()
endfunction()

function(kpk_fast_math target)
  if(Kokkos_CXX_COMPILER_ID STREQUAL "NVIDIA")
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:--use_fast_math>)
  endif()
endfunction()

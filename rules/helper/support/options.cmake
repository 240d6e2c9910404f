# The commands by which the tree's CMakeLists.txt passes on the options of its units.

# `setting` is one of nvcc's options, such as fmad=false, and the rest are files.
function(kpx_arithmetic setting)
  if(kpx_backend STREQUAL "cuda")
    set(flag -${setting})
  elseif(setting STREQUAL "fmad=false")
    set(flag -ffp-contract=off)
  elseif(setting STREQUAL "ftz=true" AND kpx_backend STREQUAL "hip")
    set(flag -fgpu-flush-denormals-to-zero)
  elseif(setting STREQUAL "ftz=true")
    message(WARNING "-ftz=true has no effect on a CPU, where single-precision denormals are kept")
  endif()
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${flag})
endfunction()

# Reads the header before the first line of each unit. `scope` is TARGET or SOURCE.
function(kpx_forced_include scope owner header)
  get_filename_component(header "${header}" ABSOLUTE)
  set_property(${scope} "${owner}" APPEND PROPERTY COMPILE_OPTIONS
    "$<IF:$<COMPILE_LANGUAGE:CUDA>,--pre-include,--include>=${header}")
endfunction()

# For a macro whose value -D cannot carry. `definition` is what follows #define.
function(kpx_define scope owner definition)
  string(MD5 name "${definition}")
  set(header "${CMAKE_CURRENT_BINARY_DIR}/kpx_macros/${name}.h")
  if(NOT EXISTS "${header}")
    file(WRITE "${header}" "#define ${definition}\n")
  endif()
  kpx_forced_include(${scope} "${owner}" "${header}")
endfunction()

function(kpx_source_include_directories source)
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder "${folder}" ABSOLUTE)
    set_property(SOURCE "${source}" APPEND PROPERTY INCLUDE_DIRECTORIES "${folder}")
  endforeach()
endfunction()

function(kpx_host_openmp target)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
  target_compile_options(${target} PRIVATE
    "$<IF:$<COMPILE_LANGUAGE:CUDA>,-Xcompiler=-fopenmp,-fopenmp>")
  target_link_libraries(${target} PUBLIC ${OpenMP_CXX_LIBRARIES})
endfunction()

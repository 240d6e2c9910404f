# The toolkit-shaped folder, for serial and openmp. kernport-nvcc makes the others on demand.
set(folder lib/kernport/toolkit)
set(toolkit ${PROJECT_BINARY_DIR}/${folder})
set(runtime ${PROJECT_SOURCE_DIR}/runtime)
set(declarations ${share}/cuda)

# Code from g++ runs on either OpenMP library, whichever a user's link brings in first. Code from
# Clang would need LLVM's, and go wrong beside GNU's.
find_program(KERNPORT_GXX g++ REQUIRED)
include(${runtime}/cmake/KpData.cmake)

function(backend_list result backend key prefix)
  _kp_backend_data(items ${backend} ${key})
  # The toolkit's own headers have those names.
  list(REMOVE_ITEM items cuda_names)
  list(TRANSFORM items PREPEND "${prefix}")
  set(${result} "${items}" PARENT_SCOPE)
endfunction()

# toolkit_archive(NAME SOURCES ... FLAGS ...) makes lib64/libNAME.a.
function(toolkit_archive name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "SOURCES;FLAGS")
  set(objects "")
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  foreach(source IN LISTS the_SOURCES)
    get_filename_component(stem ${source} NAME_WE)
    list(LENGTH objects index)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}/${index}-${stem}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${KERNPORT_GXX} ${the_FLAGS} -O2 -fPIC
              -I${declarations} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${stem} for lib${name}" VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(archive ${toolkit}/lib64/lib${name}.a)
  add_custom_command(OUTPUT ${archive}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${archive}
    COMMAND ${CMAKE_AR} rcs ${archive} ${objects}
    DEPENDS ${objects} VERBATIM)
  set(archives ${archives} ${archive} PARENT_SCOPE)
endfunction()

set(archives "")
foreach(backend serial openmp)
  backend_list(sources ${backend} sources ${runtime}/)
  backend_list(includes ${backend} include_dirs -I${runtime}/)
  backend_list(defines ${backend} defines -D)
  backend_list(flags ${backend} kernel_flags "")
  backend_list(core_flags ${backend} core_flags "")
  list(REMOVE_ITEM sources ${runtime}/src/c_api.cpp)
  toolkit_archive(kernport_${backend} SOURCES ${sources} ${CMAKE_CURRENT_SOURCE_DIR}/backend.cpp
                  FLAGS ${core_flags} ${includes} ${defines} ${flags})
endforeach()
toolkit_archive(kernport_cudart
                SOURCES ${share}/toolkit/cudart.c ${share}/toolkit/overloads.c
                FLAGS -xc ${includes} ${defines})
add_custom_target(kernport_toolkit ALL DEPENDS ${archives})

file(MAKE_DIRECTORY ${toolkit}/bin ${toolkit}/lib64/stubs)
file(CREATE_LINK ../../../../bin/kernport-nvcc ${toolkit}/bin/nvcc SYMBOLIC)
file(CREATE_LINK ../../../share/kernport/cuda ${toolkit}/include SYMBOLIC)
file(CREATE_LINK lib64 ${toolkit}/lib SYMBOLIC)
# CMake's CUDA language knows a toolkit by this folder.
file(WRITE ${toolkit}/nvvm/libdevice/README "Device code is compiled as C++, so this is empty.\n")
foreach(name libcudart.so libcudart_static.a libcuda.so stubs/libcuda.so)
  configure_file(libcudart.ld ${toolkit}/lib64/${name} COPYONLY)
endforeach()
foreach(name libcudadevrt.a libculibos.a libnvidia-ml.so)
  configure_file(stub.ld ${toolkit}/lib64/${name} COPYONLY)
endforeach()
add_subdirectory(libraries)

install(DIRECTORY ${toolkit}/ DESTINATION ${folder})

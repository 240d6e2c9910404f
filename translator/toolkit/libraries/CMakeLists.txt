# libcublas and the like of the toolkit folder: C layers over the runtime's libraries.
include(${runtime}/cmake/KpLibraries.cmake)

backend_list(includes serial include_dirs -I${runtime}/)
set(sources ${CMAKE_CURRENT_SOURCE_DIR}/bridge.cpp)
_kp_data(libraries libraries libraries)
foreach(library IN LISTS libraries)
  _kp_data(header libraries libraries ${library} c_header)
  _kp_data(names libraries libraries ${library} replaces)
  if(NOT header OR NOT names)
    continue()
  endif()
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${library}.cpp)
  file(CONFIGURE OUTPUT ${library}.cpp CONTENT [[
#include <kp/${library}.hpp>
#include <${header}>
#include "layer.h"
#include "${library}.inc"
]])

  _kp_data(needed libraries libraries ${library} cpu_link)
  list(TRANSFORM needed PREPEND -l)
  list(JOIN needed " " needed)
  foreach(name IN LISTS names)
    set(suffix so)
    if(name MATCHES _static)
      set(suffix a)
    endif()
    file(CONFIGURE OUTPUT ${toolkit}/lib64/lib${name}.${suffix} CONTENT
      "INPUT(libkernport_libraries.a libcudart_static.a AS_NEEDED(${needed} -lm))\n")
  endforeach()
endforeach()
configure_file(../stub.ld ${toolkit}/lib64/libnvToolsExt.so COPYONLY)

# One build serves every CPU back end, so it has a namespace of its own. See bridge.cpp.
set(archives "")
toolkit_archive(kernport_libraries SOURCES ${sources} FLAGS -std=c++17 ${includes}
                -I${share}/toolkit/libraries -DKP_BACKEND_SERIAL -Don_serial=on_any_cpu)
add_custom_target(kernport_toolkit_libraries ALL DEPENDS ${archives})

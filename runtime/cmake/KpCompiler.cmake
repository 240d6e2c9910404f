# The C++ compiler of a back end that offloads. Included before project(), this chooses it unless the
# user has. Without this file, name it with -DCMAKE_CXX_COMPILER.

include("${CMAKE_CURRENT_LIST_DIR}/KpBackend.cmake")

# Sets `result` to whether the compiler takes the back end's flags.
function(_kp_can_offload result backend compiler)
  set(flags "")
  foreach(key compiler_flags offload_flags cpu_device_flags)
    _kp_backend_data(more ${backend} ${key})
    list(APPEND flags ${more})
  endforeach()
  execute_process(COMMAND "${compiler}" ${flags} "-###" -c -x c++ /dev/null
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 can)
  set(${result} ${can} PARENT_SCOPE)
endfunction()

function(_kp_choose_compiler)
  _kp_backend_data(variable ${KP_BACKEND} compiler_variable)
  if(NOT variable OR CMAKE_CXX_COMPILER)
    return()
  endif()
  _kp_backend_data(usual ${KP_BACKEND} compilers)
  set(names $ENV{CXX} ${usual})
  if(NOT "$ENV{${variable}}" STREQUAL "")
    set(names "$ENV{${variable}}")
  endif()
  foreach(name IN LISTS names)
    _kp_can_offload(can ${KP_BACKEND} "${name}")
    if(can)
      set(CMAKE_CXX_COMPILER "${name}" CACHE STRING "CXX compiler")
      return()
    endif()
  endforeach()
  list(GET usual 0 name)
  message(FATAL_ERROR "The ${KP_BACKEND} back end needs ${name}. Set ${variable} to its path.")
endfunction()

_kp_choose_compiler()

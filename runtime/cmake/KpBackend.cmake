# The choice of back end.

get_filename_component(_kp_backends_file "${CMAKE_CURRENT_LIST_DIR}/../data/backends.json" ABSOLUTE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${_kp_backends_file}")

include("${CMAKE_CURRENT_LIST_DIR}/KpData.cmake")
_kp_data(_kp_backends backends backends)
list(JOIN _kp_backends ", " _kp_choices)
set(KP_BACKEND openmp CACHE STRING "Where kernels run: one of ${_kp_choices}")
set_property(CACHE KP_BACKEND PROPERTY STRINGS ${_kp_backends})
list(FIND _kp_backends "${KP_BACKEND}" _kp_index)
if(_kp_index EQUAL -1)
  message(FATAL_ERROR "KP_BACKEND is '${KP_BACKEND}'; use one of ${_kp_choices}")
endif()

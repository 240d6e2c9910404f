# The choice of back end.

set(KP_BACKEND openmp CACHE STRING "Where kernels run: serial, openmp, tbb, threads, cuda or hip")
set_property(CACHE KP_BACKEND PROPERTY STRINGS serial openmp tbb threads cuda hip)
if(NOT KP_BACKEND MATCHES "^(serial|openmp|tbb|threads|cuda|hip)$")
  message(FATAL_ERROR "KP_BACKEND is '${KP_BACKEND}'; use serial, openmp, tbb, threads, cuda or hip")
endif()

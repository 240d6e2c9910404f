# What KpProject.cmake needs to know of alpaka's back ends.

include("${CMAKE_CURRENT_LIST_DIR}/KpData.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/backend.cmake")
set(KP_BACKEND ${kpa_backend})

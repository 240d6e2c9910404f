# The kp runtime: the target kp::kp, and the functions of cmake/KpTargets.cmake.
#
#   include(kp/cmake/KpSetup.cmake)   # at the top level; only GPU back ends need it
#   add_subdirectory(kp)
#   add_executable(app main.cu util.cpp)
#   target_link_libraries(app PRIVATE kp::kp)
#   kp_kernel_sources(app main.cu)
cmake_minimum_required(VERSION 3.21)
project(kp VERSION 0.1.0 LANGUAGES CXX)

include(cmake/KpSetup.cmake)
include(cmake/KpRuntimeLibrary.cmake)
include(cmake/KpCheck.cmake)
include(cmake/KpTargets.cmake)
include(cmake/KpVariants.cmake)
include(cmake/KpLibraries.cmake)

option(KP_NATIVE "On CPU back ends, compile kernels for the building machine's processor" ON)
option(KP_DERIVE "On CPU back ends, compile the derived text of kernel units" ON)
option(KP_CHECK "On CPU back ends, stop at memory errors, races and misuse of barriers" OFF)

_kp_add_runtime_library(kp ${KP_BACKEND})
if(KP_CHECK)
  _kp_add_checker(kp)
endif()
add_library(kp::kp ALIAS kp)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/KpInstall.cmake)
endif()

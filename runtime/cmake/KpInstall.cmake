# Installs the runtime as sources, so that one installation serves every back end and compiler.

include(CMakePackageConfigHelpers)
get_filename_component(_kp_runtime "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

install(DIRECTORY "${_kp_runtime}/" DESTINATION share/kernport/runtime USE_SOURCE_PERMISSIONS
  COMPONENT runtime REGEX "/(build[^/.]*|__pycache__)$" EXCLUDE)

set(_kp_package "${CMAKE_CURRENT_BINARY_DIR}/package")
write_basic_package_version_file("${_kp_package}/kp-config-version.cmake"
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES "${_kp_package}/kp-config-version.cmake" DESTINATION share/cmake/kp
  COMPONENT runtime)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/kp-config.cmake.in" DESTINATION share/cmake/kp
  RENAME kp-config.cmake COMPONENT runtime)
file(CREATE_LINK ../share/kernport/runtime/bin/kp-nvcc "${_kp_package}/kp-nvcc" SYMBOLIC)
install(FILES "${_kp_package}/kp-nvcc" DESTINATION bin COMPONENT runtime)

# `cmake --build build --target check` runs every test. README.md in this folder says how to run some.
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check
  COMMAND ${KERNPORT_LLVM_TOOLS}/lit --verbose --show-unsupported
          --output ${CMAKE_CURRENT_BINARY_DIR}/results.json ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
get_property(programs DIRECTORY ${PROJECT_SOURCE_DIR}/translator PROPERTY BUILDSYSTEM_TARGETS)
add_dependencies(check ${programs})

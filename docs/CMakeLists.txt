# The pages are committed, so that they can be read without a build. A test fails if they are stale.
add_custom_target(rule-reference
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/generate.py $<TARGET_FILE:kernport>
  VERBATIM)
add_dependencies(rule-reference kernport)

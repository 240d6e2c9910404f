# The pages are committed, so that they can be read without a build. A test fails if they are stale.
add_custom_target(rule-reference
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/write_references.py ${share}
  VERBATIM)

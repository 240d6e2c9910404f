# Gives a target the flags of clang-guard.txt, for each language whose compiler needs them. `scope`
# is PRIVATE or PUBLIC.
function(_kp_guard_clang target scope)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/clang-guard.txt" versions REGEX "^[0-9]")
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/clang-guard.txt" flags REGEX "^-")
  list(GET versions 0 first)
  list(GET versions -1 last)
  math(EXPR fixed "${last} + 1")
  foreach(language C CXX HIP)
    if(language STREQUAL "HIP")
      list(TRANSFORM flags PREPEND "SHELL:-Xarch_host ")
    endif()
    # Generator expressions, since a project may enable a language later.
    set(version "$<${language}_COMPILER_VERSION>")
    string(JOIN "," conditions "$<COMPILE_LANG_AND_ID:${language},Clang>"
      "$<VERSION_GREATER_EQUAL:${version},${first}>" "$<VERSION_LESS:${version},${fixed}>")
    target_compile_options(${target} ${scope} "$<$<AND:${conditions}>:${flags}>")
  endforeach()
endfunction()

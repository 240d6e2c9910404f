# Reads backends.json.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${CMAKE_CURRENT_LIST_DIR}/../backends.json")

# Appends the string or the items of the list at a path, if there is one, to `items`.
macro(_kp_append_json_items)
  string(JSON type ERROR_VARIABLE is_absent TYPE "${text}" ${ARGN})
  if(type STREQUAL "STRING")
    string(JSON item GET "${text}" ${ARGN})
    list(APPEND items "${item}")
  elseif(NOT is_absent)
    string(JSON count LENGTH "${text}" ${ARGN})
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
      string(JSON item GET "${text}" ${ARGN} ${index})
      list(APPEND items "${item}")
    endforeach()
  endif()
endmacro()

# Sets `result` to what the back end's parts, and then the back end itself, list under `key`.
function(_kp_backend_data result backend key)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../backends.json" text)
  set(items "")
  _kp_append_json_items(backends ${backend} parts)
  set(parts ${items})
  set(items "")
  foreach(part IN LISTS parts)
    _kp_append_json_items(parts ${part} ${key})
  endforeach()
  _kp_append_json_items(backends ${backend} ${key})
  set(${result} "${items}" PARENT_SCOPE)
endfunction()

# The same for a part that belongs to no back end.
function(_kp_part_data result part key)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../backends.json" text)
  set(items "")
  _kp_append_json_items(parts ${part} ${key})
  set(${result} "${items}" PARENT_SCOPE)
endfunction()

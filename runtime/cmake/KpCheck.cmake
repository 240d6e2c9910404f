# The checker, which -DKP_CHECK=ON adds to the core and to every target that links it.

function(_kp_add_checker target)
  get_target_property(language ${target} KP_LANGUAGE)
  get_target_property(model ${target} KP_MODEL)
  if(model OR NOT language STREQUAL "CXX")
    message(FATAL_ERROR "KP_CHECK needs a CPU back end, and KP_BACKEND is '${KP_BACKEND}'")
  endif()
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
  foreach(key sources program_include_dirs program_flags clang_program_flags gnu_program_flags
      link_flags)
    _kp_data(${key} backends parts check ${key})
  endforeach()
  list(TRANSFORM sources PREPEND "${root}/")
  list(TRANSFORM program_include_dirs PREPEND "${root}/")

  target_sources(${target} PRIVATE ${sources})
  # Each load and store calls this code, whatever the build type.
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2)
  target_link_options(${target} PUBLIC ${link_flags})
  target_include_directories(${target} SYSTEM BEFORE INTERFACE ${program_include_dirs})
  # kp-nvcc gives these to a project's CUDA language itself.
  foreach(unit C CXX)
    target_compile_options(${target} INTERFACE "$<$<COMPILE_LANGUAGE:${unit}>:${program_flags}>"
      "$<$<COMPILE_LANG_AND_ID:${unit},Clang>:${clang_program_flags}>"
      "$<$<COMPILE_LANG_AND_ID:${unit},GNU>:${gnu_program_flags}>")
  endforeach()
  if(BUILD_SHARED_LIBS)
    target_sources(${target} INTERFACE "${root}/observers/check/sanitizer_options.cpp")
  endif()
endfunction()

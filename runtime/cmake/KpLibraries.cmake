# The optional libraries of libraries.json. None is looked for until a build asks for it.

include("${CMAKE_CURRENT_LIST_DIR}/KpData.cmake")

# Sets `files` to what this back end links for the library, and `problem` to what is missing.
function(_kp_find_library library files problem)
  _kp_backend_data(family ${KP_BACKEND} family)
  _kp_data(names libraries libraries ${library} ${family}_link)
  _kp_data(package libraries libraries ${library} ${family}_package)
  set(found "")
  set(${problem} "" PARENT_SCOPE)
  foreach(name IN LISTS names)
    find_library(KP_LIBRARY_${name} ${name}
      HINTS ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES} ${CMAKE_HIP_COMPILER_ROCM_ROOT} ENV ROCM_PATH
      PATHS /opt/rocm PATH_SUFFIXES lib stubs)
    if(NOT KP_LIBRARY_${name})
      set(${problem} "this program needs lib${name} on the ${KP_BACKEND} back end: install ${package}"
        PARENT_SCOPE)
    endif()
    list(APPEND found "${KP_LIBRARY_${name}}")
  endforeach()
  set(${files} "${found}" PARENT_SCOPE)
endfunction()

# kp_use_libraries(<target> <library>...)
#
# Links what the back end needs for these parts of the runtime, such as blas or fft.
function(kp_use_libraries target)
  _kp_data(known libraries libraries)
  foreach(library IN LISTS ARGN)
    list(FIND known ${library} index)
    if(index EQUAL -1)
      message(FATAL_ERROR "The runtime has no library '${library}'. It has: ${known}")
    endif()
    _kp_find_library(${library} files problem)
    if(problem)
      message(FATAL_ERROR "${target}: ${problem}")
    endif()
    target_link_libraries(${target} PUBLIC ${files})
  endforeach()
endfunction()

# kp_add_c_layers(<library>...)
#
# Lets C files call these parts of the runtime, through <kp/c/LIBRARY.h>.
function(kp_add_c_layers)
  foreach(library IN LISTS ARGN)
    get_filename_component(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/c/${library}.cpp" ABSOLUTE)
    get_target_property(sources kp SOURCES)
    if(EXISTS "${source}" AND NOT source IN_LIST sources)
      target_sources(kp PRIVATE "${source}")
      _kp_find_library(${library} files problem)
      if(problem)
        message(FATAL_ERROR "${problem}")
      endif()
      set_property(TARGET kp APPEND PROPERTY LINK_LIBRARIES ${files})
      set_property(TARGET kp APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${files})
    endif()
  endforeach()
endfunction()

# Gives each of the toolkit's libraries a linker script in `folder` and a target in CUDA::. A
# project may name one that it never links, so only the link fails if a package is missing.
function(_kp_stand_in_for_libraries folder)
  _kp_data(libraries libraries libraries)
  foreach(library IN LISTS libraries)
    _kp_find_library(${library} files problem)
    set(script "/* Nothing is needed. */")
    if(problem)
      set(script "ASSERT(0, \"${problem}\")")
    elseif(files)
      list(JOIN files "\" \"" files)
      set(script "INPUT(AS_NEEDED(\"${files}\"))")
    endif()
    _kp_data(names libraries libraries ${library} replaces)
    foreach(name IN LISTS names)
      file(CONFIGURE OUTPUT "${folder}/lib${name}.so" @ONLY CONTENT "@script@\n")
      if(NOT TARGET CUDA::${name})
        add_library(CUDA::${name} INTERFACE IMPORTED)
        target_link_libraries(CUDA::${name} INTERFACE "${folder}/lib${name}.so")
      endif()
    endforeach()
  endforeach()
endfunction()

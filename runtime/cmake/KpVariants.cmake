# Several back ends in one program.

# kp_kernel_variants(<target> BACKENDS <name>... SOURCES <file>...)
#
# Compiles the files once for each back end, and links the results and their runtimes into the
# target. The files put their code in `namespace KP_BACKEND_NAMESPACE`, and offer it through
# <kp/variants.hpp>. They get the include folders, definitions and C++ standard that the target has
# been given so far. Each variant is an object library, <target>_on_<name>, that can be given more.
#
# A GPU back end needs its language enabled, so it must be KP_BACKEND.
function(kp_kernel_variants target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "BACKENDS;SOURCES")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_BACKENDS OR NOT arg_SOURCES)
    message(FATAL_ERROR "usage: kp_kernel_variants(<target> BACKENDS <name>... SOURCES <file>...)")
  endif()
  list(REMOVE_DUPLICATES arg_BACKENDS)
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
  target_include_directories(${target} SYSTEM PRIVATE "${root}/include")
  target_compile_features(${target} PRIVATE cxx_std_17)
  _kp_guard_clang(${target} PRIVATE)

  foreach(backend IN LISTS arg_BACKENDS)
    _kp_runtime_for(runtime ${backend})
    set(variant ${target}_on_${backend})
    if(NOT TARGET ${variant})
      _kp_add_variant(${variant} ${target} ${runtime})
    endif()
    get_target_property(language ${runtime} KP_LANGUAGE)
    get_target_property(flags ${runtime} KP_KERNEL_FLAGS)
    foreach(source IN LISTS arg_SOURCES)
      # A file has one language in a folder, so each variant includes it from a file of its own.
      get_filename_component(source "${source}" ABSOLUTE)
      get_filename_component(name "${source}" NAME)
      string(MD5 folder "${source}")
      set(wrapper "${CMAKE_CURRENT_BINARY_DIR}/${variant}.sources/${folder}/${name}")
      file(CONFIGURE OUTPUT "${wrapper}" @ONLY CONTENT "#include \"@source@\"\n")
      target_sources(${variant} PRIVATE "${wrapper}")
      set_source_files_properties("${wrapper}" TARGET_DIRECTORY ${variant}
        PROPERTIES LANGUAGE ${language} COMPILE_OPTIONS "${flags}")
    endforeach()
  endforeach()
endfunction()

# Sets `result` to the runtime of a back end, which is made when it is first asked for.
function(_kp_runtime_for result backend)
  _kp_backend_data(model ${backend} model)
  if(model)
    message(FATAL_ERROR "kp_kernel_variants: a variant has no derived text, which ${backend} needs")
  endif()
  set(${result} kp PARENT_SCOPE)
  if(backend STREQUAL KP_BACKEND)
    return()
  endif()
  _kp_backend_data(language ${backend} language)
  if(NOT language)
    message(FATAL_ERROR "kp_kernel_variants: there is no back end '${backend}'")
  elseif(NOT language STREQUAL "CXX")
    message(FATAL_ERROR "kp_kernel_variants: ${backend} needs -DKP_BACKEND=${backend}")
  endif()
  if(NOT TARGET kp_${backend})
    _kp_add_runtime_library(kp_${backend} ${backend})
  endif()
  set(${result} kp_${backend} PARENT_SCOPE)
endfunction()

function(_kp_add_variant variant target runtime)
  add_library(${variant} OBJECT)
  set_target_properties(${variant} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${variant} PRIVATE ${runtime})
  # Not what the target gets from its libraries, one of which may be another back end's runtime.
  foreach(name INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES CXX_STANDARD)
    get_property(value TARGET ${target} PROPERTY ${name})
    if(value)
      set_property(TARGET ${variant} PROPERTY ${name} ${value})
    endif()
  endforeach()
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${variant}>)
  target_link_libraries(${target} PRIVATE $<LINK_ONLY:${runtime}>)
endfunction()

# What OpenMP target and SYCL add to a runtime library.

# Sets `result` to the flags that give a kernel unit its pass for the device.
function(_kp_add_offloading result target backend)
  foreach(key model compilers compiler_flags compiler_libraries compiler_include_dirs offload_flags
      cpu_device_flags cpu_device_link_flags gpu_device_flags gpu_device_defines)
    _kp_backend_data(${key} ${backend} ${key})
  endforeach()
  _kp_can_offload(can ${backend} "${CMAKE_CXX_COMPILER}")
  if(NOT can)
    list(GET compilers 0 name)
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} cannot compile for the ${backend} back end. "
      "Use a new build folder, with -DCMAKE_CXX_COMPILER=${name}.")
  elseif(NOT KP_DERIVE)
    message(FATAL_ERROR "The ${backend} back end needs derived text, and KP_DERIVE is off")
  endif()

  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-resource-dir
    OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH "${root}" root)
  get_filename_component(root "${root}/../../.." ABSOLUTE)
  foreach(name IN LISTS compiler_libraries)
    target_link_libraries(${target} PUBLIC "${root}/lib/lib${name}.so")
  endforeach()
  target_link_options(${target} PUBLIC "LINKER:-rpath,${root}/lib")
  foreach(folder IN LISTS compiler_include_dirs)
    target_compile_options(${target} PRIVATE "-idirafter${root}/${folder}")
  endforeach()

  if(model STREQUAL "openmp" AND KP_GPU_ARCH)
    list(APPEND offload_flags ${gpu_device_flags} --offload-arch=${KP_GPU_ARCH})
    set(cpu_device_link_flags "")
    target_compile_definitions(${target} PUBLIC ${gpu_device_defines})
  else()
    list(APPEND offload_flags ${cpu_device_flags})
  endif()
  target_compile_options(${target} PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:${compiler_flags}>")
  # kp-nvcc adds these itself where it links for a project's CUDA language.
  target_link_options(${target} PUBLIC
    "$<$<LINK_LANGUAGE:CXX>:${compiler_flags};${offload_flags};${cpu_device_link_flags}>")
  set(${result} "${offload_flags}" PARENT_SCOPE)
endfunction()

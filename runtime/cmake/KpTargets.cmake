# Functions for targets that hold kernels.

# kp_kernel_sources(<target> <file>...)
#
# Compiles the files as kernel units of the chosen back end, whatever their extension. It adds them
# to the target if they are not in it yet. The target must also link kp::kp.
function(kp_kernel_sources target)
  get_target_property(language kp KP_LANGUAGE)
  get_target_property(flags kp KP_KERNEL_FLAGS)
  target_sources(${target} PRIVATE ${ARGN})
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} PROPERTY LANGUAGE ${language})
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

# kp_separable_compilation(<target>)
#
# Lets device code use functions and variables of other units, as nvcc's -rdc does. A CPU needs
# nothing for that.
function(kp_separable_compilation target)
  get_target_property(language kp KP_LANGUAGE)
  if(language STREQUAL "CUDA")
    set_target_properties(${target} PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
  elseif(language STREQUAL "HIP")
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
    target_link_options(${target} PUBLIC -fgpu-rdc --hip-link)
  endif()
endfunction()

# Lets a Makefile that was written for nvcc build translated code:
#
#   make KP_BACKEND=serial|openmp|tbb|threads|stdpar|cuda|hip|omp-target|sycl [KP_CHECK=ON] [KP_DERIVE=OFF]
#
# $(KP_NVCC) takes nvcc's command line. $(KP_LIBS) is what any other linker needs in the place of
# -lcudart, and $(call kp_library,cublas) in that of -lcublas. Other compilers find the runtime's
# headers through CPATH. KP_FOR_C, set before this file, lists the libraries that C files call.

kp_self := $(lastword $(MAKEFILE_LIST))
# The including file can still find itself at the end of the list.
MAKEFILE_LIST := $(filter-out $(kp_self),$(MAKEFILE_LIST))

ifndef kp_tool
KP_BACKEND ?= openmp
KP_BUILD_DIR ?= $(CURDIR)/.kp-build
export KP_BACKEND KP_BUILD_DIR KP_CHECK KP_DERIVE KP_FOR_C KERNPORT

# A whole path still works after a recipe's `cd`, but make and the shell take an odd one apart.
kp_odd_characters := ; $$ \# ' " ` ( ) [ ] { } < > & | * ? : \\
KP_NVCC := $(dir $(kp_self))../bin/kp-nvcc
kp_is_odd = $(strip $(word 2,$1) $(foreach odd,$(kp_odd_characters),$(findstring $(odd),$1)))
ifeq ($(call kp_is_odd,$(abspath $(KP_NVCC))),)
KP_NVCC := $(abspath $(KP_NVCC))
endif

# $(shell) does not see exported variables.
kp_quote = '$(subst ','\'',$1)'
kp_output = $(shell $(foreach name,KP_BACKEND KP_BUILD_DIR KP_CHECK KP_CXX KP_FOR_C KP_HIPCC CUDACXX \
  OMPCXX SYCLCXX KP_GPU_ARCH $(kp_more_settings),\
  $(name)=$(call kp_quote,$($(name)))) $(KP_NVCC) $1)
kp_tool = $(or $(kp_output),$(error kp-nvcc $1 failed))

KP_LIBS = $(call kp_tool,--kp-libraries)
kp_library = $(call kp_output,--kp-library $1)
export CPATH := $(call kp_tool,--kp-include-path)$(if $(CPATH),:$(CPATH))

# The Makefile's own compilers may need clang-guard.txt too. They are known once a recipe runs.
kp_clang_options = $(eval kp_clang_options := $$(call kp_output,--kp-clang-options \
  $$(call kp_quote,$$(CXX)) $$(call kp_quote,$$(CC))))$(kp_clang_options)
export CCC_OVERRIDE_OPTIONS = $(kp_clang_options)

# Objects of one back end are of no use to another, so a change of back end builds everything.
# Several folders may share KP_BUILD_DIR, and each has its own objects.
kp_stamp := $(call kp_quote,$(KP_BUILD_DIR)/last-backend-$(firstword $(shell pwd -P | cksum)))
ifeq ($(findstring n,$(filter-out -%,$(firstword $(MAKEFLAGS)))),)
kp_build := $(KP_BACKEND)$(if $(filter-out OFF FALSE NO 0,$(KP_CHECK)),-check)$(if $(filter OFF FALSE NO 0,$(KP_DERIVE)),-owned)
kp_last := $(shell cat $(kp_stamp) 2>/dev/null; echo $(kp_build) >$(kp_stamp))
ifneq ($(filter-out $(kp_build),$(kp_last)),)
MAKEFLAGS += --always-make
endif
endif
endif

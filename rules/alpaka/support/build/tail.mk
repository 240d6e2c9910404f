# Any C++ file may include kpa.hpp, which for a GPU needs that one's compiler.
ifneq ($(filter cuda hip,$(KP_BACKEND)),)
override CXX = $(KP_NVCC)
endif

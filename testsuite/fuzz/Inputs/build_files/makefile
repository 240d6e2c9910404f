# Title

NVCC ?= $(shell which nvcc)
export LIBS := -lcudart -lcuda \
  -lm # why
FLAGS += -std=gnu++14 $(addprefix -I,a b) $(dir x)
ifeq ($(NVCC),/opt/bin/nvcc)
OBJECTS = $(patsubst %.cu,%.o,$(SOURCES)) ${SOURCES:.c=.o}
else ifdef X
endif
define Y
endef
.cu.o:
	@nvcc $(FLAGS) -c $< && echo $$x; true
a: %: $(OBJECTS) ; $(NVCC) $^ $(LIBS)

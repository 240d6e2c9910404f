NVCC ?= nvcc

app: main.o libsum.a
	$(NVCC) main.o -L. -lsum -lcudart -o $@

libsum.a: sum.o lane.o
	$(NVCC) -lib $^ -o $@

%.o: %.cu
	$(NVCC) -DSCALE=2 -MMD -dc $< -o $@

%.o: %.cpp
	$(NVCC) -c $< -o $@

-include sum.d lane.d

NVCC = nvcc

# nvcc links the one, and the host's compiler the other.
all: app app-by-host
app: main.o sum.o weights.o clear.o
	$(NVCC) $^ -o $@
app-by-host: main.o sum.o weights.o clear.o linked.o
	g++ $^ -o $@ -L$(CUDA_HOME)/lib64 -lcudart
linked.o: sum.o weights.o clear.o
	$(NVCC) -dlink $^ -o $@
sum.o weights.o: %.o: %.cu
	$(NVCC) -dc $< -o $@
clear.o: clear.cu
	$(NVCC) -c $< -o $@
main.o: main.cpp
	g++ -I$(CUDA_HOME)/include -c $< -o $@

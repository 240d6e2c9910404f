__global__ void store(int* total) { *total = 5; }
void clear(int* total) { store<<<1, 1>>>(total); }

#!/bin/bash
# Writes a project whose text and names would break a page or a URI that took them as they are.
mkdir -p 'project/<b id=injected>&"é dir'
printf '%b\r\n' \
  '// </script></table><img id=injected src=x onerror="document.title=1"> &amp; <!--' \
  '// Latin-1: caf\xe9. UTF-8: caf\xc3\xa9. Reordering: \xe2\x80\xae. Escape: \x1b.' \
  '#include <cuda.h>' \
  'int a1;' 'int a2;' 'int a3;' 'int a4;' 'int a5;' 'int a6;' 'int a7;' 'int a8;' 'int a9;' \
  'int b1;' 'int b2;' 'int b3;' \
  'void start() { /* \xc3\xa9\xc3\xa9 */ cuModuleUnload(0); }' > 'project/<b id=injected>&"é dir/a #1.cu'
cat > project/main.cu <<'END'
template <class T>
__global__ void sum(T* v) {
  __shared__ T part[64];
  part[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0 && part[1] < part[2]) v[0] = part[1];
}
void grow(float** v) { cudaMalloc(v, 256); }
int main() { sum<<<1, 64>>>((float*)0); }
END

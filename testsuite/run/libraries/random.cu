// Kernels and generators agree, and give Philox's published first block. checks/random-streams.test
// holds all the streams against the toolkit's. NVTX's calls change nothing.
// NEEDS-HEADER: cuda=curand.h
#include <curand_kernel.h>
#include <nvtx3/nvToolsExt.h>

#include <cmath>
#include <cstdio>

int failures = 0;
#define CHECK(condition) ((condition) ? 0 : (++failures, printf("line %d fails\n", __LINE__)))

const int count = 64;

// The state lives across a barrier, and is drawn from on both sides.
template <class State>
__global__ void draw(float* uniform, float* normal) {
  State state;
  curand_init(5, threadIdx.x, 0, &state);
  State copy = state;
  float first = curand_uniform(&state), x = curand_normal(&copy);
  __syncthreads();
  uniform[threadIdx.x] = first;
  normal[2 * threadIdx.x] = x;
  normal[2 * threadIdx.x + 1] = curand_normal(&copy);
}

__global__ void first_block(uint4* words) {
  curandStatePhilox4_32_10_t state;
  curand_init(0, 0, 0, &state);
  *words = curand4(&state);
}

template <class State>
void compare(curandRngType_t method) {
  float* v;
  cudaMallocManaged(&v, 6 * count * sizeof(float));
  draw<State><<<1, count>>>(v, v + count);
  curandGenerator_t generator;
  CHECK(curandCreateGenerator(&generator, method) == CURAND_STATUS_SUCCESS);
  curandSetPseudoRandomGeneratorSeed(generator, 5);
  curandGenerateUniform(generator, v + 3 * count, count);
  curandSetGeneratorOffset(generator, 0);
  CHECK(curandGenerateNormal(generator, v, 3, 0, 1) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  curandGenerateNormal(generator, v + 4 * count, 2 * count, 0, 1);
  cudaDeviceSynchronize();
  curandDestroyGenerator(generator);
  for (int i = 0; i < 3 * count; ++i) CHECK(v[i] != 0 && std::fabs(v[i] - v[i + 3 * count]) < 1e-5f);
}

int main() {
  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "compare";
  nvtxRangePushEx(&event);
  compare<curandState>(CURAND_RNG_PSEUDO_DEFAULT);
  compare<curandStateMRG32k3a_t>(CURAND_RNG_PSEUDO_MRG32K3A);
  CHECK(nvtxRangePop() < 0);

  uint4* words;
  cudaMallocManaged(&words, sizeof(uint4));
  first_block<<<1, 1>>>(words);
  cudaDeviceSynchronize();
  CHECK(words->x == 0x6627e8d5 && words->y == 0xe169c58d && words->z == 0xbc57ac4c && words->w == 0x9b00dbd8);
  puts(failures ? "FAIL" : "PASS");
}

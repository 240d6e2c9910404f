// Vector structs have CUDA's layout, are aggregates, and leave operators to the program.
#include <cstdio>
#include <type_traits>

// Records the line of a failed check.
#define CHECK(...) ((__VA_ARGS__) ? void() : void(*failed = __LINE__))

template <class T>
constexpr bool has_layout(size_t size, size_t alignment) {
  return sizeof(T) == size && alignof(T) == alignment && std::is_trivial<T>::value;
}
static_assert(has_layout<char2>(2, 2) && has_layout<uchar3>(3, 1) && has_layout<char4>(4, 4), "");
static_assert(has_layout<short2>(4, 4) && has_layout<short3>(6, 2) && has_layout<ushort4>(8, 8),
              "");
static_assert(has_layout<int2>(8, 8) && has_layout<uint3>(12, 4) && has_layout<int4>(16, 16), "");
static_assert(has_layout<float1>(4, 4) && has_layout<float3>(12, 4) && has_layout<float4>(16, 16),
              "");
static_assert(has_layout<double2>(16, 16) && has_layout<double3>(24, 8), "");
static_assert(has_layout<long2>(16, 16) && has_layout<ulonglong3>(24, 8), "");
static_assert(std::is_same<decltype(char1::x), signed char>::value, "");
static_assert(dim3(7).x == 7 && dim3(7).y == 1 && dim3(uint3{1, 2, 3}).z == 3, "");

__host__ __device__ float4 make_float4(float all) { return make_float4(all, all, all, all); }
__host__ __device__ float4 operator*(float4 a, float b) {
  return {a.x * b, a.y * b, a.z * b, a.w * b};
}
__host__ __device__ void operator+=(float4& a, float4 b) {
  a = {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
__host__ __device__ bool operator==(float4 a, float4 b) {
  return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

__global__ void compute(int* failed, struct float4 given, dim3 size) {
  given += make_float4(1) * 2;
  CHECK(given == make_float4(3, 4, 5, 6));
  const uint3 plain = size;
  CHECK(plain.x == 5 && plain.y == 6 && plain.z == 1);
  const uchar4 bytes = make_uchar4(1, 2, 3, 255);
  unsigned word;
  memcpy(&word, &bytes, sizeof(word));
  CHECK(word == 0xff030201);
}

int main() {
  int* failed;
  cudaMallocManaged(&failed, sizeof(int));
  *failed = 0;
  compute<<<1, 1>>>(failed, make_float4(1, 2, 3, 4), dim3(5, 6));
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  if (*failed)
    printf("FAIL at line %d\n", *failed);
  else
    printf("PASS\n");
  return *failed != 0;
}

// A launch converts its arguments as a call does: once, on the host, before the kernel starts.
#include <atomic>
#include <cstddef>
#include <vector>

#include "../../Inputs/results.cuh"

struct Pair { int first, second; };
struct Derived : Pair { int third; };
struct Limits {
  static const int most = 42;  // Never defined, so no reference may be bound to it.
  static const int threads = 2;
};
struct Bits { unsigned low : 3; };
struct __attribute__((packed)) Packed { char tag; int value; };
enum Colour { red = 3 };

int conversions = 0;
struct Handle {
  int* pointer;
  Handle(const Handle&) = delete;
  explicit Handle(int* given) : pointer(given) {}
  operator int*() const { return ++conversions, pointer; }
};
struct FromInt {
  int value;
  FromInt(int given) : value(given + ++conversions) {}
};
struct alignas(64) Wide { int values[100]; };

__global__ void is_null(int* out, const float* pointer) { *out = pointer ? 1 : 2; }
__global__ void takes_int(int* out, int value) { out[threadIdx.x] = value; }
__global__ void takes_byte(int* out, unsigned char value) { *out = value; }
__global__ void takes_pair(int* out, Pair pair) { *out = 10 * pair.first + pair.second; }
__global__ void takes_vector(int* out, const int2 v) { *out = v.x - v.y; }
__global__ void takes_class(int* out, FromInt from) { out[threadIdx.x] = from.value; }
__global__ void takes_rows(int rows[][2], void* raw) { rows[1][1] = *static_cast<int*>(raw); }
__global__ void takes_wide(int* out, const __grid_constant__ Wide wide) { *out = wide.values[99]; }
__global__ void takes_volatile(volatile int* __restrict__ const out) { *out = 9; }
template <class T>
__global__ void null_in_template(T* out, const T* pointer, T scale) { *out = pointer ? 1 : scale; }

template <class Function>
__global__ void for_each(int* out, Function function) { out[threadIdx.x] = function(threadIdx.x); }

__global__ void sizes(int* out) { *out = 1000 * gridDim.x + 100 * gridDim.y + 10 * blockDim.x + blockDim.z; }

struct Solver {
  int* data;
  int queue = 5;
  dim3 grid{2, 3};
  void step() const { takes_int<<<1, 1>>>(data, queue); }
  void shape() { sizes<<<this->grid, dim3(4, 1, 5)>>>(data); }
  explicit Solver(int* given) : data(given) { takes_int<<<1, 1>>>(data, 4); }
  ~Solver() { takes_int<<<1, 1>>>(data, 6); }
};

void launch_and_return(int* out) { return takes_int<<<1, 1>>>(out, 8); }

void converted(int* out) {
  is_null<<<1, 1>>>(out, 0);
  is_null<<<1, 1>>>(out + 1, NULL);
  is_null<<<1, 1>>>(out + 2, nullptr);
  is_null<<<1, 1>>>(out + 3, {});
  EXPECT(result(out) == 2 && out[1] == 2 && out[2] == 2 && out[3] == 2);
  null_in_template<int><<<1, 1>>>(out, NULL, 7.5);
  EXPECT(result(out) == 7);
  takes_int<<<1, 1>>>(out, 2.9);
  takes_int<<<1, 1>>>(out + 1, red);
  takes_byte<<<1, 1>>>(out + 2, out == nullptr ? 0 : 300);
  takes_int<<<1, Limits::threads>>>(out + 3, Limits::most);
  EXPECT(result(out) == 2 && out[1] == 3 && out[2] == 44 && out[4] == 42);
  Bits bits{5};
  Packed packed{0, 6};
  std::vector<bool> flags{true};
  std::atomic<int> counter{7};
  volatile int changing = 8;
  takes_int<<<1, 1>>>(out, bits.low);
  takes_int<<<1, 1>>>(out + 1, packed.value);
  takes_int<<<1, 1>>>(out + 2, flags[0]);
  takes_int<<<1, 1>>>(out + 3, counter);
  takes_int<<<1, 1>>>(out + 4, changing);
  EXPECT(result(out) == 5 && out[1] == 6 && out[2] == 1 && out[3] == 7 && out[4] == 8);
  takes_pair<<<1, 1>>>(out, {1, 2});
  takes_pair<<<1, 1>>>(out + 1, Derived{{3, 4}, 5});
  takes_vector<<<1, 1>>>(out + 2, {9, 2});
  EXPECT(result(out) == 12 && out[1] == 34 && out[2] == 7);
  Handle handle(out);
  takes_int<<<1, 4>>>(handle, 1);
  takes_class<<<1, 4>>>(out + 4, 10);
  EXPECT(result(out, 3) == 1 && out[4] == 12 && out[7] == 12 && conversions == 2);
  takes_rows<<<1, 1>>>(reinterpret_cast<int(*)[2]>(out), out + 4);
  Wide wide{};
  wide.values[99] = 13;
  takes_wide<<<1, 1>>>(out, wide);
  (&takes_volatile)<<<1, 1>>>(out + 1);
  EXPECT(result(out) == 13 && out[1] == 9 && out[3] == 12);
}

void configured(int* out) {
  sizes<<<{2, 3}, {4, 1, 5}>>>(out);
  EXPECT(result(out) == 2345);
  const size_t count = 7;
  sizes<<<count / 2.0, count >> 1, 0, 0>>>(out);
  EXPECT(result(out) == 3131);
  sizes<<<make_uint3(1, 2, 1), true, 0, NULL>>>(out);
  EXPECT(result(out) == 1211);
  // The configuration is evaluated before the arguments.
  int next = 1;
  out[1] = 0;
  takes_int<<<1, next++>>>(out, next);
  EXPECT(result(out) == 2 && out[1] == 0 && next == 2);
}

void in_expressions(int* out) {
  {
    Solver solver(out);
    EXPECT(result(out) == 4);
    solver.step();
    EXPECT(result(out) == 5);
    solver.shape();
    EXPECT(result(out) == 2345);
  }
  EXPECT(result(out) == 6);
  launch_and_return(out);
  EXPECT(result(out) == 8);
  *out == 8 ? takes_int<<<1, 1>>>(out, 9) : takes_byte<<<1, 1>>>(out, 0);
  EXPECT(result(out) == 9);
  EXPECT((takes_int<<<1, 1>>>(out, 10), result(out)) == 10);
  [&](auto value) { takes_int<<<1, 1>>>(out, value); }(11.5);
  EXPECT(result(out) == 11);
  const int offset = 20;
  for_each<<<1, 4>>>(out, [=] __device__(int i) { return offset + i + threadIdx.x; });
  EXPECT(result(out, 3) == 26);
  auto both = [=] __host__ __device__(int i) { return offset * i; };
  for_each<<<1, 4>>>(out, both);
  EXPECT(result(out, 3) == 60 && both(2) == 40);
  for_each<<<1, 4>>>(out, [] __device__(int i) { return __syncthreads_count(i > 0); });
  EXPECT(result(out) == 3);
}

int main() {
  int* out = zeroed(8);
  converted(out);
  configured(out);
  in_expressions(out);
  return verdict();
}

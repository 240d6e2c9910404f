// Every way in which a launch can name an instance of a kernel template.
#include <type_traits>

#include "../../Inputs/results.cuh"

template <class T>
__global__ void deduced(int* out, T) { *out = sizeof(T); }

template <int Size>
__global__ void written(int* out) { *out = Size; }

template <int Scale, class T>
__global__ void mixed(int* out, T value) { *out = Scale * value; }

template <class T>
__global__ void either_way(int* out, T value) { *out = 2 * value; }

__device__ int total() { return 0; }
template <class First, class... Rest>
__device__ int total(First first, Rest... rest) { return first + threadIdx.x + total(rest...); }

template <class... Values>
__global__ void variadic(int* out, Values... values) { *out = total(values...); }

template <int... Values>
__global__ void constants(int* out) { *out = (0 + ... + Values); }

template <class T>
__global__ void special(int* out, T) { *out = 1; }
template <>
__global__ void special<float>(int* out, float) { *out = 2; }
template <>
__global__ void special(int* out, char) { *out = 3; }

template <int Version>
__global__ void only_special(int* out);
template <>
__global__ void only_special<4>(int* out) { *out = 4; }

template <class T>
__global__ void instantiated(T* out) { *out = 5; }
template __global__ void instantiated<int>(int*);
template __global__ void instantiated(float*);

template <class, int = 3>
__global__ void unnamed(int* out, float) { *out = 6; }

template <class T = short, int Extra = sizeof(T) + 1>
__global__ void defaulted(int* out, int more = 10) { *out = Extra + more; }

template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
__global__ void constrained(int* out, T) { *out = 7; }
template <class T, std::enable_if_t<!std::is_integral<T>::value, int> = 0>
__global__ void constrained(int* out, T) { *out = 8; }

template <class T>
struct Twice {
  using Value = T;
  __device__ T operator()(T value) const { return 2 * value + threadIdx.x; }
};

template <template <class> class Operation, class T>
__global__ void apply(T* out, typename Operation<T>::Value value) { *out = Operation<T>()(value); }

__device__ int successor(int value) { return value + 1 + threadIdx.x; }
template <int (*Function)(int)>
__global__ void by_function(int* out) { *out = Function(8); }

template <bool Flag>
__global__ void flag(int* out) { *out = Flag ? 11 : 12; }

template <auto Value>
__global__ void any_constant(int* out) { *out = Value; }

template <class T, int Size, class... Rest>
void launch_dependent(int* out, T value, Rest... rest) {
  mixed<Size><<<1, 1>>>(out, value);
  variadic<<<1, 1>>>(out + 1, rest...);
  written<Size + sizeof...(Rest)><<<1, 1>>>(out + 2);
}

template <class T>
void never_instantiated(T* out) { instantiated<<<1, 1>>>(out); }

int main() {
  int* out = zeroed(3);
  deduced<<<1, 1>>>(out, 1.0);
  EXPECT(result(out) == 8);
  written<(16 >> 1)><<<1, 1>>>(out);
  EXPECT(result(out) == 8);
  mixed<3><<<1, 1>>>(out, 1.5);
  EXPECT(result(out) == 4);
  mixed<3, int><<<1, 1>>>(out, 1.5);
  EXPECT(result(out) == 3);
  either_way<<<1, 1>>>(out, 2.5f);
  EXPECT(result(out) == 5);
  either_way<int><<<1, 1>>>(out, 2.5f);
  EXPECT(result(out) == 4);
  either_way<><<<1, 1>>>(out, 3.5);
  EXPECT(result(out) == 7);
  variadic<<<1, 1>>>(out);
  EXPECT(result(out) == 0);
  variadic<<<1, 1>>>(out, 1, 2L, 'a');
  EXPECT(result(out) == 100);
  variadic<bool><<<1, 1>>>(out, 7, 2);
  EXPECT(result(out) == 3);
  constants<1, 2, 4><<<1, 1>>>(out);
  EXPECT(result(out) == 7);
  constants<<<1, 1>>>(out);
  EXPECT(result(out) == 0);
  special<<<1, 1>>>(out, 0);
  special<<<1, 1>>>(out + 1, 0.f);
  special<char><<<1, 1>>>(out + 2, 0);
  EXPECT(result(out) == 1 && out[1] == 2 && out[2] == 3);
  only_special<4><<<1, 1>>>(out);
  EXPECT(result(out) == 4);
  instantiated<<<1, 1>>>(out);
  EXPECT(result(out) == 5);
  unnamed<void><<<1, 1>>>(out, 0);
  EXPECT(result(out) == 6);
  defaulted<<<1, 1>>>(out);
  defaulted<double><<<1, 1>>>(out + 1, 20);
  EXPECT(result(out) == 13 && out[1] == 29);
  constrained<<<1, 1>>>(out, 1);
  constrained<<<1, 1>>>(out + 1, 1.f);
  EXPECT(result(out) == 7 && out[1] == 8);
  apply<Twice><<<1, 1>>>(out, 4.9);
  EXPECT(result(out) == 8);
  by_function<successor><<<1, 1>>>(out);
  EXPECT(result(out) == 9);
  flag<1 < 2><<<1, 1>>>(out);
  EXPECT(result(out) == 11);
  any_constant<'A'><<<1, 1>>>(out);
  EXPECT(result(out) == 65);
  launch_dependent<int, 5>(out, 2, 3, 4);
  EXPECT(result(out) == 10 && out[1] == 7 && out[2] == 7);
  return verdict();
}

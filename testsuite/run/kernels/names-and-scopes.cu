// A kernel is a function and its functor is a type, so each rule of name look-up is a trap.
#include <strings.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>
#include <vector>

#include "../../Inputs/results.cuh"

using namespace std;

__global__ void overloaded(int* out, int) { *out = 1; }
__global__ void overloaded(int* out, double) { *out = 2; }
int overloaded(int value) { return value + 3; }

static __global__ void internal(int* out) { *out = 4; }
__global__ static void internal_too(int* out) { *out = 5; }
void __global__ qualifier_last(int* out) { *out = 6; }
__global__ auto trailing(int* out) -> void { *out = 7; }

namespace {
__global__ void anonymous(int* out) { *out = 8; }
}  // namespace

namespace outer {
constexpr int local = 9;
__global__ void same(int* out) { *out = local; }
__global__ void defined_outside(int* out);
namespace inner {
__global__ void same(int* out) { *out = local + 1; }
}  // namespace inner
struct Key {};
__global__ void with_key(int* out, Key) { *out = 11; }
__global__ void imported(int* out) { *out = 12; }
}  // namespace outer
__global__ void outer::defined_outside(int* out) { *out = local + 4; }
using outer::imported;

__global__ void declared_first(int*, int = 14);
extern "C" __global__ void c_linkage(int* out) { *out = 15; }
extern "C" {
__global__ void c_block(int* out) { *out = 16; }
}

__global__ void index(int* out) { *out = 17; }
__global__ void select(int* out) { *out = 18; }
__global__ void fill(int* out) { *out = 19; }
__global__ void reduce(int* out) { *out = 20; }
__global__ void time(int* out) { *out = 21; }
__global__ void norm(int* out) { *out = 22; }
__global__ void launch(int* out) { *out = 23; }

struct Stats { int value; };
__global__ void Stats(int* out) { *out = 24; }

// The parameter, a local and a member have the kernel's own name.
struct Holder { int sum; };
__global__ void sum(int* sum, Holder holder) { *sum = holder.sum; }
__global__ void count(int* out) {
  int count = 26;
  *out = count;
}

__managed__ int without_parameters;
__global__ void takes_void(void) { without_parameters = 27 + threadIdx.x; }

class Secret {
  int value_ = 28;
  friend __global__ void befriended(int* out, Secret secret);
  template <class T>
  friend __global__ void befriended_template(T* out, Secret secret);
};
template <class T>
__global__ void befriended_template(T* out, Secret secret) { *out = secret.value_ + 1; }
__global__ void befriended(int* out, Secret secret) { *out = secret.value_; }

__global__ void own_name(int* out) { *out = sizeof(__func__); }

__global__ void keeps_count(int* out) {
  static int launches = 0;
  *out = ++launches;
}

int main() {
  int* out = zeroed(8);
  overloaded<<<1, 1>>>(out, 'c');
  overloaded<<<1, 1>>>(out + 1, 1.f);
  EXPECT(result(out) == 1 && out[1] == 2 && overloaded(0) == 3);
  internal<<<1, 1>>>(out);
  internal_too<<<1, 1>>>(out + 1);
  qualifier_last<<<1, 1>>>(out + 2);
  (trailing)<<<1, 1>>>(out + 3);
  ::anonymous<<<1, 1>>>(out + 4);
  EXPECT(result(out) == 4 && out[1] == 5 && out[2] == 6 && out[3] == 7 && out[4] == 8);
  namespace alias = outer::inner;
  outer::same<<<1, 1>>>(out);
  alias::same<<<1, 1>>>(out + 1);
  outer::with_key<<<1, 1>>>(out + 2, outer::Key{});
  imported<<<1, 1>>>(out + 3);
  outer::defined_outside<<<1, 1>>>(out + 4);
  EXPECT(result(out) == 9 && out[1] == 10 && out[2] == 11 && out[3] == 12 && out[4] == 13);
  declared_first<<<1, 1>>>(out);
  c_linkage<<<1, 1>>>(out + 1);
  c_block<<<1, 1>>>(out + 2);
  EXPECT(result(out) == 14 && out[1] == 15 && out[2] == 16);
  index<<<1, 1>>>(out);
  select<<<1, 1>>>(out + 1);
  fill<<<1, 1>>>(out + 2);
  reduce<<<1, 1>>>(out + 3);
  time<<<1, 1>>>(out + 4);
  norm<<<1, 1>>>(out + 5);
  launch<<<1, 1>>>(out + 6);
  Stats<<<1, 1>>>(out + 7);
  for (int i = 0; i < 8; ++i) EXPECT(result(out, i) == 17 + i);
  vector<int> ones(3);
  fill(ones.begin(), ones.end(), 1);
  EXPECT(reduce(ones.begin(), ones.end()) == 3 && *index("abc", 'b') == 'b');
  sum<<<1, 1>>>(out, Holder{25});
  count<<<1, 1>>>(out + 1);
  takes_void<<<1, 1>>>();
  befriended<<<1, 1>>>(out + 2, Secret());
  EXPECT(result(out) == 25 && out[1] == 26 && without_parameters == 27 && out[2] == 28);
  own_name<<<1, 1>>>(out);
  befriended_template<<<1, 1>>>(out + 1, Secret());
  keeps_count<<<1, 1>>>(out + 2);
  keeps_count<<<1, 1>>>(out + 2);
  EXPECT(result(out) == sizeof("own_name") && out[1] == 29 && out[2] == 2);
  return verdict();
}

__global__ void declared_first(int* out, int given) { *out = given; }

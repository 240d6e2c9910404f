// However a function is reached, it sees the indices of the thread that called it.
// REFUSED: sycl
#include <type_traits>
#include <utility>

#include "../../Inputs/results.cuh"

__device__ int declared(void);
__device__ int rank() { return threadIdx.x; }
__device__ int indirect() { return rank(); }
__device__ int defaulted(int given = threadIdx.x) { return given; }
__device__ int defaulted_call(int given = rank()) { return given; }
__device__ int recursive(int depth) { return depth ? recursive(depth - 1) : threadIdx.x; }
__device__ int odd(int n);
__device__ int even(int n) { return n ? odd(n - 1) : rank(); }
__device__ int odd(int n) { return even(n - 1); }

// Only one overload of each set needs to know its thread.
__device__ int pick(int) { return threadIdx.x; }
__device__ int pick(float) { return 0; }
int pick(const char*) { return -1; }
template <class T>
__device__ int pick_dependent(T value) { return pick(value); }
template <class T>
__device__ int specialised() { return 0; }
template <>
__device__ int specialised<int>() { return threadIdx.x; }

#define CALL(function, ...) function(__VA_ARGS__)
#define RANK rank
#define GETTER(axis) __device__ int get_##axis() { return threadIdx.axis; }
GETTER(x)
GETTER(y)
__device__ int plain() { return 0; }

struct Knows {
  __device__ int id() const { return threadIdx.x; }
  static __device__ int static_id() { return threadIdx.x; }
  template <int Extra>
  __device__ int plus() const;
};
template <int Extra>
__device__ int Knows::plus() const { return id() + Extra; }
struct Fixed { __device__ int id() const { return 0; } };
struct Lacks {};
template <class T>
__device__ int id_of(const T& object) { return object.id(); }

template <class T>
__device__ auto id_or_zero(const T& object, int) -> decltype(object.id()) { return object.id(); }
template <class T>
__device__ int id_or_zero(const T&, long) { return 0; }
template <class T, class = void>
struct has_id : std::false_type {};
template <class T>
struct has_id<T, std::void_t<decltype(std::declval<T>().id())>> : std::true_type {};
static_assert(has_id<Knows>::value && has_id<Fixed>::value && !has_id<Lacks>::value);

struct Base {
  __device__ virtual int get() const { return 0; }
};
struct Override : Base {
  __device__ int get() const override { return threadIdx.x; }
};
struct Built {
  int in_constructor, in_initialiser = threadIdx.x;
  __device__ Built() : in_constructor(threadIdx.x) {}
  __device__ operator int() const { return threadIdx.x; }
  __device__ int operator[](int) const { return rank(); }
};
struct Aggregate { int id = threadIdx.x; };
struct OnExit {
  int* place;
  __device__ ~OnExit() { *place = threadIdx.x; }
};
struct HoldsOnExit { OnExit member; };
struct Range {
  __device__ const int* begin() const { return ones; }
  __device__ const int* end() const { return ones + threadIdx.x; }
  int ones[4] = {1, 1, 1, 1};
};
namespace space {
struct Tag {};
__device__ int by_argument(Tag) { return threadIdx.x; }
}  // namespace space
template <class T>
__device__ int look_up(T tag) { return by_argument(tag); }

__device__ int (*table[])() = {plain, rank};

constexpr int threads = 4, ways = 39;

template <bool Waits>
__global__ void every_way(int* all) {
  int* out = all + ways * threadIdx.x;
  if (Waits) __syncthreads();
  *out++ = declared();
  *out++ = indirect();
  *out++ = defaulted();
  *out++ = defaulted_call();
  *out++ = recursive(2);
  *out++ = even(4);
  *out++ = pick(0) + pick(0.f);
  *out++ = pick_dependent(0) + pick_dependent(0.f);
  *out++ = specialised<int>() + specialised<char>();
  *out++ = CALL(rank) + CALL(plain) + CALL(pick, 0.f);
  *out++ = RANK();
  *out++ = get_x() + get_y();
  *out++ = (rank)();
  *out++ = Knows().id();
  *out++ = Knows::static_id();
  *out++ = Knows().template plus<1>() - 1;
  *out++ = id_of(Knows()) + id_of(Fixed());
  *out++ = id_or_zero(Knows(), 0) + id_or_zero(Lacks(), 0);
  const Override derived;
  *out++ = static_cast<const Base&>(derived).get();
  const Built built;
  *out++ = built.in_constructor;
  *out++ = built.in_initialiser;
  *out++ = built;
  *out++ = built[0];
  *out++ = Aggregate{}.id;
  { HoldsOnExit holder{{out++}}; }
  *out = 0;
  for (int one : Range()) *out += one;
  ++out;
  *out++ = look_up(space::Tag());
  *out++ = table[1]() + table[0]();
  *out++ = (Knows().*(&Knows::id))();
  *out++ = [] { return threadIdx.x; }();
  *out++ = [=] { return [] { return rank(); }(); }();
  *out++ = [all](auto zero) { return pick(zero) + (all == nullptr); }(0);
  int (*from_lambda)() = []() -> int { return threadIdx.x; };
  *out++ = from_lambda();
  struct Local {
    __device__ int get() { return threadIdx.x; }
  };
  *out++ = Local().get();
  const uint3 whole = threadIdx;
  *out++ = whole.x;
  *out++ = dim3(threadIdx).x;
  decltype(rank()) typed = sizeof(indirect()) - sizeof(int) + ::threadIdx.x;
  *out++ = typed;
  {
    const int acc = 1, block = 2;
    *out++ = rank() + 2 * acc - block;
  }
  const int own = rank();
  const struct { int x; } threadIdx = {own};
  *out++ = threadIdx.x;
}

__device__ int declared(void) { return threadIdx.x; }

int main() {
  int* out = zeroed(2 * threads * ways);
  every_way<false><<<1, threads>>>(out);
  every_way<true><<<1, threads>>>(out + threads * ways);
  for (int i = 0; i < 2 * threads * ways; ++i)
    if (result(out, i) != i / ways % threads) {
      printf("FAIL way %d: thread %d saw %d\n", i % ways, i / ways % threads, out[i]);
      ++failures;
    }
  EXPECT(pick("host") == -1);
  return verdict();
}

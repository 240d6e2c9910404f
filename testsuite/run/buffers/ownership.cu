// Allocations that look like one scope's, for which a buffer could free too early, twice, or change
// what the code means.
// ALSO: round-trip
#include <functional>
#include <type_traits>
#include <utility>

#include "../../Inputs/results.cuh"

#define CHECK(call) \
  do { if ((call) != cudaSuccess) return -1; } while (0)
#define SKIP_IF(condition) if (condition) return 0
#define RELEASE(pointer) cudaFree(pointer), pointer = nullptr

__global__ void set(int* place, int value) { *place = value; }
__global__ void copy(int* to, const int* from) { *to = *from; }
__global__ void remember(int** slot, int* pointer) { *slot = pointer; }

int fetch(const void* place) {
  int value = -1;
  return cudaMemcpy(&value, place, sizeof value, cudaMemcpyDeviceToHost) == cudaSuccess ? value : -2;
}

bool is_allocated(const void* pointer) {
  cudaPointerAttributes attributes{};
  const bool known = cudaPointerGetAttributes(&attributes, pointer) == cudaSuccess;
  cudaGetLastError();
  return known && attributes.type == cudaMemoryTypeDevice;
}

int* kept = nullptr;

int kept_past_a_macro_return(bool leave) {
  int* d;
  cudaMalloc(&d, sizeof(int));
  kept = d;
  SKIP_IF(leave);
  cudaFree(d);
  return 0;
}

void kept_past_a_throw() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  kept = d;
  if (kept) throw 1;
  cudaFree(d);
}

void kept_by_a_kernel(int** slot, bool leave) {
  int* d;
  cudaMalloc(&d, sizeof(int));
  remember<<<1, 1>>>(slot, d);
  if (leave) return;
  cudaFree(d);
}

void lifetimes() {
  kept_past_a_macro_return(true);
  EXPECT(is_allocated(kept));
  try { kept_past_a_throw(); } catch (int) {}
  EXPECT(is_allocated(kept));
  int** slot = zeroed<int*>();
  kept_by_a_kernel(slot, true);
  EXPECT(is_allocated(result(slot)));

  int* early;
  cudaMalloc(&early, sizeof(int));
  const int* address = early;
  cudaFree(early);
  EXPECT(!is_allocated(address));

  int* last_turn = nullptr;
  for (int turn = 0; turn < 2; ++turn) {
    int* d;
    cudaMalloc(&d, sizeof(int));
    last_turn = d;
    if (turn == 1) continue;
    cudaFree(d);
  }
  EXPECT(is_allocated(last_turn));
}

void swapped_and_moved() {
  int *a, *b, *walker;
  cudaMalloc(&a, sizeof(int));
  cudaMalloc(&b, sizeof(int));
  cudaMalloc(&walker, 2 * sizeof(int));
  set<<<1, 1>>>(a, 1);
  set<<<1, 1>>>(b, 2);
  std::swap(a, b);
  set<<<1, 1>>>(++walker, 3);
  EXPECT(fetch(a) == 2 && fetch(walker--) == 3);
  cudaFree(a);
  RELEASE(b);
  EXPECT(cudaFree(walker) == cudaSuccess && b == nullptr);
}

void freed_by_another_name() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  int* alias = d;
  cudaFree(alias);
  int* e;
  cudaMalloc(&e, sizeof(int));
  int* same = e;
  cudaFree(same);
  EXPECT(cudaFree(e) != cudaSuccess);
  cudaGetLastError();
}

void used_as_a_pointer() {
  int plain = 4, *d, *unused = nullptr, after = 5;
  cudaMalloc((void**)&d, sizeof *d * 3);
  set<<<1, 1>>>(&d[1], plain + after);
  copy<<<1, 1>>>(2 + d, d + 1);
  auto duplicate = d;
  static_assert(std::is_same_v<decltype(duplicate), int*>);
  EXPECT(d && !!d && d != unused && fetch(duplicate + 2) == 9 && (size_t)d % 256 == 0);
  EXPECT(fetch(&*d + 1) == 9 && (d + 2) - d == 2 && (plain ? d : nullptr) == duplicate);
  cudaFree(d);

  int* measured;
  cudaMalloc(&measured, 100 * sizeof(int));
  EXPECT(sizeof(measured) == sizeof(void*) && sizeof(measured[0]) == sizeof(int));
  cudaFree(measured);

  int* captured;
  cudaMalloc(&captured, sizeof(int));
  std::function<void()> later = [=] { set<<<1, 1>>>(captured, 6); };
  later();
  EXPECT(fetch(captured) == 6);
  cudaFree(captured);

  int* referred;
  cudaMalloc(&referred, sizeof(int));
  int* const& reference = referred;
  set<<<1, 1>>>(referred, 7);
  EXPECT(fetch(reference) == 7);
  cudaFree(referred);
}

struct Counted {
  static inline int made = 0;
  Counted() { ++made; }
  ~Counted() { ++made; }
  int value;
};

int sizes() {
  int calls = 0, n = 3;
  double* sum;
  CHECK(cudaMalloc(&sum, n + 1 * sizeof(double)));
  CHECK(cudaMemset(sum, 0, 11));
  double* rounded;
  CHECK(cudaMalloc(&rounded, sizeof(double) * n / 2));
  CHECK(cudaMemset(rounded, 0, 12));
  int* fraction;
  CHECK(cudaMalloc(&fraction, 1.5 * n * sizeof(int)));
  CHECK(cudaMemset(fraction, 0, 18));
  char* other_type;
  CHECK(cudaMalloc(&other_type, n * sizeof(double)));
  CHECK(cudaMemset(other_type, 0, 24));
  int* once;
  CHECK(cudaMalloc(&once, (++calls, n) * sizeof(int)));
  CHECK(cudaMemset(once, 0, 12));
  Counted* objects;
  CHECK(cudaMalloc(&objects, n * sizeof(Counted)));
  int(*rows)[4];
  CHECK(cudaMalloc(&rows, n * sizeof(*rows)));
  CHECK(cudaMemset(rows, 0, 48));
  int* nothing;
  CHECK(cudaMalloc(&nothing, (n - 3) * sizeof(int)));
  const bool is_null = nothing == nullptr;
  CHECK(cudaFree(nothing));
  CHECK(cudaFree(rows));
  CHECK(cudaFree(objects));
  CHECK(cudaFree(once));
  CHECK(cudaFree(other_type));
  CHECK(cudaFree(fraction));
  CHECK(cudaFree(rounded));
  CHECK(cudaFree(sum));
  return calls + Counted::made + is_null;
}

void failure_is_a_value() {
  const size_t too_many = size_t{1} << 55;
  int* d = nullptr;
  const cudaError_t status = cudaMalloc(&d, too_many * sizeof(int));
  EXPECT(status == cudaErrorMemoryAllocation && d == nullptr && cudaGetLastError() == status);
  cudaFree(d);
  int n = -1;
  int* negative = nullptr;
  cudaMalloc(&negative, n * sizeof(int));
  EXPECT(cudaGetLastError() == cudaErrorMemoryAllocation);
  cudaFree(negative);
}

int after_a_case_label(int choice) {
  switch (choice) {
    case 0:
      int* d;
      cudaMalloc(&d, sizeof(int));
      cudaFree(d);
      break;
    default: return 2;
  }
  return 1;
}

template <class T>
int in_a_template() {
  T* d;
  cudaMalloc(&d, 2 * sizeof(float));
  const cudaError_t status = cudaMemset(d, 0, 8);
  cudaFree(d);
  return status;
}

// Nothing else waits for the kernel before the host reads its result.
void free_waits(int* out) {
  int* d;
  cudaMalloc(&d, sizeof(int));
  set<<<1, 1>>>(d, 8);
  copy<<<1, 1>>>(out, d);
  cudaFree(d);
}

int past_a_goto(bool skip) {
  if (skip) goto end;
  int* d;
  cudaMalloc(&d, sizeof(int));
  cudaFree(d);
end:
  return skip;
}

// The buffer would end at the jump, while the copy lives on.
int before_a_backward_goto() {
  int *d, *earlier = nullptr;
again:
  cudaMalloc(&d, sizeof(int));
  if (!earlier) {
    set<<<1, 1>>>(d, 5);
    earlier = d;
    goto again;
  }
  const int value = fetch(earlier);
  cudaFree(d);
  return value;
}

void release(int* pointer) { cudaFree(pointer); }
int* same(int* pointer) { return pointer + 0; }
void keep(int* const& pointer) { kept = pointer; }
void fail() { throw 1; }

struct Pair {
  int *first, *second;
};

Pair in_a_struct() {
  Pair pair;
  int* second;
  cudaMalloc(&pair.first, sizeof(int));
  cudaMalloc(&second, sizeof(int));
  pair.second = same(second);
  cudaDeviceSynchronize();
  return pair;
}

void kept_past_a_callees_throw() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  keep(d);
  fail();
  cudaFree(d);
}

std::function<int()> in_a_closure() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  set<<<1, 1>>>(d, 6);
  cudaDeviceSynchronize();
  return [d] { return fetch(d); };
}

void escapes() {
  const Pair pair = in_a_struct();
  EXPECT(is_allocated(pair.first) && is_allocated(pair.second));
  try { kept_past_a_callees_throw(); } catch (int) {}
  EXPECT(is_allocated(kept) && in_a_closure()() == 6);

  int *grown, *old = nullptr;
  cudaMalloc(&grown, sizeof(int));
  old = grown;
  cudaMalloc(&grown, 2 * sizeof(int));
  EXPECT(is_allocated(old));
  cudaFree(grown);

  int* reused;
  {
    int* handed_over;
    cudaMalloc(&handed_over, sizeof(int));
    release(handed_over);
    cudaMalloc(&reused, sizeof(int));
  }
  EXPECT(is_allocated(reused) && cudaGetLastError() == cudaSuccess);
  cudaFree(reused);
  EXPECT(cudaFree(reused) != cudaSuccess && cudaGetLastError() != cudaSuccess);
}

struct Copied {
  int* values = nullptr;
  void make() { cudaMalloc(&values, sizeof(int)); }
  ~Copied() {}
};

struct Lends {
  int* values;
  Lends() { cudaMalloc(&values, sizeof(int)); }
  ~Lends() {}
  int* get() const { return values; }
};

static int* current;
void renew() { cudaMalloc(&current, sizeof(int)); }

void members_and_globals() {
  Copied original;
  original.make();
  EXPECT(Copied(original).values == original.values && is_allocated(original.values));
  const int* lent = Lends().get();
  renew();
  const int* before = current;
  renew();
  EXPECT(is_allocated(lent) && is_allocated(before));
}

void failed_copies() {
  const size_t too_many = size_t{1} << 55;
  int *d = nullptr, host = 0;
  cudaMalloc(&d, too_many * sizeof(int));
  EXPECT(cudaMemcpy(&host, d, too_many * sizeof(int), cudaMemcpyDeviceToHost) != cudaSuccess);
  cudaGetLastError();
  cudaFree(d);
}

int main() {
  EXPECT(past_a_goto(true) == 1 && past_a_goto(false) == 0 && before_a_backward_goto() == 5);
  escapes();
  members_and_globals();
  failed_copies();
  lifetimes();
  swapped_and_moved();
  freed_by_another_name();
  used_as_a_pointer();
  EXPECT(sizes() == 2);
  failure_is_a_value();
  EXPECT(after_a_case_label(0) == 1 && after_a_case_label(1) == 2);
  EXPECT(in_a_template<char>() == cudaSuccess && in_a_template<double>() == cudaSuccess);
  int* out = zeroed();
  free_waits(out);
  EXPECT(*out == 8);

  int* outlives_reset;
  cudaMalloc(&outlives_reset, sizeof(int));
  set<<<1, 1>>>(outlives_reset, 1);
  EXPECT(cudaDeviceReset() == cudaSuccess);
  return verdict();
}

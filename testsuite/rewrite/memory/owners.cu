// RUN: %rewrite --implicit-check-not=kp::malloc_ --implicit-check-not=kp::destroy_
// Each form that an owner takes. The same file is run under the sanitizers by sanitized.test.
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#define CHECK(call) \
  do { \
    const cudaError_t status = (call); \
    if (status != cudaSuccess) exit(3); \
  } while (0)
#define RELEASE(p) if (p) cudaFree(p), p = nullptr

static void require(bool holds, int line = __builtin_LINE()) {
  if (!holds) fprintf(stderr, "line %d\n", line), exit(1);
}

static size_t free_bytes() {
  size_t bytes = 0, total = 0;
  cudaMemGetInfo(&bytes, &total);
  return bytes;
}

static void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  exit(3);
}

static __global__ void add(int* to, const int* from, int amount) {
  to[threadIdx.x] = from[threadIdx.x] + amount;
}

// CHECK-LABEL: int counts(
// CHECK-NEXT: int other = 2, *unrelated = &other;
// CHECK-NEXT: std::vector<int> host(rows * columns, 1);
// CHECK-NEXT: auto grid = kp::make_device_buffer<int[]>({{.*}}, size_t(rows) * columns);
// CHECK-NEXT: auto row = kp::make_device_buffer<int[]>({{.*}}, columns);
// CHECK-NEXT: auto four = kp::make_device_buffer<int[4]>(kp::default_queue());
// CHECK-NEXT: auto one = kp::make_device_buffer<int>(kp::default_queue());
// CHECK-NEXT: kp::memcpy(grid, host.data());
// CHECK-NEXT: kp::memcpy(row, grid.view(columns), columns);
// CHECK-NEXT: kp::memset(four, 0);
// CHECK: kp::memcpy(unrelated, one);
// CHECK-NEXT: return other;
static int counts(int rows, int columns) {
  int *grid, other = 2, *row, *unrelated = &other, *four = nullptr, *one;
  const size_t row_bytes = columns * sizeof(int);
  std::vector<int> host(rows * columns, 1);
  cudaMalloc(&grid, sizeof(int) * rows * columns);
  cudaMalloc((void**)&row, row_bytes);
  cudaMalloc(&four, 4 * sizeof *four);
  cudaMalloc(&one, sizeof(int));
  cudaMemcpy(grid, host.data(), rows * row_bytes, cudaMemcpyHostToDevice);
  cudaMemcpy((void*)row, grid + columns, row_bytes, cudaMemcpyDeviceToDevice);
  cudaMemset(four, 0, 4 * sizeof(int));
  add<<<1, 1>>>(one, row, 6);
  cudaMemcpy(unrelated, one, sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(grid);
  cudaFree(row);
  cudaFree(four);
  cudaFree(one);
  return other;
}

// The count has changed since the size was worked out, and then the size since the allocation.
// CHECK-LABEL: int stale_sizes(
// CHECK: make_device_buffer<int[]>({{.*}}, bytes / sizeof(int));
// CHECK: kp::memset(d, 0);
// CHECK: kp::memset(d.data(), 1, bytes);
static int stale_sizes(int n) {
  int last[1], *d;
  size_t bytes = n * sizeof(int);
  n = 1;
  cudaMalloc(&d, bytes);
  cudaMemset(d, 0, bytes);
  bytes /= 4;
  cudaMemset(d, 1, bytes);
  cudaMemcpy(last, &d[3], n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(d);
  return last[0];
}

// CHECK-LABEL: void checks_and_waits(
// CHECK-NEXT: auto a = kp::make_device_buffer<int>(
// CHECK-NEXT: CHECK(a.status());
// CHECK-NEXT: auto b = kp::make_host_buffer<int[2]>(
// CHECK-NEXT: check(b.status());
// CHECK-NEXT: b[0] = 4;
// CHECK: add{}, out, b.data(), 1);
// CHECK-NEXT: CHECK(kp::synchronize_device());
// CHECK-NEXT: if (*out != 5) exit(1);
static void checks_and_waits(int* out) {
  int *a, *b;
  CHECK(cudaMalloc(&a, sizeof(int)));
  check(cudaMallocHost(&b, 2 * sizeof(int)));
  b[0] = 4;
  add<<<1, 1>>>(out, b, 1);
  CHECK(cudaFree(a));
  check(cudaFreeHost(b));
  if (*out != 5) exit(1);
}

// CHECK-LABEL: void peak(
// CHECK: for (
// CHECK-NEXT: auto first = kp::make_device_buffer<char[]>({{.*}}, size);
// CHECK-NEXT: first.reset();
// CHECK-NEXT: auto second = kp::make_device_buffer<char[]>({{.*}}, size);
// CHECK-NEXT: }
static void peak(size_t size) {
  char* first;
  void* second;
  for (int turn = 0; turn < 2; ++turn) {
    cudaMalloc(&first, size);
    RELEASE(first);
    cudaMalloc(&second, size);
    cudaFree(second);
  }
}

// CHECK-LABEL: int with_a_goto(
// CHECK-NEXT: kp::Buffer<int> d;
// CHECK: d = kp::make_device_buffer<int[]>({{.*}}, n);
// CHECK: if (n > 1 && (d = kp::make_device_buffer<int[]>({{.*}}, n)).status() != kp::success)
// CHECK: done:
// CHECK-NEXT: d.reset();
static int with_a_goto(int n) {
  int *d = nullptr, value = -1;
  if (n == 0) goto done;
  if (n == 1) cudaMalloc(&d, n * sizeof(int));
  if (n > 1 && cudaMalloc(&d, n * sizeof(int)) != cudaSuccess) goto done;
  cudaMemset(d, 0, sizeof(int));
  cudaMemcpy(&value, d, sizeof(int), cudaMemcpyDeviceToHost);
done:
  cudaFree(d);
  return value;
}

// CHECK-LABEL: int swaps_and_lambdas(
// CHECK: auto amount_buffer = kp::make_managed_buffer<int>(
// CHECK-NEXT: amount = amount_buffer.data();
// CHECK: add{}, next.data(), now.data(), read());
// CHECK: std::swap(now, next);
static int swaps_and_lambdas() {
  int *now, *next, *spare, *amount;
  cudaMallocManaged(&amount, sizeof(int));
  cudaMallocManaged(&now, sizeof(int));
  cudaMallocManaged(&next, sizeof(int));
  *now = *amount = 2;
  const auto read = [=] { return *amount; };
  const auto step = [&] { add<<<1, 1>>>(next, now, read()); };
  for (int turn = 0; turn < 3; ++turn) {
    step();
    cudaDeviceSynchronize();
    spare = now;
    now = next;
    next = spare;
  }
  const int last = *now;
  cudaFree(now);
  cudaFree(next);
  cudaFree(amount);
  return last;
}

// CHECK-LABEL: void queues(
// CHECK-NEXT: kp::Buffer<int> parts[2];
// CHECK-NEXT: kp::Queue lanes[2];
// CHECK-NEXT: kp::Event done(kp::event_disable_timing);
// CHECK: parts[i] = kp::make_device_buffer<int>(
// CHECK-NEXT: kp::memset(lanes[i], parts[i], 0, 1);
// CHECK: kp::record_event(done, lanes[1]);
// CHECK-NEXT: kp::synchronize_event(done);
// CHECK-NEXT: }
static void queues(int* out) {
  int* parts[2];
  cudaStream_t lanes[2];
  cudaEvent_t done;
  for (int i = 0; i < 2; ++i) cudaStreamCreate(&lanes[i]);
  cudaEventCreateWithFlags(&done, cudaEventDisableTiming);
  for (int i = 0; i < 2; ++i) {
    cudaMalloc(&parts[i], sizeof(int));
    cudaMemsetAsync(parts[i], 0, sizeof(int), lanes[i]);
    add<<<1, 1, 0, lanes[i]>>>(out + i, parts[i], 7 + i);
  }
  cudaEventRecord(done, lanes[1]);
  cudaEventSynchronize(done);
  for (int i = 0; i < 2; ++i) cudaFree(parts[i]);
  for (int i = 0; i < 2; ++i) cudaStreamDestroy(lanes[i]);
  cudaEventDestroy(done);
}

// CHECK-LABEL: class Table {
// CHECK: Table(int size) : values_()
// CHECK-NEXT: lane_ = kp::Queue();
// CHECK: ~Table() {{[{][[:space:]]*[}]}}
// CHECK: values_.reset();
// CHECK-NEXT: values_ = kp::make_managed_buffer<T[]>({{.*}}, size);
// CHECK: return values_.data();
// CHECK: kp::Buffer<T> values_;
// CHECK-NEXT: T* cursor_ = nullptr;
// CHECK-NEXT: kp::Queue lane_ = nullptr;
template <class T>
class Table {
 public:
  explicit Table(int size) : values_(nullptr) {
    cudaStreamCreate(&lane_);
    resize(size);
  }
  ~Table() {
    if (values_) cudaFree(values_);
    cudaStreamDestroy(lane_);
  }
  void resize(int size) {
    cudaFree(values_);
    cudaMallocManaged(&values_, size * sizeof(T));
  }
  T* values() const { return values_; }

 private:
  T *values_, *cursor_ = nullptr;
  cudaStream_t lane_;
};

// CHECK: static kp::Buffer<int> scratch;
// CHECK: scratch = kp::make_device_buffer<int[8]>(
// CHECK: void tear_down() { scratch.reset(); }
static int* scratch = nullptr;
static void set_up() { cudaMalloc(&scratch, 8 * sizeof(int)); }
static void tear_down() {
  cudaFree(scratch);
  scratch = nullptr;
}

// CHECK-LABEL: int main(
// CHECK-NEXT: auto out = kp::make_managed_buffer<int[2]>(
// CHECK: kp::memset(out.data(), 0, 8);
int main() {
  int* out;
  cudaMallocManaged(&out, 2 * sizeof(int));
  const size_t room = free_bytes();
  require(counts(3, 5) == 7 && stale_sizes(4) == 0 && swaps_and_lambdas() == 8);
  require(with_a_goto(0) == -1 && with_a_goto(1) == 0 && with_a_goto(2) == 0);
  checks_and_waits(out);
  peak(100);
  queues(out);
  require(out[0] == 7 && out[1] == 8 && free_bytes() == room);

  Table<int> table(1);
  table.resize(8);
  set_up();
  cudaMemset(scratch, 0, 8 * sizeof(int));
  add<<<1, 8>>>(table.values(), scratch, 9);
  tear_down();
  require(table.values()[7] == 9 && Table<double>(2).values() != nullptr);
#ifdef WIPE
  cudaMemset(out, 0, 8);
#endif
  return cudaGetLastError();
}

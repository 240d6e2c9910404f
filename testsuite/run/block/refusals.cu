// Kernels at the edge of what block form can take. rewrite/block/forms.cu holds the report against
// the CHECK lines.
#include "../../Inputs/each_thread.cuh"

struct AddsLast {
  int* target;
  __device__ ~AddsLast() { *target = *target * 10 + 1; }
};
__global__ void destructor_across_barrier(int* v, int n) {
  // CHECK: : destructor_across_barrier: thread form: line [[@LINE+1]]: an object with a destructor
  AddsLast last{v + threadIdx.x};
  __syncthreads();
  v[threadIdx.x] = n;
}
__global__ void temporary_across_barrier(int* v, int n) {
  // CHECK: temporary_across_barrier: thread form: line [[@LINE+1]]: a temporary object lives
  [[maybe_unused]] const AddsLast& last = AddsLast{v + threadIdx.x};
  __syncthreads();
  v[threadIdx.x] = n;
}

struct WaitsLast {
  int unused;
  __device__ ~WaitsLast() { __syncthreads(); }
};
__global__ void destructor_waits(int* v, int n) {
  __syncthreads();
  // CHECK: destructor_waits: thread form: line [[@LINE+1]]: a constructor or destructor that waits
  WaitsLast last{n};
  v[threadIdx.x] = n;
}

struct Stack {
  int cells[2];
  int* top;
  __device__ Stack() : top(cells) {}
};
__global__ void points_into_itself(int* v, int) {
  // CHECK: points_into_itself: thread form: line [[@LINE+1]]: 'stack' {{.*}} may point into itself
  Stack stack;
  *stack.top = threadIdx.x;
  __syncthreads();
  v[threadIdx.x] = 2 * *stack.top;
}

__global__ void type_of_carried(int* v, int) {
  // CHECK: type_of_carried: thread form: line [[@LINE+1]]: 'x' {{.*}} named in a decltype
  int x = v[threadIdx.x];
  __syncthreads();
  decltype(x) copy = x;
  ++copy;
  v[threadIdx.x] = x + copy;
}
__global__ void hides_carried(int* v, int) {
  const int x = v[threadIdx.x];
  __syncthreads();
  {
    v[threadIdx.x] += x;
    // CHECK: hides_carried: thread form: line [[@LINE+1]]: two variables of one name
    const int x = v[threadIdx.x];
    v[threadIdx.x] += x;
    __syncthreads();
  }
}

__device__ int read_later(const int& cell, int* v) {
  __syncthreads();
  v[threadIdx.x] += 100;
  return cell;
}
__global__ void reference_to_memory(int* v, int) {
  // CHECK: reference_to_memory: thread form: line [[@LINE+1]]: a reference to memory
  const int seen = read_later(v[threadIdx.x], v);
  v[threadIdx.x] += seen;
}

template <class T>
__device__ int doubled_later(T x) {
  auto kept = x + x;
  __syncthreads();
  return kept;
}
// CHECK: rival_twins: block form:
__global__ void rival_twins(int* v, int) {
  const int whole = doubled_later(v[threadIdx.x]);
  v[threadIdx.x] = whole + doubled_later(v[threadIdx.x] + 0.5f);
}

__global__ void dormant_return(int* v, int n) {
#ifdef OTHER
  // CHECK: dormant_return: block form:
  if (n > 0) return;
#endif
  __syncthreads();
  v[threadIdx.x] = n;
}

__global__ void barrier_late_in_arm(int* v, int n) {
#ifndef OTHER
  v[threadIdx.x] += n;
  // CHECK: barrier_late_in_arm: block form:
  __syncthreads();
#endif
}

__device__ int raise_then_read(const int& value, int* place) {
  __syncthreads();
  *place += 100;
  return value;
}
__global__ void reference_changed_by_callee(int* v, int) {
  int pair[2] = {v[threadIdx.x], 0};
  // CHECK: reference_changed_by_callee: thread form: line [[@LINE+1]]: {{.*}} may change by another
  v[threadIdx.x] = raise_then_read(pair[0], pair);
}

__device__ int next(int& counter) {
  __syncthreads();
  return ++counter;
}
__global__ void read_before_call_in_braces(int* v, int) {
  int x = v[threadIdx.x];
  // CHECK: read_before_call_in_braces: block form:
  const int pair[2] = {x, next(x)};
  v[threadIdx.x] = pair[0] + 100 * pair[1];
}
__global__ void read_before_call_in_target(int* v, int) {
  int x = v[threadIdx.x];
  // CHECK: read_before_call_in_target: block form:
  v[next(x) - 1] = 2 * x;
}

__device__ int weigh(const int& x) { return x; }
__device__ int weigh(int& x) { return -x; }
__global__ void constant_picks_overload(int* v, int) {
  // CHECK: constant_picks_overload: thread form: line [[@LINE+1]]: 'x' {{.*}} tells a constant from
  const int x = v[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = weigh(x);
}

struct Cell {
  int value;
  __device__ int operator[](int) const { return value; }
  __device__ int operator[](int) { return -value; }
};
__global__ void constant_picks_member(int* v, int) {
  // CHECK: constant_picks_member: thread form: line [[@LINE+1]]: 'cell' {{.*}} tells a constant from
  const Cell cell = {v[threadIdx.x]};
  __syncthreads();
  v[threadIdx.x] = cell[0];
}

__global__ void lambda_keeps_copy(int* v, int) {
  int x = threadIdx.x;
  // CHECK: lambda_keeps_copy: thread form:
  auto first = [=] { __syncthreads(); return x; };
  x = -1;
  v[threadIdx.x] = first();
}

__global__ void name_hidden_from_lambda(int* v, int n) {
  // CHECK: name_hidden_from_lambda: thread form:
  auto outer = [&] { __syncthreads(); return n; };
  {
    const int n = 100;
    v[threadIdx.x] = outer() + n;
  }
}

__device__ int exchange_kept(int value) {
  __shared__ int kept[1024];
  const int old = kept[threadIdx.x];
  kept[threadIdx.x] = value;
  __syncthreads();
  return old;
}
// CHECK: shared_between_calls: thread form: line [[@LINE+3]]: a function with shared variables
__global__ void shared_between_calls(int* v, int n) {
  exchange_kept(threadIdx.x);
  v[threadIdx.x] = exchange_kept(n);
}

int main() {
  EXPECT_EACH(lambda_keeps_copy, t);
  EXPECT_EACH(name_hidden_from_lambda, 105);
  EXPECT_EACH(shared_between_calls, t);
  EXPECT_EACH(destructor_across_barrier, 51);
  EXPECT_EACH(temporary_across_barrier, 51);
  EXPECT_EACH(destructor_waits, 5);
  EXPECT_EACH(points_into_itself, 2 * t);
  EXPECT_EACH(type_of_carried, 2 * t + 1);
  EXPECT_EACH(hides_carried, 4 * t);
  EXPECT_EACH(reference_to_memory, 2 * t + 200);
  EXPECT_EACH(rival_twins, 4 * t + 1);
  EXPECT_EACH(dormant_return, 5);
  EXPECT_EACH(barrier_late_in_arm, t + 5);
  EXPECT_EACH(reference_changed_by_callee, t + 100);
  EXPECT_EACH(read_before_call_in_braces, 101 * t + 100);
  EXPECT_EACH(read_before_call_in_target, 2 * t);
  EXPECT_EACH(constant_picks_overload, t);
  EXPECT_EACH(constant_picks_member, t);
  return verdict();
}

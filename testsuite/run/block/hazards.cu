// What would make block form wrong, in kernels that take it all the same.
#include "../../Inputs/each_thread.cuh"

__global__ void state_in_strided_loop(int* v, int n) {
  int sum = 0, rounds = 0, place = threadIdx.x;
  for (int i = threadIdx.x; i < 40 * n; i += blockDim.x) {
    sum = sum * 3 % 1000 + i;
    ++rounds;
    place += 2;
  }
  __syncthreads();
  v[threadIdx.x] = sum + rounds + place;
}
int state_in_strided_loop_of(int t, int size) {
  int sum = 0, rounds = 0;
  for (int i = t; i < 200; i += size) sum = sum * 3 % 1000 + i, ++rounds;
  return sum + 3 * rounds + t;
}

__global__ void jumps_in_strided_loop(int* v, int n) {
  int rounds = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < 100 * n; i += blockDim.x) {
    if (i < 3) continue;
    if (rounds == 2) break;
    ++rounds;
    v[threadIdx.x] += i;
  }
}
__global__ void return_in_strided_loop(int* v, int n) {
  __syncthreads();
  for (int i = threadIdx.x; i < 100 * n; i += blockDim.x)
    if (i == 2) return;
  v[threadIdx.x] = -1;
}
__global__ void divergent_break(int* v, int n) {
  int place = threadIdx.x;
  for (int k = 0; k < 10 * n; ++k) {
    if (k == threadIdx.x) break;
    place += 100;
  }
  __syncthreads();
  v[threadIdx.x] = place;
}
__global__ void divergent_continue(int* v, int n) {
  int place = threadIdx.x;
  for (int k = 0; k < n; ++k) {
    if (k < threadIdx.x) continue;
    place += 100;
  }
  __syncthreads();
  v[threadIdx.x] = place;
}

__global__ void modified_parameter(int* __restrict__ v, int n) {
  v += threadIdx.x;
  if (threadIdx.x % 2) n = 9;
  __syncthreads();
  *v = n++;
  __syncthreads();
  *v += n;
}

__device__ void bump(int* counter) { atomicAdd(counter, 1); }
__device__ int own_index() { return threadIdx.x; }
__global__ void uniform_looking_effect(int* v, int) {
  __shared__ int count, tickets;
  count = tickets = 0;
  __syncthreads();
  bump(&count);
  const int ticket = atomicAdd(&tickets, 1);
  const int index = own_index();
  __syncthreads();
  v[ticket] = count + ticket + index - threadIdx.x;
}

__global__ void loaded_before_barrier(int* v, int) {
  const int t = threadIdx.x;
  const int mine = v[t], first = v[1];
  __syncthreads();
  v[t] = -1;
  __syncthreads();
  v[t] = 10 * mine + first;
}
__global__ void input_changes_later(int* v, int n) {
  int base = threadIdx.x;
  const int early = base + n;
  base *= 2;
  n += 100;
  __syncthreads();
  v[threadIdx.x] = early + base + n;
}

struct Pair {
  int a, b;
};
__device__ void add_to(int* target, int amount) { *target += amount; }
__global__ void private_address(int* v, int) {
  int alone = 1, seems_uniform = 2;
  Pair pair = {3, 4};
  int row[2] = {5, 6};
  int *p = &alone, *q = &pair.b, *r = row + threadIdx.x % 2;
  add_to(&seems_uniform, threadIdx.x);
  __syncthreads();
  *p += threadIdx.x, *q += threadIdx.x, *r += threadIdx.x;
  __syncthreads();
  v[threadIdx.x] = *p + pair.b + row[0] + row[1] + seems_uniform;
}
__global__ void written_through_choice(int* v, int n) {
  int a = threadIdx.x, b = threadIdx.x, c = threadIdx.x;
  (threadIdx.x % 2 ? a : b) += 100;
  (c += n) *= 2;
  __syncthreads();
  v[threadIdx.x] = a + c;
}

struct Counted {
  int* counter;
  __device__ ~Counted() { atomicAdd(counter, 1); }
};
__global__ void destructor_in_region(int* v, int) {
  __shared__ int count;
  count = 0;
  __syncthreads();
  {
    Counted counted{&count};
  }
  __syncthreads();
  v[threadIdx.x] = count;
}

__global__ void returned_threads(int* v, int n) {
  if (threadIdx.x % 3 == 0) {
    v[threadIdx.x] = -1;
    return;
  }
  if (threadIdx.x > n) return;
  v[threadIdx.x] += 100;
  __syncthreads();
  v[threadIdx.x] += 100;
}

__global__ void wrapping_variable(int* v, int n) {
  unsigned near_end = threadIdx.x - n;
  unsigned long long wide = near_end;
  unsigned char narrow = threadIdx.x + 253;
  __syncthreads();
  ++near_end, ++wide, ++narrow;
  __syncthreads();
  v[threadIdx.x] = near_end + 1000 * (wide >> 31) + narrow;
}
__global__ void wrapping_guard(int* v, int n) {
  const unsigned i = threadIdx.x - n;
  const int below_zero = threadIdx.x - n;
  __syncthreads();
  if (i < 2) v[threadIdx.x] += 1000;
  if (i >= 0xfffffffe) v[threadIdx.x] += 2000;
  if (below_zero < 1u) v[threadIdx.x] += 4000;
  if (below_zero <= -n + 1) v[threadIdx.x] += 8000;
}
__global__ void wrapping_elements(int* v, int n) {
  int rounds = 0;
  const unsigned first = threadIdx.x - n, stride = blockDim.x;
  for (unsigned i = first; i < 2 * stride; i += stride) ++rounds;
  // The first threads end after one step, and the others wrap round and go on.
  for (unsigned i = threadIdx.x + 0xaffffffdu; i < 0xc0000000u; i += 0x50000000u) rounds += 10;
  __syncthreads();
  v[threadIdx.x] = rounds;
}
int wrapping_elements_of(unsigned t, unsigned size) {
  int rounds = 0;
  for (unsigned i = t - 5; i < 2 * size; i += size) ++rounds;
  for (unsigned i = t + 0xaffffffdu; i < 0xc0000000u; i += 0x50000000u) rounds += 10;
  return rounds;
}

__global__ void colliding_updates(int* v, int) {
  __shared__ int bins[4];
  if (threadIdx.x < 4) bins[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&bins[v[threadIdx.x] & 1], 1);
  __syncthreads();
  v[threadIdx.x] = bins[0] + bins[1];
}
__global__ void private_table(int* v, int) {
  const int key = v[threadIdx.x];
  __syncthreads();
  int table[4];
  table[0] = table[1] = table[2] = table[3] = key;
  table[key & 3] += 7;
  v[threadIdx.x] = table[key & 3] + table[(key + 1) & 3];
}

__device__ int* parked[1024];
__device__ void park(int* address) { parked[threadIdx.x] = address; }
__global__ void address_kept_by_callee(int* v, int n) {
  int mine = v[threadIdx.x];
  park(&mine);
  __syncthreads();
  *parked[threadIdx.x] += n;
  v[threadIdx.x] = mine;
}

__device__ int clear_then_read(int value, int* place) {
  *place = 0;
  __syncthreads();
  return value;
}
__device__ int pass_on(int& value, int* place) { return clear_then_read(value, place); }
__global__ void argument_changed_by_callee(int* v, int) {
  int a = v[threadIdx.x], b = a, c = a;
  int* to_b = &b;
  const int first = clear_then_read(a, &a), second = clear_then_read(b, to_b);
  const int third = pass_on(c, &c);
  v[threadIdx.x] = first + second + third + a + b + c;
}

__global__ void widened_after_conversion(int* v, int n) {
  const int wraps = threadIdx.x + 0x7ffffffdu;
  long long wide = wraps;
  __syncthreads();
  wide += n;
  __syncthreads();
  v[threadIdx.x] = wide < 0;
}

__global__ void start_read_long_before_loop(int* v, int n) {
  __shared__ Pair first;
  const Pair* const place = &first;
  if (threadIdx.x == 0) first.a = 1;
  __syncthreads();
  int i = threadIdx.x + place->a;
  __syncthreads();
  if (threadIdx.x == 0) first.a = 2;
  __syncthreads();
  for (; i < 1000; i += 1000) v[threadIdx.x] = i;
  {
    int j = threadIdx.x + n;
    const int n = 1000;
    for (; j < n; j += n) v[threadIdx.x] += j;
  }
}

// None of these rises by one from thread to thread.
__global__ void nearly_consecutive(int* v, int n) {
  int falling = n - threadIdx.x, row = threadIdx.y + n, doubled = threadIdx.x + threadIdx.x;
  __syncthreads();
  falling += n, row += n, doubled += n;
  __syncthreads();
  v[threadIdx.x] = falling + 100 * row + 10 * doubled;
}

__device__ int read_later(const int* place) {
  __syncthreads();
  return *place;
}
__global__ void address_of_constant(int* v, int n) {
  const int own = v[threadIdx.x] + n;
  v[threadIdx.x] = read_later(&own);
}

__global__ void lone_thread_reads_own_store(int* v, int n) {
  if (threadIdx.x == 0) {
    v[0] = n;
    const int seen = v[0];
    __syncwarp(1);
    v[0] += seen;
  }
}

int main() {
  EXPECT_EACH(state_in_strided_loop, state_in_strided_loop_of(t, size));
  EXPECT_EACH(jumps_in_strided_loop, 3 * t + (t < 3 ? 3 : 1) * size);
  EXPECT_EACH(return_in_strided_loop, t == 2 ? 2 : -1);
  EXPECT_EACH(divergent_break, t + 100 * (t < 50 ? t : 50));
  EXPECT_EACH(divergent_continue, t + (t < 5 ? 500 - 100 * t : 0));
  EXPECT_EACH(modified_parameter, t % 2 ? 19 : 11);
  EXPECT_EACH(uniform_looking_effect, size + t);
  EXPECT_EACH(loaded_before_barrier, 10 * t + 1);
  EXPECT_EACH(input_changes_later, 3 * t + 110);
  EXPECT_EACH(private_address, 4 * t + 18);
  EXPECT_EACH(written_through_choice, 3 * t + 10 + t % 2 * 100);
  EXPECT_EACH(destructor_in_region, size);
  EXPECT_EACH(returned_threads, t % 3 == 0 ? -1 : t > 5 ? t : t + 200);
  EXPECT_EACH(wrapping_variable, t - 4 + (t < 4 ? 1000 : t == 4 ? 2000 : 0) + (t + 254) % 256);
  EXPECT_EACH(wrapping_guard, t + 1000 * ((t == 5 || t == 6) + 2 * (t == 3 || t == 4) +
                                          4 * (t == 5) + 8 * (t <= 1)));
  EXPECT_EACH(wrapping_elements, wrapping_elements_of(t, size));
  EXPECT_EACH(colliding_updates, size);
  EXPECT_EACH(private_table, 2 * t + 7);
  EXPECT_EACH(address_kept_by_callee, t + 5);
  EXPECT_EACH(argument_changed_by_callee, 3 * t);
  EXPECT_EACH(widened_after_conversion, t >= 3);
  EXPECT_EACH(start_read_long_before_loop, 2 * t + 6);
  EXPECT_EACH(nearly_consecutive, 19 * t + 1060);
  EXPECT_EACH(address_of_constant, t + 5);
  EXPECT_EACH(lone_thread_reads_own_store, t == 0 ? 10 : t);
  return verdict();
}

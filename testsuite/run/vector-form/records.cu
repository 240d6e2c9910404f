// Neighbouring elements that each lane loads or stores together, and loops along each lane's own row.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/each_index.cuh"

CASE(pairs, return table[2 * i] * 1000 + table[2 * i + 1] + table[2 * i - 3];)
CASE(last_of_three, return table[3 * i - 1000];)
CASE(some_of_seven, const int* own = table + 7 * (i % 512); return own[5] * 1000000LL + own[1] * 1000 + own[2];)
CASE(bytes_and_shorts, const unsigned char* bytes = (const unsigned char*)table + 3 * i;
     const short* shorts = (const short*)table + 2 * i;
     return bytes[0] + bytes[1] * 256 + bytes[2] * 65536 + (shorts[0] - shorts[1]) * (1LL << 32);)
CASE(long_fields, const long long* own = (const long long*)table + 2 * i - 1500; return own[1] - 3 * own[0];)
CASE(two_of_eight, const long long* own = (const long long*)table + 8 * (i % 256); return own[1] - 3 * own[0];)
CASE(under_a_mask, return table[i] < n ? table[2 * i] - 5 * table[2 * i + 1] : table[-2 * i];)
CASE(backwards, return table[3000 - 2 * i] * 1000 + table[3001 - 2 * i];)
CASE(indirect, const int* own = table + table[i]; return table[i + 1] < n ? own[0] + 3 * own[1] + 5 * own[2] + 7 * own[3] + 11 * own[4] : 0;)
CASE(indirect_long, const long long* own = (const long long*)table + table[i]; return own[0] - 3 * own[1];)
CASE(walks_a_row, long long sum = 0; for (int j = 0; j < n % 23; ++j) sum = 3 * sum + table[i % 100 * (n % 37) + j]; return sum;)
CASE(partner, return table[i ^ n];)

template <class T, int Count>
struct Fields {
  T values[Count];
};

// Only the fields below `Stored` change.
template <class T, int Count, int Stored>
__global__ void rotates(Fields<T, Count>* all, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const Fields<T, Count> own = all[i];
  if (int(own.values[0]) % 97 == 5) return;
  for (int field = Stored - 1; field >= 0; --field) all[i].values[field] = own.values[(field + 1) % Count] + 1;
}

template <class T, int Count, int Stored = Count>
void expect_rotated() {
  constexpr int count = 333;
  T* all;
  cudaMallocManaged(&all, (count + 1) * Count * sizeof(T));
  const auto before = [](int at) { return T(at % 120); };
  for (int at = 0; at < (count + 1) * Count; ++at) all[at] = before(at);
  rotates<T, Count, Stored><<<3, 128>>>((Fields<T, Count>*)all, count);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int at = 0; at < (count + 1) * Count; ++at) {
    const int field = at % Count, first = at - field;
    const bool changes = at < count * Count && field < Stored && int(before(first)) % 97 != 5;
    wrong += all[at] != (changes ? before(first + (field + 1) % Count) + 1 : before(at));
  }
  EXPECT(wrong == 0);
}

// The second load sees the store between the two.
__global__ void loads_after_a_store(int* pairs, int* same) {
  const int first = pairs[2 * threadIdx.x];
  same[2 * threadIdx.x + 1] = first + 1;
  pairs[2 * threadIdx.x] = 2 * pairs[2 * threadIdx.x + 1];
}

int main() {
  EXPECT_CASE(pairs, 0);
  EXPECT_CASE(last_of_three, 0);
  EXPECT_CASE(some_of_seven, 0);
  EXPECT_CASE(bytes_and_shorts, 0);
  EXPECT_CASE(long_fields, 0);
  EXPECT_CASE(two_of_eight, 0);
  EXPECT_CASE(under_a_mask, 100, 1000);
  EXPECT_CASE(backwards, 0);
  EXPECT_CASE(indirect, 100, 700, 1000);
  EXPECT_CASE(indirect_long, 0);
  EXPECT_CASE(walks_a_row, 0, 3, 8, 22);
  EXPECT_CASE(partner, 1, 24, 64, 513);
  expect_rotated<float, 2>();
  expect_rotated<double, 5>();
  expect_rotated<unsigned char, 3>();
  expect_rotated<int, 4, 3>();

  int* pairs;
  cudaMallocManaged(&pairs, 128 * sizeof(int));
  for (int at = 0; at < 128; ++at) pairs[at] = at;
  loads_after_a_store<<<1, 64>>>(pairs, pairs);
  cudaDeviceSynchronize();
  EXPECT(pairs[20] == 42 && pairs[21] == 21);
  return verdict();
}

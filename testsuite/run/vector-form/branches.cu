// Lanes that part and meet again.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/each_index.cuh"

CASE(leave_at_different_times, int steps = 0, value = table[i] + 1;
     while (value != 1 && steps < n) value = value % 2 ? 3 * value + 1 : value / 2, ++steps;
     return steps * 100000LL + value;)

// The counter is uniform within the loop, and not after it.
CASE(counter_after_break, int at = 0; for (; at < n; ++at) if (table[i + at] > 900) break; return at;)

CASE(nested_jumps, long long sum = 0; for (int outer = 0; outer < n; ++outer) {
  if (table[i + outer] < 300) continue;
  for (int inner = 0; inner < table[outer] % 7; ++inner) {
    if (table[i - inner] > 990) return -sum;
    if (table[i + inner] % 5 == 0) break;
    sum += inner * outer;
  }
  if (sum > 300) break;
} return sum;)

CASE(chooses, switch (table[i] % 5) {
  case 0: n += table[i + 1];  // Falls through.
  case 1: return n;
  case 3: n = n > 3 ? table[n] : table[-n]; break;
  default: n = i;
} return 2 * n;)

// The gangs take turns in this loop, while some of their lanes wait after it.
CASE(down_a_column, long long sum = 0;
     for (int at = i - 3000; at < table[i] && table[at] != 7; at += n) sum = sum * 3 % 1009 + table[at]; return sum;)

CASE(private_array, int counts[12] = {}; for (int at = 0; at < n; ++at) {
  if (table[i + at] % 2) ++counts[table[i - at] % 12];
  if (i % 3) counts[at % 12] += 10;
} return counts[i % 12] * 1000 + counts[n % 12];)

CASE(private_bytes, union {
  int words[4];
  unsigned char bytes[16];
} both;
     for (int at = 0; at < 4; ++at) both.words[(at + n) % 4] = table[i + at] * 77777; return both.bytes[table[i] % 16];)

CASE(one_lane, long long sum = table[i]; if (i == n) for (int at = 0; at < table[i]; ++at) sum += table[i + at]; return sum;)

// Each round lets one lane out, and they meet afterwards.
CASE(one_lane_a_round, for (int at = 0; at < n; ++at) if (i == at) return table[i] + table[2 * at]; return 0;)

int main() {
  EXPECT_CASE(leave_at_different_times, 60);
  EXPECT_CASE(counter_after_break, 14, 0);
  EXPECT_CASE(nested_jumps, 40);
  EXPECT_CASE(chooses, 2, 9);
  EXPECT_CASE(down_a_column, 100);
  EXPECT_CASE(private_array, 30);
  EXPECT_CASE(private_bytes, 3);
  EXPECT_CASE(one_lane, 77, 0);
  EXPECT_CASE(one_lane_a_round, 700);
  return verdict();
}

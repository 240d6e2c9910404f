// Buffers, views, checked copies and the cache. Every check holds on every back end.
#include <kp/kp.hpp>

#include <array>
#include <vector>

#include "expect.hpp"
#include "gate.hpp"

struct add_up : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc&, kp::View<const int> values, int* total) const {
    for (const int value : values) *total += value;
  }
};

struct number_cells : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc& acc, kp::PitchedView<int> cells) const {
    const uint3 at = acc.thread();
    cells(at.x, at.y, at.z) = static_cast<int>(100 * at.z + 10 * at.y + at.x);
  }
};

bool is_invalid(kp::Error status) {
  return status == kp::error_invalid_value && kp::get_last_error() == status;
}

void typed_copies() {
  const kp::Queue queue;
  const auto device = kp::make_device_buffer<int[]>(queue, 6);
  const auto pageable = kp::make_host_buffer<int[6]>();
  const std::vector<int> six = {1, 2, 3, 4, 5, 6};
  std::array<int, 4> four = {};
  int table[2][3] = {};
  EXPECT(kp::memcpy(queue, device, six) == kp::success && kp::memcpy(table, device) == kp::success);
  EXPECT(table[0][0] == 1 && table[1][2] == 6);
  EXPECT(kp::memset(queue, device.view(1, 2), 0xff) == kp::success);
  EXPECT(kp::memcpy(device.view(3), six.data(), 1) == kp::success);
  EXPECT(kp::memcpy(four, device, 4) == kp::success && four == std::array{1, -1, -1, 1});
  EXPECT(kp::memcpy(queue, pageable, device) == kp::success);
  EXPECT(kp::memset(queue, pageable, 0, 5) == kp::success && pageable[4] == 0 && pageable[5] == 6);

  EXPECT(is_invalid(kp::memcpy(four, device)) && is_invalid(kp::memcpy(device, four, 5)));
  EXPECT(is_invalid(kp::memset(device, 0, 7)) && is_invalid(kp::memset(device.view(4, 3), 0)));
  EXPECT(is_invalid(kp::memset(device.view(7), 0)) && is_invalid(kp::memset(device, 0, SIZE_MAX)));
  EXPECT(four[3] == 1 && kp::memcpy(four, kp::Buffer<int>()) == kp::success);
}

void pitched_memory() {
  const kp::Queue queue;
  auto made = kp::make_device_buffer<int[]>(queue, 5, 4, 3);
  const auto cells = std::move(made);
  EXPECT(cells.pitch() % 256 == 0 && cells.width() == 5 && cells.depth() == 3);
  kp::launch(queue, kp::make_workdiv(1, {5, 4, 3}), number_cells{}, cells);
  kp::memset(queue, cells.view({2, 2, 2}, {1, 1, 1}), 0);
  std::array<int, 8> part = {};
  const auto packed = kp::make_view(part.data(), {2, 2, 2});
  EXPECT(kp::memcpy(packed, cells.view({1, 2, 1}, {2, 2, 2})) == kp::success);
  EXPECT(part == std::array{121, 122, 131, 132, 221, 0, 231, 232});

  const auto plane = kp::make_host_buffer<int[]>(queue, 5, 4);
  kp::memcpy(queue, plane, cells.view({0, 0, 2}, {5, 4, 1}));
  EXPECT(kp::wait(queue) == kp::success && plane(4, 3) == 234);
  EXPECT(is_invalid(kp::memcpy(plane, cells)));
  EXPECT(is_invalid(kp::memset(cells.view({4, 0, 0}, {2, 1, 1}), 0)));
  EXPECT(kp::make_device_buffer<int[]>(queue, SIZE_MAX / 8, 4).status() ==
         kp::error_memory_allocation);
  kp::get_last_error();
}

void pageable_memory_is_free_on_return() {
  const kp::Queue queue;
  const auto device = kp::make_device_buffer<int[]>(queue, 3);
  const auto pinned = kp::make_host_buffer<int[]>(queue, 1);
  std::vector<int> values = {1, 2}, back(3);
  Gate gate(queue);
  kp::memcpy(queue, device, values);
  values = {8, 9};
  // Pinned memory is read only when the copy's turn comes.
  pinned[0] = 0;
  kp::memcpy(queue, device.view(2), pinned);
  pinned[0] = 3;
  gate.open();
  EXPECT(kp::memcpy(queue, back, device) == kp::success && back == std::vector{1, 2, 3});
}

void sum_then_destroy(kp::QueueHandle queue, kp::Buffer<int> values, int value, int* total) {
  kp::memcpy(queue, values, std::vector<int>(values.size(), value));
  kp::launch(queue, kp::make_workdiv(1, 1), add_up{}, values, total);
}

void buffers_outlive_their_work() {
  kp::Queue queue, other;
  const auto totals = kp::make_host_buffer<int[]>(queue, 2);
  kp::memset(totals, 0);
  sum_then_destroy(other, kp::make_managed_buffer<int[]>(queue, 100), 1, &totals[0]);
  EXPECT(totals[0] == 100);

  Gate gate(queue);
  auto first = kp::make_device_buffer<int[]>(kp::cached(queue), 100);
  const int* const block = first.data();
  sum_then_destroy(queue, std::move(first), 2, &totals[0]);
  // Only the same queue may have the block while work uses it.
  auto foreign = kp::make_device_buffer<int[]>(kp::cached(other), 100);
  auto second = kp::make_device_buffer<int[]>(kp::cached(queue), 99);
  EXPECT(foreign.data() != block && second.data() == block);
  kp::launch(queue, kp::make_workdiv(1, 1), add_up{}, second, &totals[1]);
  const int* const pinned = kp::make_host_buffer<int>(kp::cached(queue)).data();
  EXPECT(kp::make_host_buffer<int>(kp::cached(queue)).data() != pinned);

  queue.reset();
  second.reset();
  kp::trim_memory_cache();
  const auto third = kp::make_device_buffer<int[]>(kp::cached(other), 100);
  EXPECT(third.data() != block);
  gate.open();
  EXPECT(kp::synchronize_device() == kp::success && totals[0] == 300 && totals[1] == 198);
  EXPECT(kp::make_device_buffer<int[]>(kp::cached(other), 100).data() == block);
}

void limit_and_statistics() {
  const kp::Queue queue;
  kp::synchronize_device();
  kp::trim_memory_cache();
  const kp::MemoryCacheStatistics before = kp::get_memory_cache_statistics();
  EXPECT(before.held_bytes == 0 && kp::get_memory_cache_limit() == 1 << 30);
  for (int round = 0; round < 3; ++round) {
    const auto small = kp::make_device_buffer<char[]>(kp::cached(queue), 1000);
    const auto large = kp::make_device_buffer<char[]>(kp::cached(queue), 1 << 20);
    EXPECT(kp::get_memory_cache_statistics().live_bytes == 1000 + (1 << 20));
  }
  const kp::MemoryCacheStatistics after = kp::get_memory_cache_statistics();
  EXPECT(after.misses - before.misses == 2 && after.hits - before.hits == 4);
  EXPECT(after.live_bytes == 0 && after.cached_bytes == 1024 + (1 << 20));
  EXPECT(after.peak_live_bytes == 1000 + (1 << 20) && after.peak_held_bytes == after.held_bytes);
  kp::wait(queue);
  kp::set_memory_cache_limit(4096);
  EXPECT(kp::get_memory_cache_statistics().cached_bytes == 1024);

  // An allocation that fails empties the cache before it gives up.
  EXPECT(kp::make_device_buffer<char[]>(queue, SIZE_MAX / 4).status() ==
         kp::error_memory_allocation);
  EXPECT(kp::get_memory_cache_statistics().held_bytes == 0);
  kp::get_last_error();
}

int main() {
  typed_copies();
  pitched_memory();
  pageable_memory_is_free_on_return();
  buffers_outlive_their_work();
  limit_and_statistics();
  EXPECT(kp::get_last_error() == kp::success);
  return verdict();
}

// The algorithms against the standard library's, and their futures.
#include <kp/kp.hpp>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

#include <kp/algorithm.hpp>
#include <kp/scan.hpp>
#include <kp/sort.hpp>

#include "expect.hpp"

constexpr int n = 10007;

void test_values(kp::QueueHandle queue) {
  auto a = kp::make_managed_buffer<int[n]>(queue), b = kp::make_managed_buffer<int[n]>(queue);
  const kp::View<int> view = a;
  const auto equals = [](const auto& got, const std::vector<int>& wanted) {
    return std::equal(got.begin(), got.end(), wanted.begin());
  };
  std::vector<int> values(n), wanted(n);
  for (int i = 0; i < n; ++i) values[i] = i * 7919 % 1000 + 1;

  kp::for_each_index(kp::on(queue).chunk(33).queued(), n,
                     [=] KP_FN_ACC(size_t i) { view[i] = i * 7919 % 1000; });
  EXPECT(kp::for_each(queue, a, [] KP_FN_ACC(int& value) { ++value; }) == kp::success);
  EXPECT(equals(a, values));

  const int sum = std::accumulate(values.begin(), values.end(), 5);
  for (const size_t chunk : {0, 1, 7}) EXPECT(kp::reduce(kp::on(queue).chunk(chunk), a, 5) == sum);
  EXPECT(kp::reduce(queue, a.view(0, 0), 5) == 5);

  kp::inclusive_scan(queue, a, b);
  std::inclusive_scan(values.begin(), values.end(), wanted.begin());
  EXPECT(equals(b, wanted));
  kp::copy(queue, a, b);
  kp::exclusive_scan(queue, b, b, 3);
  std::exclusive_scan(values.begin(), values.end(), wanted.begin(), 3);
  EXPECT(equals(b, wanted));

  // Only a stable sort has one right answer under this order.
  kp::sort(queue, a, [] KP_FN_ACC(int left, int right) { return left / 10 > right / 10; });
  std::stable_sort(values.begin(), values.end(),
                   [](int left, int right) { return left / 10 > right / 10; });
  EXPECT(equals(a, values));

  EXPECT(kp::copy(queue, a, b.view(1)) == kp::error_invalid_value);
  EXPECT(kp::get_last_error() == kp::error_invalid_value);
  EXPECT(kp::fill(queue, a.view(n, 2), 0) == kp::error_invalid_value);
  kp::get_last_error();
}

void test_futures(kp::QueueHandle queue) {
  auto a = kp::make_device_buffer<int[n]>(queue);
  std::atomic<bool> is_open{false};
  kp::enqueue(queue, [&] {
    while (!is_open) std::this_thread::yield();
  });
  const auto later = kp::on(queue).async();
  const kp::Future<> filled = kp::fill(later, a, 2);
  const kp::Future<int> sum = filled.then([&] { return kp::reduce(later, a, 0); });
  const kp::Future<double> half = sum.then([](int value) { return value / 2.0; });
  EXPECT(!filled.is_ready() && !half.is_ready());
  is_open = true;
  EXPECT(half.get() == n && sum.get() == 2 * n && filled.is_ready() && half.is_ready());

  const auto from_gone_queue = [&] {
    const kp::Queue gone;
    return kp::reduce(kp::on(gone).async(), a, 1);
  };
  EXPECT(from_gone_queue().get() == 2 * n + 1);

  bool ran = false;
  EXPECT(kp::copy(later, a, a.view(1)).then([&] { ran = true; }).wait() == kp::error_invalid_value);
  EXPECT(!ran);
  kp::get_last_error();
  try {
    sum.then([](int) { throw std::range_error("passed on"); }).get();
  } catch (const std::range_error&) {
    ran = true;
  }
  EXPECT(ran);
}

int main() {
  kp::Queue queue;
  test_values(queue);
  test_futures(queue);
  EXPECT(kp::get_last_error() == kp::success);
  return verdict();
}

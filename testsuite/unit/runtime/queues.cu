// Devices, queues, events and host tasks. Every check holds on every back end.
#include <kp/kp.hpp>

#include <atomic>
#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

#include "expect.hpp"
#include "gate.hpp"

struct append_digit : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc& acc, int* number, int digit) const {
    if (acc.global().x == 0) *number = *number * 10 + digit;
  }
};

struct await_flag {
  KP_FN_ACC void operator()(const kp::Acc&, const volatile int* flag) const {
    while (kp::yielding(*flag == 0)) {
    }
  }
};

void append(kp::QueueHandle queue, int* number, int digit) {
  kp::launch(queue, kp::make_workdiv(4, 1), append_digit{}, number, digit);
}

kp::Buffer<int> pinned_zero() {
  auto number = kp::make_host_buffer<int>(nullptr);
  *number = 0;
  return number;
}

void devices() {
  EXPECT(kp::devices().size() > 0 && kp::current_device() == kp::devices()[0]);
  for (const kp::Device device : kp::devices()) {
    EXPECT(*device.name() && device.free_memory() > 0);
    EXPECT(device.free_memory() <= device.total_memory());
    std::thread([&] {
      EXPECT(device.make_current() == kp::success && kp::current_device() == device);
    }).join();
    EXPECT(kp::current_device().index() == 0 && kp::Queue(device).device() == device);
  }
  const kp::Device absent(static_cast<int>(kp::devices().size()));
  EXPECT(kp::Queue(absent).status() == kp::error_invalid_device && !*absent.name());
  EXPECT(kp::get_last_error() == kp::error_invalid_device);
}

void work_waits_its_turn() {
  const auto number = pinned_zero();
  const kp::Queue first, second, third;
  const kp::Event start, reached;
  kp::enqueue(first, start);
  Gate gate(first);
  append(first, number.data(), 1);
  kp::enqueue(first, reached);
  kp::wait(second, reached);
  append(second, number.data(), 2);
  kp::enqueue(second, [&] { *number = *number * 10 + 3; });
  kp::wait(third, second);
  append(third, number.data(), 4);

  float milliseconds = 0;
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT(!kp::is_done(first) && !kp::is_done(reached) && !kp::is_done(third) && *number == 0);
  EXPECT(kp::query_queue(second) == kp::error_not_ready);
  EXPECT(kp::get_elapsed_time(&milliseconds, start, reached) == kp::error_not_ready);
  EXPECT(kp::get_last_error() == kp::success);
  gate.open();
  EXPECT(kp::wait(third) == kp::success && *number == 1234 && kp::is_done(first));
  EXPECT(kp::elapsed_milliseconds(start, reached) > 0);

  const kp::Event unrecorded;
  EXPECT(kp::is_done(unrecorded) && kp::wait(first, unrecorded) == kp::success);
  EXPECT(std::isnan(kp::elapsed_milliseconds(start, unrecorded)));
  EXPECT(kp::get_last_error() == kp::error_invalid_resource_handle);
}

void a_wait_keeps_the_record_that_it_saw() {
  const auto number = pinned_zero();
  const kp::Queue gated, waiting, idle;
  kp::Event event;
  Gate gate(gated);
  append(gated, number.data(), 1);
  kp::enqueue(gated, event);
  kp::wait(waiting, event);
  append(waiting, number.data(), 2);
  kp::enqueue(idle, event);
  EXPECT(kp::wait(event) == kp::success && event.reset() == kp::success && !kp::is_done(waiting));
  gate.open();
  EXPECT(kp::wait(waiting) == kp::success && *number == 12);
}

void the_default_queue_takes_turns() {
  const auto number = pinned_zero(), apart = pinned_zero();
  const kp::Queue before, after, independent(kp::queue_non_blocking);
  Gate gate(before);
  append(before, number.data(), 1);
  append(nullptr, number.data(), 2);
  append(after, number.data(), 3);
  append(kp::per_thread_queue, apart.data(), 2);
  append(independent, apart.data(), 1);
  EXPECT(kp::wait(independent) == kp::success && *apart == 1 && *number == 0);
  EXPECT(!kp::is_done(kp::default_queue()));
  gate.open();
  int copied = 0;
  EXPECT(kp::memcpy(&copied, number) == kp::success && copied == 123 && *apart == 12);
}

void work_runs_while_the_host_does_not_wait() {
  const kp::Queue queue;
  for (const kp::QueueHandle handle : {queue.native(), kp::default_queue()}) {
    const auto flag = pinned_zero();
    std::atomic<bool> has_run{false};
#ifdef KP_BACKEND_SYCL
    // A kernel that waits is refused there.
    kp::enqueue(handle, [&] {
      while (*static_cast<volatile int*>(flag.data()) == 0) std::this_thread::yield();
    });
#else
    kp::launch(handle, kp::make_workdiv(2, 2), await_flag{}, flag.data());
#endif
    kp::enqueue(handle, [&] { has_run = true; });
    EXPECT(!has_run);
    *static_cast<volatile int*>(flag.data()) = 1;
    while (!has_run) std::this_thread::yield();
  }
}

void blocking_queues() {
  const auto number = pinned_zero();
  const kp::Queue queue(kp::queue_blocking), other;
  unsigned flags = 0;
  EXPECT(kp::get_queue_flags(queue, &flags) == kp::success && flags == kp::queue_blocking);
  kp::enqueue(other, [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    *number = 1;
  });
  kp::wait(queue, other);
  append(queue, number.data(), 2);
  EXPECT(*number == 12);
  kp::memset(queue, number, 0);
  EXPECT(*number == 0);
  EXPECT(kp::enqueue(queue, [] { return kp::error_timeout; }) == kp::error_timeout);
  kp::get_last_error();
}

void errors_reach_the_next_wait() {
  const kp::Queue queue, other;
  const kp::Event early, late;
  bool went_on = false;
  kp::enqueue(queue, early);
  kp::enqueue(queue, [] { return kp::error_timeout; });
  kp::enqueue(queue, [&] { went_on = true; });
  kp::enqueue(queue, late);
  while (!kp::is_done(queue)) std::this_thread::yield();
  EXPECT(kp::wait(other) == kp::success && kp::wait(early) == kp::success);
  EXPECT(kp::wait(late) == kp::error_timeout && went_on && kp::wait(queue) == kp::success);

  kp::enqueue(queue, [] { throw std::runtime_error("as the test expects"); });
  EXPECT(kp::wait(queue) == kp::error_launch_failure);
  kp::enqueue(other, [] { return kp::error_timeout; });
  EXPECT(kp::wait(kp::current_device()) == kp::error_timeout);
  EXPECT(kp::get_last_error() == kp::error_timeout);
}

void ownership() {
  const auto number = pinned_zero();
  kp::Queue queue = nullptr;
  EXPECT(!queue.native() && queue.reset() == kp::success);
  queue = kp::Queue(kp::queue_non_blocking, -1);
  const kp::QueueHandle handle = queue.release();
  kp::Queue::borrow(handle);
  queue = kp::Queue::adopt(handle);
  Gate gate(queue);
  append(queue, number.data(), 7);
  // What a task owns is released for it, although a task may not call the runtime.
  const auto witness = std::make_shared<int>();
  kp::enqueue(queue, [witness, event = kp::Event(), buffer = pinned_zero()] { *buffer = 1; });
  EXPECT(queue.reset() == kp::success && witness.use_count() == 2);
  gate.open();
  EXPECT(kp::synchronize_device() == kp::success && *number == 7 && witness.use_count() == 1);
}

void reset_ends_every_handle() {
  kp::Queue queue;
  kp::Event event;
  auto buffer = kp::make_device_buffer<int[]>(kp::cached(queue), 10);
  EXPECT(kp::current_device().reset() == kp::success);
  EXPECT(kp::get_memory_cache_statistics().held_bytes == 0);
  EXPECT(buffer.reset() == kp::success && event.reset() == kp::success);
  EXPECT(queue.reset() == kp::success && kp::wait(kp::Queue()) == kp::success);
}

int main() {
  devices();
  work_waits_its_turn();
  a_wait_keeps_the_record_that_it_saw();
  the_default_queue_takes_turns();
  work_runs_while_the_host_does_not_wait();
  blocking_queues();
  errors_reach_the_next_wait();
  ownership();
  reset_ends_every_handle();
  EXPECT(kp::get_last_error() == kp::success);
  return verdict();
}

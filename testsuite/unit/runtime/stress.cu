// Eight host threads put 100,000 tasks of every kind into 16 queues. Each task folds its number
// into its queue's digest, so a lost, repeated or reordered one changes the result.
#include <kp/kp.hpp>

#include <array>
#include <mutex>
#include <random>
#include <thread>
#include <vector>

#include "expect.hpp"

constexpr int thread_count = 8, queue_count = 16, task_count = 100000;

KP_FN_HOST_ACC unsigned folded(unsigned digest, unsigned number) { return digest * 31 + number; }

// Counts the blocks that run at once, in all queues.
struct Crowd {
  int now;
  int most;
};

struct fold_value : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc& acc, unsigned* digest, unsigned number,
                            Crowd* crowd) const {
    kp::atomic_max(&crowd->most, kp::atomic_add(&crowd->now, 1) + 1);
    if (acc.block().x == acc.grid_size().x - 1) *digest = folded(*digest, number);
    kp::atomic_add(&crowd->now, -1);
  }
};

struct fold_stored : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc&, unsigned* digest, const unsigned* number) const {
    *digest = folded(*digest, *number);
  }
};

struct fold_after_barrier {
  KP_FN_ACC void operator()(const kp::Acc& acc, unsigned* digest, unsigned number) const {
    const int arrived = kp::sync_block_threads_count(acc, 1);
    if (acc.thread().x == 1) *digest = folded(*digest, number * arrived / 2);
  }
};

// The lock gives the threads' tasks an order that the test knows.
struct Line {
  std::mutex mutex;
  kp::Queue queue = nullptr;
  kp::Buffer<unsigned> digest = kp::make_host_buffer<unsigned>(nullptr);
  unsigned expected = 0;
};

std::array<Line, queue_count>& lines() {
  static std::array<Line, queue_count> all;
  return all;
}

// Folds in another queue, between two waits.
void fold_elsewhere(Line& line, kp::QueueHandle other, unsigned number, Crowd* crowd) {
  EXPECT(kp::wait(other, line.queue) == kp::success);
  kp::launch(other, kp::make_workdiv(1, 1), fold_value{}, line.digest.data(), number, crowd);
  EXPECT(kp::wait(line.queue, other) == kp::success);
}

void add_task(Line& line, unsigned number, unsigned choice, Crowd* crowd) {
  const kp::WorkDiv single = kp::make_workdiv(1, 1);
  unsigned* const digest = line.digest.data();
  const unsigned kind = choice % 64;
  if (kind < 20) {
    kp::launch(line.queue, kp::make_workdiv(kind < 4 ? 5 : 1, 1), fold_value{}, digest, number,
               crowd);
  } else if (kind < 36) {
    kp::enqueue(line.queue, [=] { *digest = folded(*digest, number); });
  } else if (kind < 52) {
    const auto stored = kp::make_device_buffer<unsigned>(kp::cached(line.queue));
    kp::memset(line.queue, stored, 0);
    kp::memcpy(line.queue, stored, &number);
    kp::launch(line.queue, single, fold_stored{}, digest, stored.data());
  } else if (kind < 56) {
    kp::launch(line.queue, kp::make_workdiv(1, 2), fold_after_barrier{}, digest, number);
  } else {
    const kp::QueueHandle other = lines()[choice / 64 % queue_count].queue;
    fold_elsewhere(line, kind == 63 ? kp::default_queue() : other, number, crowd);
  }
  line.expected = folded(line.expected, number);
}

void produce(unsigned seed, Crowd* crowd) {
  std::mt19937 random(seed);
  for (int task = 0; task < task_count / thread_count; ++task) {
    Line& line = lines()[random() % queue_count];
    const std::lock_guard lock(line.mutex);
    add_task(line, random() >> 2, random(), crowd);
    if (random() % 64 == 0) kp::is_done(line.queue);
    if (random() % 64 == 0)
      EXPECT(kp::wait(line.queue) == kp::success && *line.digest == line.expected);
  }
  EXPECT(kp::get_last_error() == kp::success);
}

int main() {
  kp::set_thread_count(3);
  const auto crowd = kp::make_host_buffer<Crowd>(nullptr);
  *crowd = {};
  for (int index = 0; index < queue_count; ++index) {
    lines()[index].queue = kp::Queue(index % 2 ? kp::queue_non_blocking : 0, -(index % 3));
    *lines()[index].digest = 0;
  }
  std::vector<std::thread> threads;
  threads.reserve(thread_count);
  for (int seed = 0; seed < thread_count; ++seed) threads.emplace_back(produce, seed, crowd.data());
  for (std::thread& thread : threads) thread.join();

  EXPECT(kp::synchronize_device() == kp::success);
  for (const Line& line : lines()) EXPECT(*line.digest == line.expected && line.expected != 0);
  EXPECT(crowd->now == 0 && (!KP_ON_CPU || crowd->most <= kp::get_thread_count()));
  EXPECT(kp::get_memory_cache_statistics().live_bytes == 0);
  return verdict();
}

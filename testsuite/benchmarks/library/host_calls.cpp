// Prints the nanoseconds that one of each of the runtime's frequent host calls takes.
#include <kp/kp.hpp>

#include <algorithm>
#include <chrono>

namespace {

constexpr int calls_a_pass = 1000;

struct do_nothing : kp::Vectorizable {
  KP_FN_ACC void operator()(const kp::Acc&) const {}
};

template <class Call>
void print_best(const char* name, int passes, Call call) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
  for (int pass = 0; pass < passes; ++pass) {
    const Clock::time_point start = Clock::now();
    for (int index = 0; index < calls_a_pass; ++index) call();
    kp::synchronize_device();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  printf("%s %f\n", name, best.count() / calls_a_pass);
}

}  // namespace

int main(int argc, char** argv) {
  const int passes = argc > 1 ? static_cast<int>(strtol(argv[1], nullptr, 10)) : 30;
  const kp::Queue queue;
  const auto launch = [](kp::QueueHandle in) {
    kp::launch(in, kp::make_workdiv(64, 256), do_nothing{});
  };
  const auto allocate = [&] { kp::make_device_buffer<float[]>(kp::cached(queue), 1 << 20); };
  print_best("launch-in-default-queue", passes, [&] { launch(kp::default_queue()); });
  print_best("launch-in-queue", passes, [&] { launch(queue); });
  print_best("launch-and-wait", passes, [&] {
    launch(queue);
    kp::wait(queue);
  });
  print_best("host-task", passes, [&] { kp::enqueue(queue, [] {}); });
  print_best("cached-buffer", passes, allocate);
  print_best("cached-buffer-in-busy-queue", passes, [&, calls = 0]() mutable {
    if (calls++ % calls_a_pass == 0) launch(queue);
    allocate();
  });
  return kp::get_last_error() != kp::success || kp::get_memory_cache_statistics().misses != 1;
}

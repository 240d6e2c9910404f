// A region over a part of a block runs only that part's threads, also through a plain Block.
// ALSO: round-trip
#include <kp/kp.hpp>

KP_FN_ACC void add(const kp::Block& threads, int* out, int amount) {
  kp::for_each_thread(threads, [&](const kp::Acc& acc) { out[acc.thread().x] += amount; });
}

struct parts : kp::BlockForm {
  KP_FN_ACC void operator()(const kp::Block& block, int* out) const {
    const auto is_odd = kp::from_indices([](const kp::Acc& acc) { return acc.thread().x % 2 == 1; });
    const auto is_high = kp::from_indices([](const kp::Acc& acc) { return acc.thread().x >= 2; });
    const kp::Threads odd = kp::threads_where(block, is_odd);
    kp::for_each_thread(odd, [&](const kp::Acc& acc) { out[acc.thread().x] += 1; });
    add(kp::threads_unless(block, is_odd), out, 10);
    add(kp::threads_where(odd, is_high), out, 100);
  }
};

int main() {
  int* out;
  kp::malloc_managed(&out, 4 * sizeof(int));
  kp::memset(out, 0, 4 * sizeof(int));
  kp::launch(kp::default_queue(), kp::make_workdiv(1, 4), parts{}, out);
  kp::synchronize_device();
  puts(out[0] == 10 && out[1] == 1 && out[2] == 10 && out[3] == 101 ? "PASS" : "FAIL");
}

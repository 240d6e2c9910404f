// The smallest program: a lambda as a kernel.
#include <kp/core.hpp>

int main() {
  kp::Queue queue;
  kp::launch(queue, kp::make_workdiv(2, 3), [] KP_FN_ACC(const kp::Acc& acc) {
    kp::printf("Hello from thread %u of block %u, which is %u in the grid\n", acc.thread().x,
               acc.block().x, acc.global().x);
  });
  return kp::wait(queue) != kp::success;
}

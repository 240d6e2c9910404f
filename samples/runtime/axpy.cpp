// y = a * x + y, with buffers, a work division that is chosen for us, and a task.
#include <kp/core.hpp>
#include <kp/range.hpp>

#include <vector>

struct Axpy : kp::NeverWaits {
  KP_FN_ACC void operator()(const kp::Acc& acc, int a, kp::View<const int> x,
                            kp::View<int> y) const {
    kp::for_each_element_in_grid(acc, y.size(), [&](size_t i) { y[i] += a * x[i]; });
  }
};

int main() {
  const int n = 100003;
  std::vector<int> x(n), y(n, 7);
  for (int i = 0; i < n; ++i) x[i] = i;

  kp::Queue queue;
  auto device_x = kp::make_device_buffer<int[]>(queue, n);
  auto device_y = kp::make_device_buffer<int[]>(queue, n);
  kp::memcpy(queue, device_x, x);
  kp::memcpy(queue, device_y, y);

  const int elements_per_thread = 4;
  const auto task = kp::create_task_kernel(kp::make_workdiv_for(n, elements_per_thread), Axpy{}, 3,
                                           device_x, device_y);
  kp::enqueue(queue, task);
  kp::enqueue(queue, task);
  kp::memcpy(queue, y, device_y);
  kp::wait(queue);

  int wrong = 0;
  for (int i = 0; i < n; ++i) wrong += y[i] != 6 * i + 7;
  printf("%d of %d elements are wrong\n", wrong, n);
  return wrong != 0;
}

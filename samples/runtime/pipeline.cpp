// Three queues upload, work on and download batches at the same time. Two slots of device memory
// take turns, and events say when each may be used.
#include <kp/core.hpp>
#include <kp/host_task.hpp>

struct Square : kp::Vectorizable {
  KP_FN_ACC void operator()(const kp::Acc& acc, kp::View<double> values) const {
    const unsigned i = acc.global().x;
    if (i < values.size()) values[i] *= values[i];
  }
};

int main() {
  const size_t batches = 16, size = 10000, n = batches * size;
  kp::Queue upload(kp::queue_non_blocking), work(kp::queue_non_blocking),
      download(kp::queue_non_blocking);
  auto input = kp::make_host_buffer<double[]>(upload, n);
  auto output = kp::make_host_buffer<double[]>(download, n);
  auto slots = kp::make_device_buffer<double[]>(work, 2 * size);
  for (size_t i = 0; i < n; ++i) input[i] = i;

  kp::Event is_free[2];
  size_t right = 0;
  for (size_t batch = 0; batch < batches; ++batch) {
    const kp::View<double> slot = slots.view(batch % 2 * size, size);
    const kp::View<double> result = output.view(batch * size, size);

    kp::wait(upload, is_free[batch % 2]);
    kp::memcpy(upload, slot, input.view(batch * size, size));

    kp::wait(work, upload);
    kp::launch(work, kp::make_workdiv_for(size), Square{}, slot);

    kp::wait(download, work);
    kp::memcpy(download, result, slot);
    kp::enqueue(download, is_free[batch % 2]);
    kp::enqueue(download, [&right, result, first = batch * size] {
      for (size_t i = 0; i < result.size(); ++i) right += result[i] == (first + i) * (first + i);
    });
  }
  kp::wait(download);

  printf("%zu of %zu squares are right\n", right, n);
  return right != n;
}

// The STREAM operations and a dot product as algorithms, which end in a future.
#include <kp/algorithm.hpp>
#include <kp/core.hpp>

int main() {
  const size_t n = 1 << 20;
  const double scalar = 3;
  kp::Queue queue;
  auto a = kp::make_device_buffer<double[]>(queue, n);
  auto b = kp::make_device_buffer<double[]>(queue, n);
  auto c = kp::make_device_buffer<double[]>(queue, n);

  // The queue keeps these in order, so the host need not wait between them.
  const auto queued = kp::on(queue).chunk(8192).queued();
  kp::fill(queued, a, 1.0);
  kp::copy(queued, a, c);
  kp::transform(queued, c, b, [=] KP_FN_ACC(double x) { return scalar * x; });
  kp::transform(queued, a, b, c, std::plus<>());
  kp::transform(queued, b, c, a, [=] KP_FN_ACC(double x, double y) { return x + scalar * y; });
  const auto mean =
      kp::transform_reduce(kp::on(queue).async(), a, b, 0.0, std::plus<>(), std::multiplies<>())
          .then([=](double dot) { return dot / n; });

  // b = 3, c = 1 + 3, and a = 3 + 3 * 4.
  printf("the mean of a * b is %g\n", mean.get());
  return mean.get() != 15 * 3;
}

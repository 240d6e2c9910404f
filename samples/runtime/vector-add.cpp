// Adds sin^2(i) to cos^2(i), which must give 1. The kernel is a lambda with a mark.
#include <kp/kp.hpp>
#include <kp/task.hpp>

int main() {
  const unsigned n = 100000;
  kp::Queue queue;
  auto a = kp::make_managed_buffer<double[]>(queue, n);
  auto b = kp::make_managed_buffer<double[]>(queue, n);
  auto c = kp::make_managed_buffer<double[]>(queue, n);
  for (unsigned i = 0; i < n; ++i) {
    a[i] = sin(i) * sin(i);
    b[i] = cos(i) * cos(i);
    c[i] = 0;
  }

  const auto add = [n] KP_FN_ACC(const kp::Acc& acc, const double* a, const double* b, double* c) {
    const unsigned i = acc.global().x;
    if (i < n) c[i] = a[i] + b[i];
  };
  kp::launch(queue, kp::make_workdiv_for(n), kp::marked<kp::Vectorizable>(add), a.data(), b.data(),
             c.data());
  kp::wait(queue);

  double worst = 0;
  for (const double sum : c) worst = fmax(worst, fabs(sum - 1));
  printf("the largest error is %g\n", worst);
  return !(worst < 1e-12);
}

// A file with one kernel. one_loop.cpp is the same in plain OpenMP.
#include <kp/core.hpp>

#include <iostream>
#include <vector>

struct Axpy : kp::Vectorizable {
  KP_FN_ACC void operator()(const kp::Acc& acc, int n, float a, const float* x, float* y) const {
    const int i = acc.global().x;
    if (i < n) y[i] += a * x[i];
  }
};

int main(int argc, char**) {
  const int n = 1000 * argc;
  std::vector<float> x(n, 1), y(n, 2);
  const kp::QueueHandle queue = kp::default_queue();
  const auto device_x = kp::make_device_buffer<float[]>(queue, n);
  const auto device_y = kp::make_device_buffer<float[]>(queue, n);
  kp::memcpy(device_x, x);
  kp::memcpy(device_y, y);
  kp::launch(queue, kp::make_workdiv_for(n), Axpy{}, n, 3.0f, device_x.data(), device_y.data());
  kp::memcpy(y, device_y);
  std::cout << y[n - 1] << '\n';
}

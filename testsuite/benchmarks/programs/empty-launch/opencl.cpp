#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void do_nothing() {}
)";

int main() {
  bench::OpenCl device(source);

  bench::Timer timer;
  while (timer.next()) {
    for (int i = 0; i < launches; ++i) device.launch("do_nothing", blocks, threads);
    device.finish();
  }

  return bench::report(timer, true, launches);
}

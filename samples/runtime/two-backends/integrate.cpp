// This file is compiled once for each back end.
#include <kp/block_scan.hpp>
#include <kp/kp.hpp>
#include <kp/range.hpp>

#include "integrate.hpp"

namespace KP_BACKEND_NAMESPACE {

struct Midpoints {
  KP_FN_ACC void operator()(const kp::Acc& acc, int steps, double* area) const {
    double mine = 0;
    kp::for_each_element_in_grid(acc, steps, [&](int step) {
      const double x = (step + 0.5) / steps;
      mine += 4 / (1 + x * x) / steps;
    });
    const double total = kp::block_reduce(acc, mine);
    if (acc.thread().x == 0) kp::atomic_add(area, total);
  }
};

double integrate_here(int steps) {
  kp::Queue queue;
  auto area = kp::make_managed_buffer<double>(queue);
  *area = 0;
  kp::launch(queue, kp::make_workdiv_for(steps, 64), Midpoints{}, steps, area.data());
  kp::wait(queue);
  return *area;
}

KP_ADD_VARIANT(integrate, integrate_here);

}  // namespace KP_BACKEND_NAMESPACE

// Estimates pi from the share of random points that fall in a circle. Each point has a stream of
// its own, so the count does not depend on the work division.
#include <kp/block_scan.hpp>
#include <kp/kp.hpp>
#include <kp/random.hpp>
#include <kp/range.hpp>

struct CountInside : kp::BlockForm {
  KP_FN_ACC void operator()(const kp::Block& block, int points, int* inside) const {
    kp::per_thread<int> hits(block, 0);
    kp::for_each_element_in_grid(block, points, kp::with(hits),
                                 [](const kp::Acc&, int point, int& hits) {
                                   kp::Random random(2024, point);
                                   const float x = random.uniform(), y = random.uniform();
                                   hits += x * x + y * y <= 1;
                                 });
    const int total = kp::block_reduce(block, hits);
    kp::on_first_thread(block, [&](const kp::Acc&) { kp::atomic_add(inside, total); });
  }
};

int main() {
  const int points = 1 << 20;
  kp::Queue queue;
  auto inside = kp::make_managed_buffer<int>(queue);
  *inside = 0;
  kp::launch(queue, kp::make_workdiv_for(points, 16), CountInside{}, points, inside.data());
  kp::wait(queue);

  const double pi = 4.0 * *inside / points;
  printf("pi is about %.4f\n", pi);
  // The estimate's standard deviation is 0.0016.
  return !(fabs(pi - M_PI) < 0.008);
}

// STREAM through the runtime's algorithms and in hand-written OpenMP. The two take turns on the
// same arrays, and each operation's best time counts.
#include <kp/kp.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

#include <kp/algorithm.hpp>

namespace {

constexpr size_t n = size_t{1} << 23;
constexpr double scalar = 0.4;

// Processor time is the steadier of the two on a busy machine.
struct Best {
  void time(const std::function<void()>& work) {
    const clock_t used = ::clock();
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start;
    elapsed = std::min(elapsed, passed.count());
    processor = std::min(processor, static_cast<double>(::clock() - used) / CLOCKS_PER_SEC);
  }

  double elapsed = 1e9, processor = 1e9;
};

struct Operation {
  const char* name;
  std::function<void()> by_hand, by_algorithm;
  Best best[2] = {};
};

template <class Body>
void parallel_for(Body body) {
#pragma omp parallel for simd firstprivate(body)
  for (size_t i = 0; i < n; ++i) body(i);
}

double dot_by_hand(const double* a, const double* b) {
  double sum = 0;
#pragma omp parallel for simd firstprivate(a, b) reduction(+ : sum)
  for (size_t i = 0; i < n; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace

int main(int argc, char** argv) {
  const long rounds = argc > 1 ? strtol(argv[1], nullptr, 10) : 30;
  const kp::QueueHandle queue = kp::default_queue();
  const auto memory = kp::make_managed_buffer<double[]>(queue, 3 * n);
  const kp::View<double> va = memory.view(0, n), vb = memory.view(n, n), vc = memory.view(2 * n, n);
  double *a = va.data(), *b = vb.data(), *c = vc.data(), dots[2] = {};
  parallel_for([=](size_t i) { a[i] = 0.1, b[i] = 0.2, c[i] = 0; });

  const auto scale = [](double x) { return scalar * x; };
  const auto triad = [](double x, double y) { return x + scalar * y; };
  std::vector<Operation> operations = {
      {"copy", [&] { parallel_for([=](size_t i) { c[i] = a[i]; }); },
       [&] { kp::copy(queue, va, vc); }},
      {"scale", [&] { parallel_for([=](size_t i) { b[i] = scalar * c[i]; }); },
       [&] { kp::transform(queue, vc, vb, scale); }},
      {"add", [&] { parallel_for([=](size_t i) { c[i] = a[i] + b[i]; }); },
       [&] { kp::transform(queue, va, vb, vc, std::plus<>()); }},
      {"triad", [&] { parallel_for([=](size_t i) { a[i] = b[i] + scalar * c[i]; }); },
       [&] { kp::transform(queue, vb, vc, va, triad); }},
      {"dot", [&] { dots[0] = dot_by_hand(a, b); },
       [&] {
         dots[1] = kp::transform_reduce(queue, va, vb, 0.0, std::plus<>(), std::multiplies<>());
       }}};

  // Whole passes alternate, so that each side finds the caches as it left them, and the values
  // come out right only if both sides do their work.
  double value_a = 0.1, value_b = 0;
  for (long pass = 0; pass < 2 * rounds; ++pass) {
    const bool is_algorithm = pass % 2 != 0;
    for (Operation& operation : operations)
      operation.best[is_algorithm].time(is_algorithm ? operation.by_algorithm : operation.by_hand);
    value_b = scalar * value_a;
    value_a = value_b + scalar * (value_a + value_b);
  }

  const auto is_near = [](double got, double wanted) { return fabs(got / wanted - 1) < 1e-8; };
  if (!std::all_of(a, a + n, [&](double got) { return is_near(got, value_a); }) ||
      !is_near(dots[1], value_a * value_b * n)) {
    puts("the result is wrong");
    return 1;
  }
  for (const Operation& operation : operations) {
    const auto& [by_hand, by_algorithm] = operation.best;
    printf("%s %g %g\n", operation.name, by_algorithm.elapsed / by_hand.elapsed,
           by_algorithm.processor / by_hand.processor);
  }
}

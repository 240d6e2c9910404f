#include "problem.hpp"
#include "timer.hpp"

void do_nothing() {
#pragma omp parallel
  {
    // Compilers remove a region that is really empty.
    asm volatile("");
  }
}

int main() {
  bench::Timer timer;
  while (timer.next())
    for (int i = 0; i < launches; ++i) do_nothing();

  return bench::report(timer, true, launches);
}

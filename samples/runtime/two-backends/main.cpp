// Runs the back end that is named on the command line, or else each that this machine can run.
#include <cmath>
#include <cstdio>

#include "integrate.hpp"

int main(int argc, char** argv) {
  auto variants = integrate.available();
  if (argc > 1) {
    const auto* named = integrate.find(argv[1]);
    if (!named) {
      std::fprintf(stderr, "this program or machine has no back end '%s'\n", argv[1]);
      return 2;
    }
    variants = {*named};
  }
  int failures = 0;
  for (const auto& variant : variants) {
    const double pi = variant.function(100000);
    const bool is_right = std::fabs(pi - M_PI) < 1e-9;
    std::printf("%s: %.9f%s\n", variant.backend, pi, is_right ? "" : " is wrong");
    failures += !is_right;
  }
  return failures;
}

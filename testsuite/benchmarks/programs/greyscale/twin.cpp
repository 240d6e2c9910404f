#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void to_grey(unsigned char* grey, const unsigned char* image, long count) {
#pragma omp parallel for simd firstprivate(grey, image)
  for (long i = 0; i < count; ++i)
    grey[i] = static_cast<unsigned char>(red * image[3 * i] + green * image[3 * i + 1] +
                                         blue * image[3 * i + 2]);
}

int main() {
  bench::Array<unsigned char> grey(pixels);
  bench::Array<unsigned char> image(colours);
  fill(image);

  bench::Timer timer;
  while (timer.next()) to_grey(grey, image, pixels);

  return bench::report(timer, check(grey, image));
}

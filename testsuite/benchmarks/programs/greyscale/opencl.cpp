#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void to_grey(global uchar* grey, global const uchar* image, int width, int height,
                    float red, float green, float blue) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  int i = y * width + x;
  grey[i] = red * image[3 * i] + green * image[3 * i + 1] + blue * image[3 * i + 2];
}
)";

int main() {
  bench::OpenCl device(source);
  auto* grey = device.allocate<unsigned char>(pixels);
  auto* image = device.allocate<unsigned char>(colours);
  fill(image);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("to_grey", {side / 16, side / 16}, {16, 16}, grey, image, side, side, red, green,
                  blue);
    device.finish();
  }

  return bench::report(timer, check(grey, image));
}

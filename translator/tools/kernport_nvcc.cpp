#include "nvcc/driver.h"

int main(int argc, char** argv) {
  return kernport::nvcc::run({argv + 1, argv + argc}, kernport::find_resources(argv[0]));
}

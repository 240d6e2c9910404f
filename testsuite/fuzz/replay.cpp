// Stands in for libFuzzer: runs a target once on each file that is named.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size);

int main(int count, char** paths) {
  static uint8_t bytes[1 << 20];
  for (int i = 1; i < count; ++i) {
    std::FILE* file = std::fopen(paths[i], "rb");
    if (!file) {
      std::perror(paths[i]);
      return EXIT_FAILURE;
    }
    const size_t size = std::fread(bytes, 1, sizeof bytes, file);
    std::fclose(file);
    LLVMFuzzerTestOneInput(bytes, size);
  }
}

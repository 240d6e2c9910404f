// What the fuzz targets share. Each defines test_input(), and includes this once.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace kernport {

void test_input(llvm::StringRef input);

inline void expect(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", property);
  std::abort();
}

}  // namespace kernport

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  kernport::test_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
}

// LLVM's library is not instrumented, so it would not lift the poison from its allocators' memory.
// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer looks for this name.
extern "C" const char* __asan_default_options() { return "allow_user_poisoning=0"; }

// The input is read both as a CMake file and as a Makefile.
#include "output/build_files/port_cmake.h"
#include "output/build_files/port_makefile.h"
#include "project/makefile.h"
#include "scratch_folder.h"

namespace kernport {
namespace {

using llvm::StringRef;

bool only_adds(StringRef before, StringRef after) {
  for (const char letter : after) before.consume_front({&letter, 1});
  return before.empty();
}

void test_cmake(StringRef input, BuildFileContext context) {
  context.has_shared_libraries = adds_shared_library(input);
  const std::string ported = port_cmake(input, true, context);
  if (input.contains("CUDA") || input.contains("-std=")) return;
  expect(only_adds(input, ported), "a CMake file that needs no edit only gains lines");
  expect(port_cmake(input, false, context) == input, "such a module stays as it is");
}

void test_makefile(StringRef input, const BuildFileContext& context) {
  const std::string ported = port_makefile(input, context);
  expect(port_makefile(ported, context) == ported, "a Makefile is ported only once");
  if (input.contains("nvcc") || input.contains("-l") || input.contains("-std=")) return;
  expect(only_adds(input, ported), "a Makefile that needs no edit only gains lines");
}

}  // namespace

void test_input(StringRef input) {
  static const RuleSet rules = llvm::cantFail(RuleSet::load(KERNPORT_RULES, "kp", {}));
  const BuildTemplates cmake(rules, "output.own-cmake", RuntimeSource::copy),
      make(rules, "output.own-makefile", RuntimeSource::copy);
  test_cmake(input, {cmake, "run time", true, true, true});
  test_makefile(input, {make, "run time", true, true, true});

  // The reader would follow an include line out of the folder.
  static const ScratchFolder folder;
  if (!input.contains("include")) read_makefile(folder.write("Makefile", input));
}

}  // namespace kernport

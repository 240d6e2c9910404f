#include "project/flags.h"

#include <gtest/gtest.h>

namespace kernport {
namespace {

using Words = std::vector<std::string>;
using Paths = std::vector<fs::path>;

Flags flags_of(const Words& words) { return llvm::cantFail(parse_flags(words, "/base")).flags; }

TEST(FlagsTest, AValueIsJoinedOrSeparate) {
  EXPECT_EQ(flags_of({"-Ia", "-I", "b", "-I=c", "--include-path=/d", "-I../e"}).include_dirs,
            (Paths{"/base/a", "/base/b", "/base/c", "/d", "/e"}));
}

TEST(FlagsTest, MacrosKeepTheirOrderAndText) {
  EXPECT_EQ(flags_of({"-DA", "-U", "A", "--define-macro", "B=x == 1"}).macros,
            (Words{"-DA", "-UA", "-DB=x == 1"}));
}

TEST(FlagsTest, LongNamesAreNotTakenForShortOnes) {
  const Flags flags = flags_of({"-lineinfo", "-include", "a.h", "-isystem", "s", "-lz"});
  EXPECT_EQ(flags.libraries, Words{"z"});
  EXPECT_EQ(flags.forced_includes, Paths{"/base/a.h"});
  EXPECT_EQ(flags.system_include_dirs, Paths{"/base/s"});
}

TEST(FlagsTest, InstalledHeadersAreTheSystems) {
  const Flags flags = flags_of({"-I/usr/include/", "-I/usr/lib/mpi/include", "-I/usr/library"});
  EXPECT_EQ(flags.include_dirs, Paths{"/usr/library"});
  EXPECT_EQ(flags.system_include_dirs, Paths{"/usr/lib/mpi/include"});
}

TEST(FlagsTest, HostCompilerOptionsAreRead) {
  const Flags flags = flags_of({"-Xcompiler", "-fopenmp,-DA"});
  EXPECT_TRUE(flags.openmp);
  EXPECT_EQ(flags.macros, Words{"-DA"});
}

TEST(FlagsTest, TheToolkitsLibrariesAreDropped) {
  EXPECT_EQ(flags_of({"-lcudart", "-lcuda", "-lz"}).libraries, Words{"z"});
}

TEST(FlagsTest, TheLastChoiceWins) {
  const Flags flags = flags_of({"-std=c++17", "--std", "c++20", "-rdc=true", "-rdc=false"});
  EXPECT_EQ(flags.standard, "c++20");
  EXPECT_FALSE(flags.separable);
}

TEST(FlagsTest, AnIgnoredOptionStillTakesItsValue) {
  const Words words = {"-gencode", "arch=compute_80,code=sm_80", "-arch", "sm_80", "--novel"};
  EXPECT_EQ(llvm::cantFail(parse_flags(words, "/base")).unknown, Words{"--novel"});
}

TEST(FlagsTest, AMissingValueIsAnError) {
  const std::string message = llvm::toString(parse_flags(Words{"-I"}, "/base").takeError());
  EXPECT_NE(message.find("'-I' needs a value"), std::string::npos) << message;
}

TEST(FlagsTest, TheExtensionGivesTheLanguage) {
  EXPECT_EQ(language_of("a.cu"), Language::cuda);
  EXPECT_EQ(language_of("a.c"), Language::c);
  EXPECT_EQ(language_of("a.C"), Language::cxx);
  EXPECT_EQ(language_of("a.cuh"), std::nullopt);
}

}  // namespace
}  // namespace kernport

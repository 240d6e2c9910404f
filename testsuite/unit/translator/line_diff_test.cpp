#include "edit/line_diff.h"

#include <gtest/gtest.h>

#include <random>

namespace kernport {
namespace {

using Lines = std::vector<llvm::StringRef>;

TEST(LineDiffTest, LinesKeepTheirEnds) {
  EXPECT_EQ(split_lines("a\r\n\nb"), (Lines{"a\r\n", "\n", "b"}));
  EXPECT_TRUE(split_lines("").empty());
}

TEST(LineDiffTest, EqualTextsHaveNoChanges) {
  EXPECT_TRUE(diff_lines(Lines{"a", "a", "b"}, Lines{"a", "a", "b"}).empty());
}

TEST(LineDiffTest, AnUnchangedLineSeparatesChanges) {
  const auto changes = diff_lines(Lines{"a", "same", "b"}, Lines{"x", "y", "same"});
  ASSERT_EQ(changes.size(), 2U);
  const auto bounds = [](LineChange c) {
    return std::vector<size_t>{c.old_begin, c.old_end, c.new_begin, c.new_end};
  };
  EXPECT_EQ(bounds(changes[0]), (std::vector<size_t>{0, 1, 0, 2}));
  EXPECT_EQ(bounds(changes[1]), (std::vector<size_t>{2, 3, 3, 3}));
}

TEST(LineDiffTest, ApplyingTheChangesGivesTheNewText) {
  const Lines words = {"a", "b", "c", "d", "e", "f", "}", "}", ""};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  const auto some_lines = [&] {
    Lines lines(random() % 12);
    for (llvm::StringRef& line : lines) line = words[random() % words.size()];
    return lines;
  };
  for (int round = 0; round < 2000; ++round) {
    const Lines before = some_lines(), after = some_lines();
    Lines patched;
    size_t done = 0;
    for (const LineChange& change : diff_lines(before, after)) {
      ASSERT_LE(done, change.old_begin);
      patched.insert(patched.end(), before.begin() + done, before.begin() + change.old_begin);
      patched.insert(patched.end(), after.begin() + change.new_begin,
                     after.begin() + change.new_end);
      done = change.old_end;
    }
    patched.insert(patched.end(), before.begin() + done, before.end());
    ASSERT_EQ(patched, after) << "round " << round;
  }
}

}  // namespace
}  // namespace kernport

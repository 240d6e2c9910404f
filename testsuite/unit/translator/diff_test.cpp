#include <gtest/gtest.h>

#include <random>

#include "edit/line_diff.h"
#include "output/review/unified_diff.h"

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

// Reads a patch strictly: each hunk must stand at its stated lines, on both sides.
class Patcher {
 public:
  Patcher(const std::string& before, llvm::StringRef patch)
      : before_(split_lines(before)), patch_(patch.substr(patch.find("\n@@ ")).substr(1)) {}

  void apply() {
    while (!patch_.empty() && !testing::Test::HasFailure()) apply_hunk();
    keep_until(before_.size());
  }

  std::string after;
  LineCounts counts;

 private:
  struct Range {
    size_t begin = 0, count = 0;
  };

  Range take_range(llvm::StringRef lead) {
    Range range;
    EXPECT_TRUE(patch_.consume_front(lead) && !patch_.consumeInteger(10, range.begin) &&
                patch_.consume_front(",") && !patch_.consumeInteger(10, range.count));
    range.begin -= range.count > 0;
    return range;
  }

  void keep_until(size_t line) {
    ASSERT_TRUE(done_ <= line && line <= before_.size());
    while (done_ < line) after += before_[done_++];
  }

  void apply_hunk() {
    Range old = take_range("@@ -"), fresh = take_range(" +");
    ASSERT_TRUE(patch_.consume_front(" @@\n"));
    ASSERT_TRUE(done_ == 0 || old.begin > done_) << "hunks that touch are one hunk";
    keep_until(old.begin);
    ASSERT_EQ(split_lines(after).size(), fresh.begin);
    std::string signs;
    while (old.count + fresh.count > 0) {
      ASSERT_FALSE(patch_.empty());
      const char sign = signs.append(patch_.take_front()).back();
      llvm::StringRef line = patch_.slice(1, patch_.find('\n') + 1);
      patch_ = patch_.substr(line.size() + 1);
      if (patch_.consume_front("\\ No newline at end of file\n")) line = line.drop_back();
      if (sign != '+') {
        ASSERT_TRUE(old.count > 0 && done_ < before_.size() && before_[done_] == line);
        --old.count;
        ++done_;
      }
      if (sign != '-') {
        ASSERT_GT(fresh.count--, 0U);
        after += line;
      }
      counts.added += sign == '+';
      counts.removed += sign == '-';
    }
    const size_t lead = signs.find_first_not_of(' ');
    const size_t trail = signs.size() - 1 - signs.find_last_not_of(' ');
    EXPECT_TRUE(lead == 3 || (lead < 3 && old.begin == 0)) << signs;
    EXPECT_TRUE(trail == 3 || (trail < 3 && done_ == before_.size())) << signs;
  }

  Lines before_;
  llvm::StringRef patch_;
  size_t done_ = 0;
};

TEST(UnifiedDiffTest, ThePatchTurnsAnyTextIntoAnyOther) {
  // Among them are lines that look like a patch's own.
  const Lines usual = {"}\n",
                       "\n",
                       "\r\n",
                       "caf\xE9\r\n",
                       "@@ -1,1 +1,1 @@\n",
                       "-- a/x\n",
                       "++ b/x\n",
                       "no end ",
                       "\\ No newline at end of file\n"};
  for (unsigned seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    const auto some_line = [&] {
      return random() % 2 ? usual[random() % usual.size()].str()
                          : std::to_string(random() % 100) + "\n";
    };
    TranslatedFile file{"a.cu", "a.cu"};
    const unsigned rarity = 3 + random() % 30;
    for (unsigned count = random() % 40; count > 0; --count) {
      const std::string line = some_line();
      const unsigned fate = random() % rarity;
      if (fate != 0) file.before += line;
      if (fate != 1) file.after += fate == 2 ? some_line() : line;
    }
    std::string patch;
    llvm::raw_string_ostream out(patch);
    print_diff(file, {}, out);

    Patcher patcher(file.before, patch);
    patcher.apply();
    EXPECT_EQ(patcher.after, file.after) << patch;
    EXPECT_EQ(patcher.counts.added, count_changed_lines(file).added);
    EXPECT_EQ(patcher.counts.removed, count_changed_lines(file).removed);
  }
}

}  // namespace
}  // namespace kernport

#include "edit/alignment.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {
namespace {

using Lines = llvm::ArrayRef<llvm::StringRef>;
using Pairs = std::vector<std::pair<size_t, size_t>>;

constexpr size_t largest_table = 250'000;

// The rising pairs with the highest total score. None, where finding them would take too long.
Pairs best_pairs(size_t rows, size_t columns, llvm::function_ref<int(size_t, size_t)> score) {
  if (rows * columns > largest_table) return {};
  std::vector<std::vector<int>> best(rows + 1, std::vector<int>(columns + 1));
  for (size_t i = rows; i-- > 0;)
    for (size_t j = columns; j-- > 0;)
      best[i][j] = std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + score(i, j)});
  Pairs pairs;
  for (size_t i = 0, j = 0; i < rows && j < columns;) {
    if (const int gain = score(i, j); gain > 0 && best[i][j] == best[i + 1][j + 1] + gain)
      pairs.emplace_back(i++, j++);
    else
      ++(best[i][j] == best[i + 1][j] ? i : j);
  }
  return pairs;
}

bool is_letter(char c) { return llvm::isAlnum(c) || c == '_' || !llvm::isASCII(c); }

// Each word takes the space that follows it.
std::vector<Word> split_words(llvm::StringRef line) {
  std::vector<Word> words;
  while (!line.empty()) {
    const size_t length = std::max<size_t>(1, line.take_while(is_letter).size());
    words.push_back({line.drop_back(line.drop_front(length).ltrim().size())});
    line = line.drop_front(words.back().text.size());
  }
  return words;
}

using Trigrams = std::vector<unsigned>;

// Each run of three characters in each line, without spaces, sorted.
std::vector<Trigrams> trigrams_of(Lines lines) {
  std::vector<Trigrams> all;
  for (const llvm::StringRef line : lines) {
    Trigrams& trigrams = all.emplace_back();
    unsigned last = 0;
    for (const char c : line)
      if (!llvm::isSpace(c))
        trigrams.push_back(last = (last << 8 | static_cast<unsigned char>(c)) & 0xFFFFFF);
    llvm::sort(trigrams);
  }
  return all;
}

// In percent, or 0 if it is little. Blank lines pair up only where nothing else does.
int likeness(const Trigrams& a, const Trigrams& b) {
  constexpr int least = 20;
  if (a.empty() || b.empty()) return a.empty() && b.empty();
  Trigrams common;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
  const int percent = static_cast<int>(200 * common.size() / (a.size() + b.size()));
  return percent < least ? 0 : percent;
}

// Blank lines that happen to be equal are no evidence of what belongs together.
std::vector<LineChange> changes_across_blank_lines(Lines before, Lines after) {
  std::vector<LineChange> changes;
  for (const LineChange& change : diff_lines(before, after)) {
    const auto is_blank = [](llvm::StringRef line) { return line.trim().empty(); };
    if (changes.empty() || !std::all_of(before.begin() + changes.back().old_end,
                                        before.begin() + change.old_begin, is_blank))
      changes.push_back(change);
    changes.back().old_end = change.old_end;
    changes.back().new_end = change.new_end;
  }
  return changes;
}

}  // namespace

std::vector<AlignedRow> align_lines(Lines before, Lines after) {
  std::vector<AlignedRow> rows;
  size_t i = 0, j = 0;
  const auto fill_to = [&](size_t old_end, size_t new_end) {
    while (i < old_end || j < new_end) {
      AlignedRow& row = rows.emplace_back();
      row.is_changed = i == old_end || j == new_end || before[i] != after[j];
      if (i < old_end) row.old_line = i++;
      if (j < new_end) row.new_line = j++;
    }
  };
  for (const auto& [old_begin, old_end, new_begin, new_end] :
       changes_across_blank_lines(before, after)) {
    fill_to(old_begin, new_begin);
    const auto old_lines = trigrams_of(before.slice(i, old_end - i)),
               new_lines = trigrams_of(after.slice(j, new_end - j));
    const auto score = [&](size_t a, size_t b) { return likeness(old_lines[a], new_lines[b]); };
    for (const auto& [a, b] : best_pairs(old_lines.size(), new_lines.size(), score)) {
      fill_to(old_begin + a, new_begin + b);
      fill_to(i + 1, j + 1);
    }
    fill_to(old_end, new_end);
  }
  fill_to(before.size(), after.size());
  return rows;
}

std::pair<std::vector<Word>, std::vector<Word>> compare_words(llvm::StringRef before,
                                                              llvm::StringRef after) {
  std::vector<Word> a = split_words(before), b = split_words(after);
  const auto score = [&](size_t i, size_t j) {
    const llvm::StringRef word = a[i].text.rtrim();
    return word == b[j].text.rtrim() ? static_cast<int>(word.size()) + 1 : 0;
  };
  for (const auto& [i, j] : best_pairs(a.size(), b.size(), score))
    a[i].is_changed = b[j].is_changed = false;
  return {std::move(a), std::move(b)};
}

}  // namespace kernport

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

std::vector<std::vector<llvm::StringRef>> sorted_words(Lines lines) {
  std::vector<std::vector<llvm::StringRef>> all;
  for (const llvm::StringRef line : lines) {
    auto& words = all.emplace_back();
    for (const Word& word : split_words(line.ltrim())) words.push_back(word.text.rtrim());
    llvm::sort(words);
  }
  return all;
}

// The share of the letters of two lines that are in words of both, in percent; 0 if that is few.
int likeness(Lines a, Lines b) {
  constexpr int least = 20;
  std::vector<llvm::StringRef> common;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
  const auto letters = [](Lines words) {
    size_t count = 0;
    for (const llvm::StringRef word : words) count += word.size();
    return count;
  };
  const size_t all = letters(a) + letters(b);
  const int percent = all == 0 ? least : static_cast<int>(200 * letters(common) / all);
  return percent < least ? 0 : percent;
}

}  // namespace

std::vector<AlignedRow> align_lines(Lines before, Lines after) {
  std::vector<AlignedRow> rows;
  size_t i = 0, j = 0;
  const auto fill_to = [&](size_t old_end, size_t new_end, bool is_changed) {
    while (i < old_end || j < new_end) {
      AlignedRow& row = rows.emplace_back(AlignedRow{.is_changed = is_changed});
      if (i < old_end) row.old_line = i++;
      if (j < new_end) row.new_line = j++;
    }
  };
  for (const auto& [old_begin, old_end, new_begin, new_end] : diff_lines(before, after)) {
    fill_to(old_begin, new_begin, false);
    const auto old_words = sorted_words(before.slice(i, old_end - i)),
               new_words = sorted_words(after.slice(j, new_end - j));
    const auto score = [&](size_t a, size_t b) { return likeness(old_words[a], new_words[b]); };
    for (const auto& [a, b] : best_pairs(old_words.size(), new_words.size(), score)) {
      fill_to(old_begin + a, new_begin + b, true);
      fill_to(i + 1, j + 1, true);
    }
    fill_to(old_end, new_end, true);
  }
  fill_to(before.size(), after.size(), false);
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

#include "edit/line_diff.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

using Lines = llvm::ArrayRef<llvm::StringRef>;

// The pairs of equal lines to cut a range at: the longest rising run among the lines that occur
// once on each side. This is patience diff, which does not pair up stray braces and blank lines.
std::vector<std::pair<size_t, size_t>> anchors(Lines before, Lines after, LineChange range) {
  struct Count {
    size_t old_count = 0, new_count = 0, new_line = 0;
  };
  llvm::DenseMap<llvm::StringRef, Count> counts;
  for (size_t i = range.old_begin; i < range.old_end; ++i) ++counts[before[i]].old_count;
  for (size_t i = range.new_begin; i < range.new_end; ++i) {
    Count& count = counts[after[i]];
    ++count.new_count;
    count.new_line = i;
  }
  struct Link {
    size_t old_line, new_line;
    ptrdiff_t previous;
  };
  std::vector<Link> links;
  std::vector<ptrdiff_t> run_ends;
  for (size_t i = range.old_begin; i < range.old_end; ++i) {
    const Count& count = counts[before[i]];
    if (count.old_count != 1 || count.new_count != 1) continue;
    const size_t length =
        llvm::partition_point(run_ends,
                              [&](ptrdiff_t end) { return links[end].new_line < count.new_line; }) -
        run_ends.begin();
    links.push_back({i, count.new_line, length == 0 ? -1 : run_ends[length - 1]});
    run_ends.resize(std::max(run_ends.size(), length + 1));
    run_ends[length] = static_cast<ptrdiff_t>(links.size()) - 1;
  }
  std::vector<std::pair<size_t, size_t>> pairs;
  for (ptrdiff_t i = run_ends.empty() ? -1 : run_ends.back(); i >= 0; i = links[i].previous)
    pairs.emplace_back(links[i].old_line, links[i].new_line);
  std::reverse(pairs.begin(), pairs.end());
  return pairs;
}

void diff(Lines before, Lines after, LineChange range, std::vector<LineChange>& changes) {
  auto& [old_begin, old_end, new_begin, new_end] = range;
  while (old_begin < old_end && new_begin < new_end && before[old_begin] == after[new_begin])
    ++old_begin, ++new_begin;
  while (old_begin < old_end && new_begin < new_end && before[old_end - 1] == after[new_end - 1])
    --old_end, --new_end;
  if (old_begin == old_end && new_begin == new_end) return;
  const auto pairs = anchors(before, after, range);
  if (pairs.empty()) return changes.push_back(range);
  for (const auto& [old_line, new_line] : pairs) {
    diff(before, after, {old_begin, old_line, new_begin, new_line}, changes);
    old_begin = old_line + 1;
    new_begin = new_line + 1;
  }
  diff(before, after, range, changes);
}

}  // namespace

std::vector<llvm::StringRef> split_lines(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(std::min(text.find('\n'), text.size() - 1) + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

std::vector<LineChange> diff_lines(Lines before, Lines after) {
  std::vector<LineChange> changes;
  diff(before, after, {0, before.size(), 0, after.size()}, changes);
  return changes;
}

}  // namespace kernport

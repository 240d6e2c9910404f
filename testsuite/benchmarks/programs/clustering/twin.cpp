#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// One core has the whole module, so a single union-find sweep replaces the GPU's iteration.
// A parent never comes after its child.
int label_module(int* parents, const unsigned short* columns, const unsigned short* rows,
                 int hits) {
  const auto root = [=](int i) {
    while (parents[i] != i) i = parents[i];
    return i;
  };
  std::iota(parents, parents + hits, 0);
  for (int i = 0; i < hits; ++i)
    for (int j = i + 1; j < hits && columns[j] <= columns[i] + 1; ++j)
      if (std::abs(rows[j] - rows[i]) <= 1) {
        const int mine = root(i), theirs = root(j);
        parents[std::max(mine, theirs)] = std::min(mine, theirs);
      }
  int clusters = 0;
  for (int i = 0; i < hits; ++i) {
    parents[i] = parents[parents[i]];
    clusters += parents[i] == i;
  }
  return clusters;
}

void find_clusters(int* labels, int* counts, const int* starts, const unsigned short* columns,
                   const unsigned short* rows) {
#pragma omp parallel for schedule(dynamic, 16)
  for (int module = 0; module < modules; ++module) {
    const int first = starts[module];
    counts[module] =
        label_module(labels + first, columns + first, rows + first, starts[module + 1] - first);
  }
}

int main() {
  bench::Array<int> starts(modules + 1), counts(modules), labels(capacity);
  bench::Array<unsigned short> columns(capacity), rows(capacity);
  fill(starts, columns, rows);

  bench::Timer timer;
  while (timer.next()) find_clusters(labels, counts, starts, columns, rows);

  return bench::report(timer, check(labels, counts, starts, columns, rows));
}

// Groups the touching hits of a pixel detector, with one block a module. A module's hits are sorted
// by column, then row. A hit's label is the index, within the module, of its cluster's first hit.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "data.hpp"

constexpr int modules = 2000;
constexpr int module_columns = 416;
constexpr int module_rows = 160;
constexpr int max_hits = 1024;
constexpr int capacity = modules * max_hits;
constexpr int threads = 256;

// Of a pixel's eight neighbours, four come after it.
constexpr int max_links = 4;

// Tracks leave short random walks, and some modules see many more than others.
inline void fill(int* starts, unsigned short* columns, unsigned short* rows) {
  constexpr int longest_walk = 8;
  bench::Random random;
  int hit = 0;
  for (int module = 0; module < modules; ++module) {
    std::set<std::pair<int, int>> pixels;
    for (int track = random.integer(8, max_hits / longest_walk); track > 0; --track) {
      int column = random.integer(0, module_columns - 1);
      int row = random.integer(0, module_rows - 1);
      for (int step = random.integer(1, longest_walk); step > 0; --step) {
        pixels.emplace(column, row);
        column = std::clamp(column + random.integer(-1, 1), 0, module_columns - 1);
        row = std::clamp(row + random.integer(-1, 1), 0, module_rows - 1);
      }
    }
    starts[module] = hit;
    for (const auto& pixel : pixels) {
      columns[hit] = pixel.first;
      rows[hit++] = pixel.second;
    }
  }
  starts[modules] = hit;
}

// The reference: a flood fill on a picture of one module, with an empty border.
class Picture {
 public:
  static int pixel(int column, int row) { return (column + 1) * pitch + row + 1; }

  int& operator[](int pixel) { return labels_[pixel]; }

  void flood(int pixel, int label) {
    if (labels_[pixel] != unlabelled) return;
    labels_[pixel] = label;
    for (int column = -1; column <= 1; ++column)
      for (int row = -1; row <= 1; ++row) flood(pixel + column * pitch + row, label);
  }

  static constexpr int unlabelled = -1;

 private:
  static constexpr int pitch = module_rows + 2;
  std::vector<int> labels_ = std::vector<int>((module_columns + 2) * pitch);
};

inline bool check(const int* labels, const int* counts, const int* starts,
                  const unsigned short* columns, const unsigned short* rows) {
  Picture picture;
  for (int module = 0; module < modules; ++module) {
    const int first = starts[module], end = starts[module + 1];
    for (int hit = first; hit < end; ++hit)
      picture[Picture::pixel(columns[hit], rows[hit])] = Picture::unlabelled;
    int clusters = 0;
    for (int hit = first; hit < end; ++hit) {
      const int pixel = Picture::pixel(columns[hit], rows[hit]);
      clusters += picture[pixel] == Picture::unlabelled;
      picture.flood(pixel, hit - first);
      if (!bench::matches(hit, labels[hit], picture[pixel])) return false;
    }
    if (!bench::matches(module, counts[module], clusters)) return false;
  }
  return true;
}

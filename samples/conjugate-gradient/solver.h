// Solves sparse, symmetric, positive definite systems by conjugate gradients.
#pragma once

#include <vector>

// Compressed sparse rows: row r holds the entries from starts[r] up to starts[r + 1].
struct Matrix {
  std::vector<int> starts, columns;
  std::vector<double> values;
};

struct Solution {
  std::vector<double> x;
  int iterations = 0;
};

// Stops when the residual has shrunk by `tolerance`, or after as many iterations as there are rows.
Solution solve(const Matrix& matrix, const std::vector<double>& right_side, double tolerance);

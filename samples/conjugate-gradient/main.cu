// Solves Poisson's equation on a square, for a right side made from a known solution.
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "solver.h"

// The five-point Laplacian, with zeros beyond the edges.
Matrix laplacian(int side) {
  Matrix matrix{{0}, {}, {}};
  const auto add = [&](int row, int column, double value) {
    if (row < 0 || row >= side || column < 0 || column >= side) return;
    matrix.columns.push_back(row * side + column);
    matrix.values.push_back(value);
  };
  for (int row = 0; row < side; ++row)
    for (int column = 0; column < side; ++column) {
      add(row - 1, column, -1);
      add(row, column - 1, -1);
      add(row, column, 4);
      add(row, column + 1, -1);
      add(row + 1, column, -1);
      matrix.starts.push_back(matrix.columns.size());
    }
  return matrix;
}

int main(int argc, char** argv) {
  const int side = argc > 1 ? atoi(argv[1]) : 48;
  if (side < 1 || side > 10000) {
    fprintf(stderr, "usage: %s [SIDE], from 1 to 10000\n", argv[0]);
    return 2;
  }
  const int rows = side * side;
  const Matrix matrix = laplacian(side);
  std::vector<double> known(rows), right_side(rows);
  for (int row = 0; row < rows; ++row) known[row] = std::sin(0.37 * row) + row % 5;
  for (int row = 0; row < rows; ++row)
    for (int entry = matrix.starts[row]; entry < matrix.starts[row + 1]; ++entry)
      right_side[row] += matrix.values[entry] * known[matrix.columns[entry]];

  const Solution solution = solve(matrix, right_side, 1e-12);
  int wrong = 0;
  for (int row = 0; row < rows; ++row) wrong += !(std::fabs(solution.x[row] - known[row]) < 1e-6);
  printf("%d unknowns, %d iterations, %d wrong\n", rows, solution.iterations, wrong);
  puts(wrong == 0 ? "PASS" : "FAIL");
  return wrong != 0;
}

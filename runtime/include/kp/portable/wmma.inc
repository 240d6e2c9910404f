// WMMA without tensor cores, inside the includer's namespace. The includer defines KP_LANE(),
// KP_SYNC_WARP() and the name KP_TO_TF32.
//
// A lane holds a small tile of the accumulator, and all the rows of A and columns of B that this
// needs, so a product exchanges nothing. CUDA leaves a fragment's layout and size unspecified.

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

template <class Use, int ShapeM, int ShapeN, int ShapeK, class T, class Layout = void>
struct fragment {
  static constexpr bool is_a = std::is_same_v<Use, matrix_a>, is_b = std::is_same_v<Use, matrix_b>;
  static constexpr int tile_rows = ShapeM * ShapeN > 64 ? 2 : 1, tile_columns = ShapeM * ShapeN / 32 / tile_rows;
  static constexpr int rows = is_b ? ShapeK : tile_rows, columns = is_a ? ShapeK : tile_columns;

  using element_type = T;
  using storage_element_type = std::conditional_t<std::is_same_v<T, precision::tf32>, float, T>;
  enum { num_elements = rows * columns, num_storage_elements = num_elements };

  // Calls `visit(element, offset)` with each element's offset in a matrix in memory. All lanes reach
  // that memory at one moment, as far as the code before and after can tell.
  template <class Self, class Visit>
  static KP_DETAIL_ON_DEVICE void in_memory(Self& self, unsigned stride, bool by_rows, Visit visit) {
    constexpr int across = ShapeN / tile_columns;
    const unsigned top = is_b ? 0 : KP_LANE() / across * tile_rows;
    const unsigned left = is_a ? 0 : KP_LANE() % across * tile_columns;
    const size_t down = by_rows ? stride : 1, right = by_rows ? 1 : stride;
    KP_SYNC_WARP();
    for (int row = 0; row < rows; ++row)
      for (int column = 0; column < columns; ++column)
        visit(self.x[row * columns + column], (top + row) * down + (left + column) * right);
    KP_SYNC_WARP();
  }

  template <class Sum>
  KP_DETAIL_ON_DEVICE Sum factor(int index) const {
    if constexpr (std::is_same_v<T, precision::tf32>) return kp_narrow::float_of(kp_narrow::bits_of(x[index]) & ~0x1fffU);
    else if constexpr (std::is_class_v<T>) return kp_narrow::wide(x[index]);
    else return x[index];
  }

  storage_element_type x[num_elements];
};

#define KP_SHAPE int ShapeM, int ShapeN, int ShapeK

template <class Use, KP_SHAPE, class T, class Layout>
KP_DETAIL_ON_DEVICE void fill_fragment(fragment<Use, ShapeM, ShapeN, ShapeK, T, Layout>& target,
                                       const typename fragment<Use, ShapeM, ShapeN, ShapeK, T, Layout>::storage_element_type& value) {
  for (auto& element : target.x) element = value;
}

template <class Use, KP_SHAPE, class T, class Layout>
KP_DETAIL_ON_DEVICE void load_matrix_sync(fragment<Use, ShapeM, ShapeN, ShapeK, T, Layout>& target,
    const typename fragment<Use, ShapeM, ShapeN, ShapeK, T, Layout>::storage_element_type* matrix, unsigned stride,
    layout_t layout = std::is_same_v<Layout, col_major> ? mem_col_major : mem_row_major) {
  target.in_memory(target, stride, layout == mem_row_major, [&](auto& element, size_t offset) { element = matrix[offset]; });
}

template <KP_SHAPE, class T>
KP_DETAIL_ON_DEVICE void store_matrix_sync(T* matrix, const fragment<accumulator, ShapeM, ShapeN, ShapeK, T>& source, unsigned stride, layout_t layout) {
  source.in_memory(source, stride, layout == mem_row_major, [&](const T& element, size_t offset) { matrix[offset] = element; });
}

// With `saturates`, an integer is clamped to its range and an infinity to the largest number.
template <KP_SHAPE, class Result, class T, class LayoutA, class LayoutB, class Addend>
KP_DETAIL_ON_DEVICE void mma_sync(fragment<accumulator, ShapeM, ShapeN, ShapeK, Result>& d, const fragment<matrix_a, ShapeM, ShapeN, ShapeK, T, LayoutA>& a,
    const fragment<matrix_b, ShapeM, ShapeN, ShapeK, T, LayoutB>& b, const fragment<accumulator, ShapeM, ShapeN, ShapeK, Addend>& c, bool saturates = false) {
  using Sum = std::conditional_t<std::is_integral_v<Result>, long long, std::conditional_t<std::is_same_v<Result, double>, double, float>>;
  using Tile = fragment<accumulator, ShapeM, ShapeN, ShapeK, Result>;
  constexpr Sum most = std::is_class_v<Result> ? 65504 : std::is_integral_v<Result> ? INT_MAX : std::numeric_limits<Sum>::max();
  constexpr Sum least = -most - std::is_integral_v<Result>;
  for (int i = 0; i < Tile::num_elements; ++i) {
    Sum sum = c.template factor<Sum>(i);
    for (int k = 0; k < ShapeK; ++k)
      sum += a.template factor<Sum>(i / Tile::columns * ShapeK + k) * b.template factor<Sum>(k * Tile::columns + i % Tile::columns);
    if (saturates) sum = sum != sum ? 0 : sum > most ? most : sum < least ? least : sum;
    d.x[i] = static_cast<Result>(sum);
  }
}

#undef KP_SHAPE

// To the nearest, and at a tie away from zero.
KP_DETAIL_ON_DEVICE float KP_TO_TF32(float value) {
  return __builtin_isfinite(value) ? kp_narrow::float_of((kp_narrow::bits_of(value) + 0x1000) & ~0x1fffU) : value;
}

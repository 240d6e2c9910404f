// The helpers of at::cuda::detail, with their names and members. Takes KP_ANYWHERE_IN_TORCH.

constexpr int most_dimensions = 25;
constexpr int usual_block_size = 1024;

template <class T>
KP_ANYWHERE_IN_TORCH constexpr T ceil_div(T count, T part) {
  return (count + part - 1) / part;
}
template <class T>
KP_ANYWHERE_IN_TORCH constexpr T round_up(T count, T part) {
  return (count + part - 1) / part * part;
}

inline int blocks_for(int64_t count, int64_t block_size = usual_block_size) {
  TORCH_CHECK(count > 0, "a launch needs at least one element, not ", count);
  const int64_t blocks = 1 + (count - 1) / block_size;
  TORCH_CHECK(blocks <= std::numeric_limits<int>::max(), "a launch of ", blocks, " blocks is too large");
  return static_cast<int>(blocks);
}

template <class T, class Index>
struct TensorInfo {
  TensorInfo() = default;
  TensorInfo(T* first, int count, const Index* given_sizes, const Index* given_strides)
      : data(first), dims(count) {
    TORCH_CHECK(count < most_dimensions, "a tensor with ", count, " dimensions has too many");
    for (int axis = 0; axis < count; ++axis)
      sizes[axis] = given_sizes[axis], strides[axis] = given_strides[axis];
  }

  void reduceDim(int axis) {
    TORCH_CHECK(0 <= axis && axis < dims, "the tensor has no dimension ", axis);
    sizes[axis] = 1;
  }
  // Drops axes of size 1 and joins those that are contiguous, but for `kept`, whose new number it gives.
  int collapseDims(int kept = -1) {
    TORCH_CHECK(-1 <= kept && kept < dims, "the tensor has no dimension ", kept);
    int count = 0, new_kept = -1;
    for (int axis = 0; axis < dims; ++axis) {
      if (axis != kept && sizes[axis] == 1) continue;
      const bool joins = axis != kept && count - 1 != new_kept &&
                         strides[count - 1] == sizes[axis] * strides[axis];
      if (axis == kept) new_kept = count;
      if (joins) sizes[count - 1] *= sizes[axis];
      else sizes[count++] = sizes[axis];
      strides[count - 1] = strides[axis];
    }
    if (count == 0 || (count == 1 && sizes[0] == 1)) {
      dims = 1, sizes[0] = strides[0] = 1;
      return 0;
    }
    dims = count;
    return new_kept;
  }
  KP_ANYWHERE_IN_TORCH bool isContiguous() const { return dims == 1 && strides[0] == 1; }

  T* data = nullptr;
  Index sizes[most_dimensions], strides[most_dimensions];
  int dims = 0;
};

// With -1 for Dimensions, their number is the tensor's.
template <class T, class Index, int Dimensions>
struct IndexToOffset {
  static KP_ANYWHERE_IN_TORCH Index get(Index element, const TensorInfo<T, Index>& tensor) {
    Index offset = 0;
    for (int axis = (Dimensions < 0 ? tensor.dims : Dimensions) - 1; axis > 0; --axis) {
      offset += element % tensor.sizes[axis] * tensor.strides[axis];
      element /= tensor.sizes[axis];
    }
    return offset + element * tensor.strides[0];
  }
};

template <class T, class Index>
TensorInfo<T, Index> getTensorInfo(const at::TensorBase& tensor) {
  const std::vector<Index> sizes(tensor.sizes().begin(), tensor.sizes().end()),
      strides(tensor.strides().begin(), tensor.strides().end());
  return {tensor.data_ptr<std::remove_const_t<T>>(), static_cast<int>(tensor.dim()), sizes.data(),
          strides.data()};
}

// Whether the number of elements and every offset are below the limit.
inline bool canUse32BitIndexMath(const at::TensorBase& tensor,
                                 int64_t limit = std::numeric_limits<int32_t>::max()) {
  if (tensor.numel() == 0) return limit > 0;
  int64_t last = 0;
  for (int axis = 0; axis < tensor.dim(); ++axis)
    last += (tensor.size(axis) - 1) * tensor.stride(axis);
  return tensor.numel() < limit && last < limit;
}

#undef KP_ANYWHERE_IN_TORCH

// CUB's functors, pairs and numeric helpers, inside the includer's namespace.

#define KP_FUNCTOR(name, result)                                                      \
  struct name {                                                                       \
    template <class T, class Other>                                                       \
    KP_DETAIL_ANYWHERE auto operator()(const T& left, const Other& right) const { return result; } \
  };
KP_FUNCTOR(Sum, left + right)
KP_FUNCTOR(Difference, left - right)
KP_FUNCTOR(Division, left / right)
KP_FUNCTOR(Max, right > left ? right : left)
KP_FUNCTOR(Min, right < left ? right : left)
KP_FUNCTOR(Equality, left == right)
KP_FUNCTOR(Inequality, left != right)
// Of equal values, the one with the lower key.
KP_FUNCTOR(ArgMax, right.value > left.value || (right.value == left.value && right.key < left.key) ? right : left)
KP_FUNCTOR(ArgMin, right.value < left.value || (right.value == left.value && right.key < left.key) ? right : left)
#undef KP_FUNCTOR

template <int Length>
struct Log2 {
  static constexpr int VALUE = Length <= 1 ? 0 : 32 - __builtin_clz(Length - 1 + (Length <= 1));
};
template <int Length>
struct PowerOfTwo {
  static constexpr bool VALUE = (Length & (Length - 1)) == 0;
};
template <int Length>
struct Int2Type {
  static constexpr int VALUE = Length;
};

template <class T, class Other>
KP_DETAIL_ANYWHERE constexpr T DivideAndRoundUp(T count, Other part) {
  return static_cast<T>(count / part + (count % part != 0));
}

// CUB on CUDA has its own of these.
#ifndef KP_DETAIL_NATIVE_CUB
struct NullType {};

template <class KeyType, class ValueType>
struct KeyValuePair {
  using Key = KeyType;
  using Value = ValueType;

  KeyValuePair() = default;
  KP_DETAIL_ANYWHERE KeyValuePair(Key own_key, Value own_value) : key(own_key), value(own_value) {}
  KP_DETAIL_ANYWHERE bool operator!=(const KeyValuePair& other) const {
    return key != other.key || value != other.value;
  }

  Key key;
  Value value;
};

template <class T>
struct Uninitialized {
  KP_DETAIL_ANYWHERE T& Alias() { return *reinterpret_cast<T*>(bytes); }

  alignas(T) unsigned char bytes[sizeof(T)];
};

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS
};
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
#endif

// Where a thread's item `i` is, in each arrangement.
#define KP_ARRANGEMENT(name, position, ...)                                                  \
  template <__VA_ARGS__ class Input, class T, int Length>                                         \
  KP_DETAIL_ANYWHERE void LoadDirect##name(int thread, Input input, T (&items)[Length], int valid = 0x7fffffff) { \
    for (int i = 0; i < Length; ++i)                                                              \
      if (position < valid) items[i] = input[position];                                      \
  }                                                                                          \
  template <__VA_ARGS__ class Input, class T, int Length, class Fill>                             \
  KP_DETAIL_ANYWHERE void LoadDirect##name(int thread, Input input, T (&items)[Length], int valid, Fill fill) { \
    for (int i = 0; i < Length; ++i) items[i] = position < valid ? T(input[position]) : T(fill);  \
  }                                                                                          \
  template <__VA_ARGS__ class Output, class T, int Length>                                        \
  KP_DETAIL_ANYWHERE void StoreDirect##name(int thread, Output output, T (&items)[Length], int valid = 0x7fffffff) { \
    for (int i = 0; i < Length; ++i)                                                              \
      if (position < valid) output[position] = items[i];                                     \
  }
KP_ARRANGEMENT(Blocked, thread * Length + i, )
KP_ARRANGEMENT(Striped, thread + i * Threads, int Threads, )
KP_ARRANGEMENT(WarpStriped, thread / 32 * 32 * Length + thread % 32 + i * 32, )
#undef KP_ARRANGEMENT

template <class T>
struct DoubleBuffer {
  DoubleBuffer() = default;
  KP_DETAIL_ANYWHERE DoubleBuffer(T* current, T* alternate) : d_buffers{current, alternate} {}
  KP_DETAIL_ANYWHERE T* Current() const { return d_buffers[selector]; }
  KP_DETAIL_ANYWHERE T* Alternate() const { return d_buffers[selector ^ 1]; }

  T* d_buffers[2] = {};
  int selector = 0;
};

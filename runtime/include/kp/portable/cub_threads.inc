// What CUB has for one thread, inside the includer's namespace.

template <class Equal>
struct InequalityWrapper {
  KP_DETAIL_ANYWHERE InequalityWrapper(Equal test) : op(test) {}
  template <class T, class Other>
  KP_DETAIL_ANYWHERE bool operator()(const T& left, const Other& right) { return !op(left, right); }

  Equal op;
};
template <class To>
struct CastOp {
  template <class From>
  KP_DETAIL_ANYWHERE To operator()(const From& value) const { return (To)value; }
};
template <class Combine>
struct SwizzleScanOp {
  KP_DETAIL_ANYWHERE SwizzleScanOp(Combine combine) : op(combine) {}
  template <class T>
  KP_DETAIL_ANYWHERE T operator()(const T& left, const T& right) { return op(right, left); }

  Combine op;
};
// A key counts the segments that have begun.
template <class Combine>
struct ReduceBySegmentOp {
  ReduceBySegmentOp() = default;
  KP_DETAIL_ANYWHERE ReduceBySegmentOp(Combine combine) : op(combine) {}
  template <class Pair>
  KP_DETAIL_ANYWHERE Pair operator()(const Pair& left, const Pair& right) { return Pair(left.key + right.key, right.key ? right.value : op(left.value, right.value)); }

  Combine op;
};
template <class Combine>
struct ReduceByKeyOp {
  ReduceByKeyOp() = default;
  KP_DETAIL_ANYWHERE ReduceByKeyOp(Combine combine) : op(combine) {}
  template <class Pair>
  KP_DETAIL_ANYWHERE Pair operator()(const Pair& left, const Pair& right) { return Pair(right.key, left.key == right.key ? op(left.value, right.value) : right.value); }

  Combine op;
};

enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

// An access that passes a multiprocessor's cache by is volatile, and other hints are dropped.
template <CacheLoadModifier Hint, class Input>
KP_DETAIL_ANYWHERE auto ThreadLoad(Input input) {
  using T = std::decay_t<decltype(*input)>;
  if constexpr (std::is_pointer_v<Input> && (Hint == LOAD_CG || Hint == LOAD_CV || Hint == LOAD_VOLATILE)) {
    using Word = typename UnitWord<T>::VolatileWord;
    Word words[sizeof(T) / sizeof(Word)];
    for (unsigned at = 0; at < sizeof(T) / sizeof(Word); ++at) words[at] = reinterpret_cast<const volatile Word*>(input)[at];
    T value;
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof value);
    return value;
  } else {
    return T(*input);
  }
}
template <CacheStoreModifier Hint, class Output, class Given>
KP_DETAIL_ANYWHERE void ThreadStore(Output output, Given given) {
  if constexpr (std::is_pointer_v<Output> && (Hint == STORE_CG || Hint == STORE_WT || Hint == STORE_VOLATILE)) {
    const std::decay_t<decltype(*output)> value = given;
    using Word = typename UnitWord<std::decay_t<decltype(*output)>>::VolatileWord;
    Word words[sizeof value / sizeof(Word)];
    __builtin_memcpy(words, static_cast<const void*>(&value), sizeof value);
    for (unsigned at = 0; at < sizeof value / sizeof(Word); ++at) reinterpret_cast<volatile Word*>(output)[at] = words[at];
  } else {
    *output = given;
  }
}

template <CacheLoadModifier Hint, class T, class Offset = ptrdiff_t>
struct CacheModifiedInputIterator {
  using value_type = T;
  using reference = T;
  using pointer = T*;
  using difference_type = Offset;
  using iterator_category = std::random_access_iterator_tag;

  KP_DETAIL_ANYWHERE CacheModifiedInputIterator(const T* first) : ptr(const_cast<T*>(first)) {}
  KP_DETAIL_ANYWHERE T operator*() const { return ThreadLoad<Hint>(ptr); }
  KP_DETAIL_ANYWHERE T operator[](ptrdiff_t offset) const { return ThreadLoad<Hint>(ptr + offset); }
  KP_DETAIL_ANYWHERE CacheModifiedInputIterator operator+(ptrdiff_t offset) const { return ptr + offset; }
  KP_DETAIL_ANYWHERE CacheModifiedInputIterator operator-(ptrdiff_t offset) const { return ptr - offset; }
  KP_DETAIL_ANYWHERE CacheModifiedInputIterator& operator+=(ptrdiff_t offset) { return *this = ptr + offset; }
  KP_DETAIL_ANYWHERE CacheModifiedInputIterator& operator++() { return *this += 1; }
  KP_DETAIL_ANYWHERE CacheModifiedInputIterator operator++(int) { return ptr++; }
  KP_DETAIL_ANYWHERE Offset operator-(CacheModifiedInputIterator other) const { return ptr - other.ptr; }
  KP_DETAIL_ANYWHERE bool operator==(CacheModifiedInputIterator other) const { return ptr == other.ptr; }
  KP_DETAIL_ANYWHERE bool operator!=(CacheModifiedInputIterator other) const { return ptr != other.ptr; }

  T* ptr;
};

// The offset of the first item that is not below the value, and that of the first above it.
#define KP_SEARCH(name, is_before) \
  template <class Input, class Offset, class T> \
  KP_DETAIL_ANYWHERE Offset name(Input items, Offset count, T value) { \
    Offset low = 0; \
    while (low < count) { \
      const Offset middle = low + (count - low) / 2; \
      if (is_before) low = middle + 1; \
      else count = middle; \
    } \
    return low; \
  }
KP_SEARCH(LowerBound, items[middle] < value)
KP_SEARCH(UpperBound, !(value < items[middle]))
#undef KP_SEARCH

template <class Bits>
KP_DETAIL_ANYWHERE unsigned BFE(Bits source, unsigned start, unsigned count) {
  return start >= 8 * sizeof(Bits) ? 0 : static_cast<unsigned>(source >> start) & (count >= 32 ? ~0U : (1U << count) - 1);
}
KP_DETAIL_ANYWHERE void BFI(unsigned& result, unsigned base, unsigned field, unsigned start, unsigned count) {
  const unsigned mask = start >= 32 ? 0 : (count >= 32 ? ~0U : (1U << count) - 1) << start;
  result = (base & ~mask) | (field << start % 32 & mask);
}
KP_DETAIL_ANYWHERE unsigned SHR_ADD(unsigned value, unsigned shift, unsigned addend) { return (value >> shift) + addend; }
KP_DETAIL_ANYWHERE unsigned SHL_ADD(unsigned value, unsigned shift, unsigned addend) { return (value << shift) + addend; }
KP_DETAIL_ANYWHERE unsigned IADD3(unsigned first, unsigned second, unsigned third) { return first + second + third; }

// The lanes of one of the logical warps that a warp holds.
template <int Width, int = 0>
KP_DETAIL_ANYWHERE unsigned WarpMask(unsigned index) {
  return (~0U >> (32 - Width)) << (PowerOfTwo<Width>::VALUE && Width < 32 ? index * Width : 0);
}

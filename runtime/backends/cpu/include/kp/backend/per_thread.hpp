// On a CPU a per_thread is an array over the block. A region reaches it through a cursor, which is
// made once for each run of threads and lends each thread its value.
#pragma once

#include <kp/backend/thread_loop.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The padding keeps the arrays of a kernel out of each other's cache sets, and lets a shuffle read
// past the last warp.
inline constexpr int padded_threads = max_block_threads + 48;

template <class T>
struct Lent {
  T value;
  KP_DETAIL_FLATTEN T& get() { return value; }
};

template <class T>
struct PlainCursor {
  T* row;
  KP_DETAIL_FLATTEN Lent<T&> lend(const Acc&, int column) const { return {row[column]}; }
};

// Reads only the run's first value, and gives the others by arithmetic that the compiler can
// follow.
template <class T, int Step, bool MayWrap = true>
struct SteppingCursor {
  using Value = std::remove_const_t<T>;
  struct Copy {
    Value value, before;
    T* home;
    KP_DETAIL_FLATTEN T& get() { return value; }
    KP_DETAIL_FLATTEN ~Copy() {
      // Most regions only read it, which the compiler knows once they are inlined.
      if constexpr (!std::is_const_v<T>)
        if (!__builtin_constant_p(value == before) || value != before) *home = value;
    }
  };
  KP_DETAIL_FLATTEN Copy lend(const Acc&, int column) const {
    Value value = first;
    if constexpr (Step != 0 && (std::is_pointer_v<T> || !MayWrap))
      value += column - begin;
    else if constexpr (Step != 0)
      value = static_cast<std::make_unsigned_t<Value>>(first) + (column - begin);
    return {value, value, row + column};
  }

  T* row;
  Value first;
  int begin;
};

template <class T, class = void>
struct WordOf {
  using Type = std::conditional_t<alignof(T) == 8, unsigned long long, unsigned>;
};
template <class T>
struct WordOf<T, std::enable_if_t<std::is_arithmetic_v<decltype(T::x)>>> {
  using Type = std::remove_cv_t<decltype(T::x)>;
};
template <class T, size_t Count>
struct WordOf<T[Count]> {
  using Type = typename std::conditional_t<std::is_scalar_v<T>, Identity<T>, WordOf<T>>::Type;
};

template <class T, class Word, class Words>
struct SpreadCursor;
template <class T, class Word, size_t... Words>
struct SpreadCursor<T, Word, std::index_sequence<Words...>> {
  struct Copy {
    KP_DETAIL_FLATTEN explicit Copy(Word* first) : home(first) {
      (__builtin_memcpy(bytes() + Words * sizeof(Word), home + Words * padded_threads,
                        sizeof(Word)),
       ...);
    }
    KP_DETAIL_FLATTEN ~Copy() {
      if constexpr (!std::is_const_v<Word>)
        (__builtin_memcpy(home + Words * padded_threads, bytes() + Words * sizeof(Word),
                          sizeof(Word)),
         ...);
    }
    KP_DETAIL_FLATTEN char* bytes() { return reinterpret_cast<char*>(&value); }
    KP_DETAIL_FLATTEN T& get() { return value; }

    union {
      std::remove_const_t<T> value;
    };
    Word* home;
  };
  KP_DETAIL_FLATTEN Copy lend(const Acc&, int column) const { return Copy(row + column); }

  Word* row;
};

template <class T, class Layout>
constexpr size_t spread_words() {
  constexpr size_t most_words = 32;
  if constexpr (std::is_scalar_v<T> || !std::is_same_v<Layout, AnyValue>) {
    return 0;
  } else {
    constexpr size_t word = sizeof(typename WordOf<T>::Type);
    return sizeof(T) % word == 0 && sizeof(T) / word <= most_words ? sizeof(T) / word : 0;
  }
}

template <class T, class Layout, size_t Words = spread_words<T, Layout>()>
struct Storage {
  using Cell = typename WordOf<T>::Type;
  static constexpr size_t cells = Words * padded_threads;
  template <class Kept>
  static KP_DETAIL_FLATTEN auto cursor(Kept* row, int) {
    using Seen = std::conditional_t<std::is_const_v<Kept>, const T, T>;
    return SpreadCursor<Seen, Kept, std::make_index_sequence<Words>>{row};
  }
};
template <class T, class Layout>
struct Storage<T, Layout, 0> {
  using Cell = T;
  static constexpr size_t cells = padded_threads;
  template <class Kept>
  static KP_DETAIL_FLATTEN auto cursor(Kept* row, int) {
    return PlainCursor<Kept>{row};
  }
};
template <class T, int Step>
struct Storage<T, Stepping<Step>, 0> {
  using Cell = T;
  static constexpr size_t cells = padded_threads;
  template <class Kept>
  static KP_DETAIL_FLATTEN auto cursor(Kept* row, int begin) {
    return SteppingCursor<Kept, Step>{row, row[begin], begin};
  }
};

template <class Cell, size_t Count,
          bool IsLarge =
              (KP_DETAIL_HAS_WORKERS && sizeof(Cell) * Count > size_t{256} * padded_threads)>
struct BlockCells {
  KP_DETAIL_FLATTEN BlockCells() {}
  union {
    alignas(64) Cell first[Count];
  };
};
// A block's worth of a large type would not fit on the stack. Each OS thread keeps one to use
// again.
template <class Cell, size_t Count>
struct BlockCells<Cell, Count, true> {
  using Room = BlockCells<Cell, Count, false>;
  struct Spare {
    ~Spare() { delete room; }
    Room* room = nullptr;
  };
  static Room*& spare() {
    static thread_local Spare kept;
    return kept.room;
  }

  BlockCells() : room(spare() ? spare() : new Room), first(room->first) { spare() = nullptr; }
  BlockCells(const BlockCells& other) : BlockCells() { *this = other; }
  BlockCells& operator=(const BlockCells& other) {
    if (this != &other) __builtin_memcpy(static_cast<void*>(room), other.room, sizeof(Room));
    return *this;
  }
  ~BlockCells() {
    delete spare();
    spare() = room;
  }

  Room* const room;
  Cell* const first;
};

template <class Formula>
struct Derived {
  Formula formula;
  KP_DETAIL_FLATTEN auto operator[](const Acc& acc) const { return formula(acc); }
  KP_DETAIL_FLATTEN auto lend(const Acc& acc, int) const {
    return Lent<decltype(formula(acc))>{formula(acc)};
  }
};

// A derived value that never falls, nor rises by more than one, from thread to thread.
template <class Formula>
struct Clamped : Derived<Formula> {};

// Consecutive values that are known not to wrap round, in the form in which each compiler sees
// that.
template <class T>
struct RisingCursor {
  T first;
  int begin;
  KP_DETAIL_FLATTEN Lent<T> lend(const Acc&, int column) const {
#if defined(__clang__)
    using Wide = decltype(first + 0LL);
    const Wide value = static_cast<Wide>(first) + (column - begin);
    if (value != static_cast<T>(value)) __builtin_unreachable();
    return {static_cast<T>(value)};
#else
    return {static_cast<T>(static_cast<T>(static_cast<std::make_unsigned_t<T>>(first) - begin) +
                           column)};
#endif
  }
};

template <class T>
struct SharedCursor {
  const T& value;
  KP_DETAIL_FLATTEN Lent<const T&> lend(const Acc&, int) const { return {value}; }
};

struct ThreadXCursor {
  KP_DETAIL_FLATTEN Lent<unsigned> lend(const Acc& acc, int) const { return {acc.thread().x}; }
};

}  // namespace detail

namespace types {

template <class T, class Layout = AnyValue>
class per_thread {
  using Storage = detail::Storage<T, Layout>;

 public:
  KP_DETAIL_FLATTEN per_thread() {}
  // Gives each thread of the block its value of `source`, or `source` itself.
  template <class Source>
  KP_DETAIL_FLATTEN per_thread(const Block& block, const Source& source);

  KP_DETAIL_FLATTEN T& operator[](const Acc& acc) { return cells_.first[detail::rank_of(acc)]; }
  KP_DETAIL_FLATTEN const T& operator[](const Acc& acc) const {
    return cells_.first[detail::rank_of(acc)];
  }

  KP_DETAIL_FLATTEN auto cursor(const detail::Run& run) {
    return Storage::cursor(cells_.first + run.first_rank, run.begin);
  }
  KP_DETAIL_FLATTEN auto cursor(const detail::Run& run) const {
    const typename Storage::Cell* const first = cells_.first;
    return Storage::cursor(first + run.first_rank, run.begin);
  }

 private:
  detail::BlockCells<typename Storage::Cell, Storage::cells> cells_;
};

}  // namespace types

namespace detail {

template <class T>
KP_DETAIL_FLATTEN SharedCursor<T> cursor_of(const T& shared, const Run&) {
  return {shared};
}
template <class T, class Layout>
KP_DETAIL_FLATTEN auto cursor_of(per_thread<T, Layout>& variable, const Run& run) {
  return variable.cursor(run);
}
template <class T, class Layout>
KP_DETAIL_FLATTEN auto cursor_of(const per_thread<T, Layout>& variable, const Run& run) {
  return variable.cursor(run);
}
template <class Formula>
KP_DETAIL_FLATTEN Derived<Formula> cursor_of(const Derived<Formula>& derived, const Run&) {
  return derived;
}
template <class Formula>
KP_DETAIL_FLATTEN Clamped<Formula> cursor_of(const Clamped<Formula>& clamped, const Run&) {
  return clamped;
}
KP_DETAIL_FLATTEN ThreadXCursor cursor_of(const ThreadX&, const Run&) { return {}; }

template <class Operand>
using ValueOf = std::decay_t<
    decltype(detail::cursor_of(std::declval<const Operand&>(), Run{}).lend(Acc(), 0).get())>;

template <class Operand>
KP_DETAIL_FLATTEN ValueOf<Operand> value_at(const Block& block, const Operand& operand,
                                            const Run& run, int column) {
  return detail::cursor_of(operand, run).lend(acc_at(block, run, column), column).get();
}

template <class Formula>
KP_DETAIL_FLATTEN Derived<Formula> make_derived(const Formula& formula) {
  return {formula};
}

template <class Formula>
KP_DETAIL_FLATTEN Clamped<Formula> make_clamped(const Formula& formula) {
  return {{formula}};
}

// Clang tests for itself that an unsigned sum does not wrap round. GCC gathers instead.
template <class Formula>
KP_DETAIL_FLATTEN auto make_consecutive(const Formula& formula) {
#if defined(__clang__)
  return detail::make_derived(formula);
#else
  return detail::make_clamped(formula);
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// The portable primitives that move a thread's items or compare them with their neighbours.
#pragma once

#include <kp/cub/block_primitive.hpp>
#include <kp/kernel/atomic.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Primitives with the same type of storage would share their own, with no barrier between uses.
template <class Owner, class T, int Count>
struct OwnedCells : Cells<T, Count> {};

template <class Owner, class T, int DimX, int DimY, int DimZ>
class Neighbours
    : public BlockPrimitive<OwnedCells<Owner, T, DimX * DimY * DimZ>, DimX, DimY, DimZ> {
 public:
  using Neighbours::BlockPrimitive::BlockPrimitive;

 protected:
  // Each output is `result(item, neighbour, index)`, or `alone(item)` at the block's end, unless a
  // value `beyond` that is given.
  template <int Side, class Scope, class Input, class Output, class Result, class Alone,
            class... Beyond>
  KP_FN_ACC void compare(const Scope& scope, const Input& input, Output& output,
                         const Result& result, const Alone& alone, const Beyond&... beyond) {
    constexpr int count = std::extent_v<OperandType<const Input>>, edge = Side < 0 ? 0 : count - 1;
    auto& cells = this->storage_;
    const auto offer = [&](const Acc& acc, const auto& items) {
      cells[this->rank(acc)] = items[count - 1 - edge];
    };
    detail::each(scope, offer, input);
    kp::sync_block_threads(scope);
    // Towards the neighbour, since the output may be the input.
    const auto take = [&](const Acc& acc, const auto& items, auto& results, const auto&... outer) {
      const int thread = this->rank(acc), first = thread * count;
      for (int i = count - 1 - edge; i != edge; i += Side)
        results[i] = result(items[i], items[i + Side], first + i);
      if (thread + Side >= 0 && thread + Side < this->threads)
        results[edge] = result(items[edge], cells[thread + Side], first + edge);
      else if constexpr (sizeof...(outer) > 0)
        results[edge] = result(items[edge], outer..., first + edge);
      else
        results[edge] = alone(items[edge]);
    };
    detail::each(scope, take, input, output, beyond...);
  }
};

template <class Operation, class T>
KP_FN_ACC auto differ(Operation& operation, T& earlier, T& later, int index)
    -> decltype(operation(earlier, later, index)) {
  return operation(earlier, later, index);
}
template <class Operation, class T>
KP_FN_ACC auto differ(Operation& operation, T& earlier, T& later, long) {
  return operation(earlier, later);
}

}  // namespace detail

namespace cub {

// The optional arguments are the number of valid items, and a value for the others.
template <class T, int DimX, int Length, BlockLoadAlgorithm Kind = BLOCK_LOAD_DIRECT, int DimY = 1,
          int DimZ = 1>
struct BlockLoad : detail::BlockPrimitive<NullType, DimX, DimY, DimZ> {
  using BlockLoad::BlockPrimitive::BlockPrimitive;

  template <class Scope, class Source, class Items, class... Rest>
  KP_FN_ACC void Load(const Scope& scope, Source&& source, Items& items, const Rest&... rest) {
    const auto load = [&](const Acc& acc, auto from, T(&own)[Length], auto... more) {
      if constexpr (Kind == BLOCK_LOAD_STRIPED)
        cub::LoadDirectStriped<DimX * DimY * DimZ>(this->rank(acc), from, own, more...);
      else
        cub::LoadDirectBlocked(this->rank(acc), from, own, more...);
    };
    detail::each(scope, load, source, items, rest...);
    if (Kind == BLOCK_LOAD_TRANSPOSE) kp::sync_block_threads(scope);
  }
};

template <class T, int DimX, int Length, BlockStoreAlgorithm Kind = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1>
struct BlockStore : detail::BlockPrimitive<NullType, DimX, DimY, DimZ> {
  using BlockStore::BlockPrimitive::BlockPrimitive;

  // An array as the target must not become const on its way to a region.
  template <class Scope, class Target, size_t Size, class... Rest>
  KP_FN_ACC void Store(const Scope& scope, Target (&target)[Size], Rest&&... rest) {
    Store(scope, &target[0], rest...);
  }
  template <class Scope, class Target, class Items, class... Valid>
  KP_FN_ACC std::enable_if_t<!std::is_array_v<Target>> Store(const Scope& scope,
                                                             const Target& target, Items& items,
                                                             const Valid&... valid) {
    if (Kind == BLOCK_STORE_TRANSPOSE) kp::sync_block_threads(scope);
    const auto store = [&](const Acc& acc, auto to, T(&own)[Length], auto... count) {
      if constexpr (Kind == BLOCK_STORE_STRIPED)
        cub::StoreDirectStriped<DimX * DimY * DimZ>(this->rank(acc), to, own, count...);
      else
        cub::StoreDirectBlocked(this->rank(acc), to, own, count...);
    };
    detail::each(scope, store, target, items, valid...);
  }
};

// With one array, the exchange is in place.
template <class T, int DimX, int Length, bool Sliced = false, int DimY = 1, int DimZ = 1>
class BlockExchange : public detail::BlockPrimitive<detail::Cells<T, DimX * DimY * DimZ * Length>,
                                                    DimX, DimY, DimZ> {
 public:
  using BlockExchange::BlockPrimitive::BlockPrimitive;

#define KP_DETAIL_EXCHANGE(from, to)                                                        \
  template <class Scope, class Input, class Output>                                         \
  KP_FN_ACC void from##To##to(const Scope& scope, const Input& input, Output& output) {     \
    const auto offer = [&](const Acc& acc, const auto& items) {                             \
      for (int i = 0; i < Length; ++i) this->storage_[from(this->rank(acc), i)] = items[i]; \
    };                                                                                      \
    detail::each(scope, offer, input);                                                      \
    take<to>(scope, output);                                                                \
  }                                                                                         \
  template <class Scope, class Items>                                                       \
  KP_FN_ACC void from##To##to(const Scope& scope, Items& items) {                           \
    from##To##to(scope, items, items);                                                      \
  }
  KP_DETAIL_EXCHANGE(Blocked, Striped)
  KP_DETAIL_EXCHANGE(Striped, Blocked)
  KP_DETAIL_EXCHANGE(Blocked, WarpStriped)
  KP_DETAIL_EXCHANGE(WarpStriped, Blocked)
#undef KP_DETAIL_EXCHANGE

#define KP_DETAIL_SCATTER(to)                                                          \
  template <class Scope, class Input, class Output, class Ranks>                       \
  KP_FN_ACC void ScatterTo##to(const Scope& scope, const Input& input, Output& output, \
                               const Ranks& ranks) {                                   \
    const auto offer = [&](const Acc&, const auto& items, const auto& places) {        \
      for (int i = 0; i < Length; ++i) this->storage_[places[i]] = items[i];           \
    };                                                                                 \
    detail::each(scope, offer, input, ranks);                                          \
    take<to>(scope, output);                                                           \
  }                                                                                    \
  template <class Scope, class Items, class Ranks>                                     \
  KP_FN_ACC void ScatterTo##to(const Scope& scope, Items& items, const Ranks& ranks) { \
    ScatterTo##to(scope, items, items, ranks);                                         \
  }
  KP_DETAIL_SCATTER(Blocked)
  KP_DETAIL_SCATTER(Striped)
#undef KP_DETAIL_SCATTER

 private:
  static KP_FN_ACC int Blocked(int thread, int i) { return thread * Length + i; }
  static KP_FN_ACC int Striped(int thread, int i) { return thread + i * DimX * DimY * DimZ; }
  static KP_FN_ACC int WarpStriped(int thread, int i) {
    constexpr int width = DimX * DimY * DimZ < warp_size ? DimX * DimY * DimZ : warp_size;
    return thread / width * width * Length + thread % width + i * width;
  }

  template <int (*Place)(int, int), class Scope, class Output>
  KP_FN_ACC void take(const Scope& scope, Output& output) {
    kp::sync_block_threads(scope);
    const auto fetch = [&](const Acc& acc, auto& items) {
      for (int i = 0; i < Length; ++i) items[i] = this->storage_[Place(this->rank(acc), i)];
    };
    detail::each(scope, fetch, output);
  }
};

template <class T, int DimX, int DimY = 1, int DimZ = 1>
struct BlockAdjacentDifference
    : detail::Neighbours<BlockAdjacentDifference<T, DimX, DimY, DimZ>, T, DimX, DimY, DimZ> {
  using BlockAdjacentDifference::Neighbours::Neighbours;

#define KP_DETAIL_SUBTRACT(name, side)                                                             \
  template <class Scope, class Input, class Output, class Operation, class... Beyond>              \
  KP_FN_ACC void name(const Scope& scope, const Input& input, Output& output, Operation operation, \
                      const Beyond&... beyond) {                                                   \
    const auto result = [&](T own, T other, int) { return operation(own, other); };                \
    this->template compare<side>(                                                                  \
        scope, input, output, result, [](const T& own) { return own; }, beyond...);                \
  }
  KP_DETAIL_SUBTRACT(SubtractLeft, -1)
  KP_DETAIL_SUBTRACT(SubtractRight, 1)
#undef KP_DETAIL_SUBTRACT
};

// The operation gets the earlier item, the later one, and if it takes it the later one's index.
template <class T, int DimX, int DimY = 1, int DimZ = 1>
struct BlockDiscontinuity
    : detail::Neighbours<BlockDiscontinuity<T, DimX, DimY, DimZ>, T, DimX, DimY, DimZ> {
  using BlockDiscontinuity::Neighbours::Neighbours;

#define KP_DETAIL_FLAG(name, side, earlier, later)                                               \
  template <class Scope, class Flags, class Input, class Operation, class... Beyond>             \
  KP_FN_ACC void name(const Scope& scope, Flags& flags, const Input& input, Operation operation, \
                      const Beyond&... beyond) {                                                 \
    const auto result = [&](T own, T other, int index) {                                         \
      return detail::differ(operation, earlier, later, index + (side > 0));                      \
    };                                                                                           \
    this->template compare<side>(                                                                \
        scope, input, flags, result, [](const T&) { return 1; }, beyond...);                     \
  }
  KP_DETAIL_FLAG(FlagHeads, -1, other, own)
  KP_DETAIL_FLAG(FlagTails, 1, own, other)
#undef KP_DETAIL_FLAG
};

template <class T, int DimX, int Length, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT,
          int DimY = 1, int DimZ = 1>
struct BlockHistogram : detail::BlockPrimitive<NullType, DimX, DimY, DimZ> {
  using BlockHistogram::BlockPrimitive::BlockPrimitive;

  template <class Scope, class Count>
  KP_FN_ACC void InitHistogram(const Scope& scope, Count* bins) {
    detail::share_out(scope, Bins, [&](int bin) { bins[bin] = 0; });
  }
  template <class Scope, class Items, class Count>
  KP_FN_ACC void Composite(const Scope& scope, const Items& items, Count* bins) {
    const auto count = [&](const Acc&, const T(&own)[Length]) {
      for (const T& value : own) kp::atomic_add(bins + value, Count{1});
    };
    kp::sync_block_threads(scope);
    detail::each(scope, count, items);
    kp::sync_block_threads(scope);
  }
  template <class Scope, class Items, class Count>
  KP_FN_ACC void Histogram(const Scope& scope, const Items& items, Count* bins) {
    InitHistogram(scope, bins);
    Composite(scope, items, bins);
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

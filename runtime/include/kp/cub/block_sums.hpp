// The portable BlockReduce and BlockScan.
#pragma once

#include <kp/cub/block_primitive.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

// The first thread gets the result.
template <class T, int DimX, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1,
          int DimZ = 1>
class BlockReduce
    : public detail::BlockPrimitive<detail::SumStorage<T, DimX * DimY * DimZ>, DimX, DimY, DimZ> {
 public:
  using BlockReduce::BlockPrimitive::BlockPrimitive;

  // Neighbours are paired within each warp and the warps are then taken in turn, as by CUB's
  // default algorithm, so that floating-point sums agree.
  template <class Scope, class Input, class Operation>
  KP_FN_ACC detail::Each<Scope, T> Reduce(const Scope& scope, const Input& input,
                                          Operation operation, int valid = DimX * DimY * DimZ) {
    auto& cells = this->storage_;
    const int count = valid < this->present(scope) ? valid : this->present(scope);
    const int warps = (count + warp_size - 1) / warp_size;
    const auto offer = [&](const Acc& acc, const auto& items) {
      cells.threads[this->rank(acc)] = detail::fold_items<T>(items, operation);
    };
    detail::each(scope, offer, input);
    kp::sync_block_threads(scope);
    detail::share_out(scope, warps, [&](int warp) {
      T* const lanes = &cells.threads[warp * warp_size];
      const int left = count - warp * warp_size;
      cells.warps[warp] = left >= warp_size ? pair_up<warp_size>(lanes, warp_size, operation)
                                            : pair_up<warp_size>(lanes, left, operation);
    });
    kp::sync_block_threads(scope);
    const auto total = [&] {
      T sum = cells.warps[0];
      for (int warp = 1; warp < warps; ++warp) sum = operation(sum, cells.warps[warp]);
      return sum;
    };
    if constexpr (std::is_same_v<Scope, Acc>)
      return this->rank(scope) < warp_size ? total() : cells.warps[0];
    else
      return per_thread<T>(scope, total());
  }

  template <class Scope, class Input>
  KP_FN_ACC auto Sum(const Scope& scope, const Input& input, int valid = DimX * DimY * DimZ) {
    return Reduce(scope, input, cub::Sum(), valid);
  }

 private:
  template <int Width, class Operation>
  static KP_DETAIL_FLATTEN T pair_up(const T* lanes, int count, Operation& operation) {
    if constexpr (Width == 1) {
      return *lanes;
    } else {
      const T low = pair_up<Width / 2>(lanes, count, operation);
      if (count <= Width / 2) return low;
      return operation(low, pair_up<Width / 2>(lanes + Width / 2, count - Width / 2, operation));
    }
  }
};

// Inputs and outputs are values or arrays. A last argument, where there is one more, gets the
// block's total, or is a functor that the first warp calls with that total and that gives a prefix.
template <class T, int DimX, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1>
class BlockScan
    : public detail::BlockPrimitive<detail::SumStorage<T, DimX * DimY * DimZ>, DimX, DimY, DimZ> {
 public:
  using BlockScan::BlockPrimitive::BlockPrimitive;

  template <class Scope, class Input, class Output, class... Last>
  KP_FN_ACC void InclusiveSum(const Scope& scope, const Input& input, Output& output,
                              Last&... last) {
    scan<true, false>(scope, input, output, T{}, Sum(), last...);
  }
  template <class Scope, class Input, class Output, class... Last>
  KP_FN_ACC void ExclusiveSum(const Scope& scope, const Input& input, Output& output,
                              Last&... last) {
    scan<false, false>(scope, input, output, T{}, Sum(), last...);
  }

  // The fourth argument is the operation, or a value to start from that the operation follows.
#define KP_DETAIL_SCAN(name, inclusive)                                          \
  template <class Scope, class Input, class Output, class Fourth, class... Rest> \
  KP_FN_ACC void name(const Scope& scope, const Input& input, Output& output,    \
                      const Fourth& fourth, Rest&&... rest) {                    \
    if constexpr (std::is_convertible_v<Fourth, T>)                              \
      scan<inclusive, true>(scope, input, output, fourth, rest...);              \
    else                                                                         \
      scan<inclusive, false>(scope, input, output, T{}, fourth, rest...);        \
  }
  KP_DETAIL_SCAN(InclusiveScan, true)
  KP_DETAIL_SCAN(ExclusiveScan, false)
#undef KP_DETAIL_SCAN

 private:
  // Leaves each thread's sum within its warp, and each warp's within the block. Gives the last
  // warp.
  template <class Scope, class Input, class Operation>
  KP_FN_ACC int sum_up(const Scope& scope, const Input& input, Operation& operation) {
    auto& cells = this->storage_;
    const int count = this->present(scope), warps = (count + warp_size - 1) / warp_size;
    const auto offer = [&](const Acc& acc, const auto& items) {
      cells.threads[this->rank(acc)] = detail::fold_items<T>(items, operation);
    };
    detail::each(scope, offer, input);
    kp::sync_block_threads(scope);
    detail::share_out(scope, warps, [&](int warp) {
      T sum = cells.threads[warp * warp_size];
      for (int i = warp * warp_size + 1; i < (warp + 1) * warp_size && i < count; ++i)
        cells.threads[i] = sum = operation(sum, cells.threads[i]);
      cells.warps[warp] = sum;
    });
    kp::sync_block_threads(scope);
    detail::share_out(scope, 1, [&](int) {
      for (int warp = 1; warp < warps; ++warp)
        cells.warps[warp] = operation(cells.warps[warp - 1], cells.warps[warp]);
    });
    kp::sync_block_threads(scope);
    return warps - 1;
  }

  template <bool Inclusive, bool IsSeeded, class Scope, class Input, class Output, class Operation,
            class... Last>
  KP_FN_ACC void scan(const Scope& scope, const Input& input, Output& output, T seed,
                      Operation operation, Last&... last) {
    auto& cells = this->storage_;
    const T total = cells.warps[sum_up(scope, input, operation)];
    constexpr bool is_called = (!std::is_same_v<detail::OperandType<Last>, T> || ...);
    if constexpr (is_called) {
      const auto call = [&](const Acc& acc, auto& callback) {
        if (this->rank(acc) >= warp_size) return;
        const T prefix = callback(total);
        if (this->rank(acc) == 0) cells.prefix[0] = prefix;
      };
      detail::each(scope, call, last...);
      kp::sync_block_threads(scope);
      seed = cells.prefix[0];
    }

    const auto finish = [&](const Acc& acc, const auto& items, auto& results) {
      const int thread = this->rank(acc), warp = thread / warp_size;
      bool has_sum = IsSeeded || is_called;
      T sum = seed;
      const auto add = [&](const T& next) {
        sum = has_sum ? T(operation(sum, next)) : next;
        has_sum = true;
      };
      if (warp > 0) add(cells.warps[warp - 1]);
      if (thread % warp_size > 0) add(cells.threads[thread - 1]);
      for (int i = 0; i < detail::item_count<detail::OperandType<Output>>; ++i) {
        const T before = sum;
        add(detail::item(items, i));
        detail::item(results, i) = Inclusive ? sum : before;
      }
    };
    detail::each(scope, finish, input, output);
    if constexpr (!is_called)
      (detail::each(scope, [&](const Acc&, T& own) { own = total; }, last), ...);
    // Programs that reuse the storage with no barrier get away with it under CUB.
    kp::sync_block_threads(scope);
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// PTX's matrix instructions, in which a warp's lanes each hold a part of every operand. Lane l has
// parts of row l / 4, and of the row 8 below that, starting at a column that l % 4 gives.
#pragma once

#include <kp/detail/scope.hpp>
#include <kp/portable/fp8_arithmetic.hpp>
#include <kp/ptx/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace ptx {

// Types that only matrices have.
struct tf32;
struct e4m3;
struct e5m2;
struct s4;
struct u4;

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#if KP_DETAIL_NVIDIA_PASS
#include <kp/backend/matrix_cuda.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class... Others>
inline constexpr bool is_any_of = (std::is_same_v<T, Others> || ...);

template <class T>
inline constexpr int element_bits = is_any_of<T, double>                  ? 64
                                    : is_any_of<T, ptx::tf32, float, int> ? 32
                                    : is_any_of<T, ptx::f16, ptx::bf16>   ? 16
                                    : is_any_of<T, ptx::s4, ptx::u4>      ? 4
                                                                          : 8;
template <class T>
inline constexpr int elements_in_register = element_bits<T> < 32 ? 32 / element_bits<T> : 1;

template <class T, class Word>
KP_FN_ACC inline auto element_of(Word word, int index) {
  if constexpr (is_any_of<T, double, float, int>) {
    return word;
  } else {
    const unsigned bits = word >> index * element_bits<T> & ~0U >> (32 - element_bits<T>);
    if constexpr (is_any_of<T, ptx::tf32>)
      return kp_narrow::float_of(bits & ~0x1fffU);
    else if constexpr (is_any_of<T, ptx::f16, ptx::bf16>)
      return T::Format::widen(bits);
    else if constexpr (is_any_of<T, ptx::e4m3>)
      return kp_narrow::E4m3::widen(bits);
    else if constexpr (is_any_of<T, ptx::e5m2>)
      return kp_narrow::E5m2::widen(bits);
    else if constexpr (is_any_of<T, signed char, ptx::s4>)
      return static_cast<int>(bits << (32 - element_bits<T>)) >> (32 - element_bits<T>);
    else
      return static_cast<int>(bits);
  }
}

// One register stands without braces.
template <class Word, class Operand>
KP_FN_ACC inline void read_registers(Word* words, const Operand& operand) {
  *words = detail::as<Word>(operand);
}
template <class Word, int Count, class Visit>
KP_FN_ACC inline void read_registers(Word* words, const ptx::Vector<Count, Visit>& operand) {
  operand.visit([&](const auto& part) { *words++ = detail::as<Word>(part); });
}
template <class Word, class Operand>
KP_FN_ACC inline void write_registers(Operand& operand, const Word* words) {
  detail::put(operand, *words);
}
template <class Word, int Count, class Visit>
KP_FN_ACC inline void write_registers(ptx::Vector<Count, Visit>& operand, const Word* words) {
  operand.visit([&](auto& part) { detail::put(part, *words++); });
}

// Calls `use(of)`, where `of(lane, index)` is a word of any lane. Each lane must ask for the same
// indices in the same order. Where shuffles are costly, the warp's words go through memory.
template <class Word, int Count, class Use>
KP_FN_ACC inline void with_warps_words(const Acc& acc, const Word (&own)[Count], const Use& use) {
#if KP_GPU_COMPILER
  use([&](int lane, int index) { return kp::shfl(acc, ~0U, own[index], lane); });
#else
  constexpr int most_threads = 1024;
  KP_SHARED Word words[most_threads][Count];
  const unsigned rank = detail::rank_in_block(acc);
  for (int index = 0; index < Count; ++index) words[rank][index] = own[index];
  kp::sync_warp(acc);
  use([&](int lane, int index) { return words[rank / warp_size * warp_size + lane][index]; });
  kp::sync_warp(acc);
#endif
}

}  // namespace detail

namespace ptx {

// D = A B + C, where A has `Rows` by `Depth` elements and B has 8 columns. Off CUDA the products
// are added in order, in float for the narrow types, so the last bits may differ from a tensor
// core's.
template <int Rows, int Depth, class Sum, class A, class B, class Addend, bool Saturates = false,
          class Target, class Left, class Right, class Added>
KP_FN_ACC inline void mma([[maybe_unused]] const Acc& acc, Target&& target, const Left& left,
                          const Right& right, const Added& added) {
  static_assert(std::is_same_v<Sum, Addend>, "mma's result and addend must have one type");
  using Word = std::conditional_t<std::is_same_v<A, double>, double, unsigned>;
  using Total = std::conditional_t<std::is_same_v<Sum, f16>, unsigned, Sum>;
  constexpr int packed = detail::elements_in_register<A>, halves = Rows / 8,
                steps = Depth / 4 / packed;
  constexpr int in_total = detail::elements_in_register<Sum>;
  Word factors[halves * steps + steps];
  Total totals[2 * halves / in_total];
  detail::read_registers(factors, left);
  detail::read_registers(factors + halves * steps, right);
  detail::read_registers(totals, added);
#if KP_DETAIL_NVIDIA_PASS
  detail::tensor_core::Instruction<Rows, Depth, Sum, A, B, Saturates>::run(
      totals, factors, factors + halves * steps, totals);
#else
  using Number = std::conditional_t<std::is_same_v<Sum, int>, long long,
                                    decltype(detail::element_of<Sum>(Total(), 0))>;
  const int lane = detail::lane_in_warp(acc);
  Number sums[2 * halves];
  for (int at = 0; at < 2 * halves; ++at)
    sums[at] = detail::element_of<Sum>(totals[at / in_total], at % in_total);
  detail::with_warps_words(acc, factors, [&](const auto& of) {
    for (int step = 0; step < steps; ++step)
      for (int part = 0; part < 4; ++part)
        for (int at = 0; at < 2 * halves; ++at) {
          const Word a = of(lane / 4 * 4 + part, step * halves + at / 2),
                     b = of((lane % 4 * 2 + at % 2) * 4 + part, halves * steps + step);
          for (int k = 0; k < packed; ++k)
            sums[at] += detail::element_of<A>(a, k) * detail::element_of<B>(b, k);
        }
  });
  for (int at = 0; at < 2 * halves; at += in_total) {
    if constexpr (std::is_same_v<Sum, f16>)
      totals[at / 2] = f16::Format::nearest(sums[at]) | unsigned{f16::Format::nearest(sums[at + 1])}
                                                            << 16;
    else
      totals[at] = static_cast<Total>(Saturates && sums[at] > 0x7fffffff        ? 0x7fffffff
                                      : Saturates && sums[at] < -0x7fffffff - 1 ? -0x7fffffff - 1
                                                                                : sums[at]);
  }
#endif
  detail::write_registers(target, totals);
}

// Of `Count` matrices of 8 by 8 halves in shared memory. Lane 8 i + r gives row r of matrix i.
template <int Count, bool Turns = false, class Target>
KP_FN_ACC inline void ldmatrix([[maybe_unused]] const Acc& acc, Target&& target, const char* row) {
  unsigned pairs[Count];
#if KP_DETAIL_NVIDIA_PASS
  detail::tensor_core::Moves<Count, Turns>::load(pairs, kp::cvta_generic_to_shared(row));
#else
  const int lane = detail::lane_in_warp(acc);
  const unsigned long long own[] = {detail::as<unsigned long long>(row)};
  detail::with_warps_words(acc, own, [&](const auto& of) {
    for (int matrix = 0; matrix < Count; ++matrix) {
      const auto half_at = [&](int line, int place) -> unsigned {
        unsigned short bits;
        __builtin_memcpy(&bits,
                         detail::as<const char*>(of(8 * matrix + line, 0)) + sizeof bits * place,
                         sizeof bits);
        return bits;
      };
      const unsigned low =
          Turns ? half_at(lane % 4 * 2, lane / 4) : half_at(lane / 4, lane % 4 * 2);
      pairs[matrix] =
          low | (Turns ? half_at(lane % 4 * 2 + 1, lane / 4) : half_at(lane / 4, lane % 4 * 2 + 1))
                    << 16;
    }
  });
#endif
  detail::write_registers(target, pairs);
}

template <int Count, bool Turns = false, class Source>
KP_FN_ACC inline void stmatrix([[maybe_unused]] const Acc& acc, char* row, const Source& source) {
  unsigned pairs[Count];
  detail::read_registers(pairs, source);
#if KP_DETAIL_NVIDIA_PASS
  detail::tensor_core::Moves<Count, Turns>::store(kp::cvta_generic_to_shared(row), pairs);
#else
  const int lane = detail::lane_in_warp(acc);
  const unsigned long long own[] = {detail::as<unsigned long long>(row)};
  detail::with_warps_words(acc, own, [&](const auto& of) {
    for (int matrix = 0; matrix < Count; ++matrix)
      for (int part = 0; part < 2; ++part) {
        const int across = lane % 4 * 2 + part;
        const unsigned short bits = pairs[matrix] >> 16 * part;
        __builtin_memcpy(detail::as<char*>(of(8 * matrix + (Turns ? across : lane / 4), 0)) +
                             sizeof bits * (Turns ? lane / 4 : across),
                         &bits, sizeof bits);
      }
  });
#endif
}

template <class Target>
KP_FN_ACC inline void movmatrix([[maybe_unused]] const Acc& acc, Target&& target,
                                detail::In<unsigned> source) {
  unsigned turned = 0;
#if KP_DETAIL_NVIDIA_PASS
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(turned) : "r"(source.value));
#else
  const int lane = detail::lane_in_warp(acc), first = lane % 4 * 8 + lane / 8,
            shift = lane / 4 % 2 * 16;
  const unsigned low = kp::shfl(acc, ~0U, source.value, first),
                 high = kp::shfl(acc, ~0U, source.value, first + 4);
  turned = (low >> shift & 0xffff) | high >> shift << 16;
#endif
  detail::put(target, turned);
}

// To the nearest, with ties away from zero.
template <class Target>
KP_FN_ACC inline void cvt_to_tf32(Target&& target, detail::In<float> source) {
  const unsigned bits = kp_narrow::bits_of(source.value);
  detail::put(target, (bits & 0x7fffffff) > 0x7f800000 ? 0x7fffe000 : (bits + 0x1000) & ~0x1fffU);
}

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

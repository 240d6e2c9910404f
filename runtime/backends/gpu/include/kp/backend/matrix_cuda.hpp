// The matrix instructions themselves, for NVIDIA's compiler. <kp/ptx/matrix.hpp> includes this.
#pragma once

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::tensor_core {

using f32 = float;
using f64 = double;
using s32 = int;
using s8 = signed char;
using u8 = unsigned char;
using ptx::bf16, ptx::e4m3, ptx::e5m2, ptx::f16, ptx::s4, ptx::tf32, ptx::u4;

template <int Rows, int Depth, class Sum, class A, class B, bool Saturates>
struct Instruction;

// clang-format off
// By the numbers of registers of the sums and of each factor.
#define KP_DETAIL_OPERANDS_4_2_1(sum, factor) " {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};" : "=" sum(d[0]), "=" sum(d[1]), "=" sum(d[2]), "=" sum(d[3]) : factor(a[0]), factor(a[1]), factor(b[0]), sum(c[0]), sum(c[1]), sum(c[2]), sum(c[3])
#define KP_DETAIL_OPERANDS_2_2_1(sum, factor) " {%0, %1}, {%2, %3}, {%4}, {%5, %6};" : "=" sum(d[0]), "=" sum(d[1]) : factor(a[0]), factor(a[1]), factor(b[0]), sum(c[0]), sum(c[1])
#define KP_DETAIL_OPERANDS_4_4_2(sum, factor) " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};" : "=" sum(d[0]), "=" sum(d[1]), "=" sum(d[2]), "=" sum(d[3]) : factor(a[0]), factor(a[1]), factor(a[2]), factor(a[3]), factor(b[0]), factor(b[1]), sum(c[0]), sum(c[1]), sum(c[2]), sum(c[3])
#define KP_DETAIL_OPERANDS_2_4_2(sum, factor) " {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};" : "=" sum(d[0]), "=" sum(d[1]) : factor(a[0]), factor(a[1]), factor(a[2]), factor(a[3]), factor(b[0]), factor(b[1]), sum(c[0]), sum(c[1])
#define KP_DETAIL_OPERANDS_2_1_1(sum, factor) " {%0, %1}, {%2}, {%3}, {%4, %5};" : "=" sum(d[0]), "=" sum(d[1]) : factor(a[0]), factor(b[0]), sum(c[0]), sum(c[1])
#define KP_DETAIL_SUM_f32 "f"
#define KP_DETAIL_SUM_f64 "d"
#define KP_DETAIL_SUM_f16 "r"
#define KP_DETAIL_SUM_s32 "r"
#define KP_DETAIL_FACTOR_f32 "r"
#define KP_DETAIL_FACTOR_f64 "d"
#define KP_DETAIL_FACTOR_f16 "r"
#define KP_DETAIL_FACTOR_s32 "r"
#define KP_DETAIL_MMA(rows, depth, counts, Sum, A, B, saturates, word) \
  template <> \
  struct Instruction<rows, depth, Sum, A, B, saturates> { \
    template <class Total, class Word> \
    static __device__ void run(Total* d, const Word* a, const Word* b, const Total* c) { \
      asm volatile("mma.sync.aligned.m" #rows "n8k" #depth ".row.col" word "." #Sum "." #A "." #B "." #Sum \
                   KP_DETAIL_OPERANDS_##counts(KP_DETAIL_SUM_##Sum, KP_DETAIL_FACTOR_##Sum)); \
    } \
  };
#define KP_DETAIL_PAIRS(rows, depth, counts, Sum, A, B, ...) \
  KP_DETAIL_MMA(rows, depth, counts, Sum, A, A, __VA_ARGS__) KP_DETAIL_MMA(rows, depth, counts, Sum, A, B, __VA_ARGS__) \
  KP_DETAIL_MMA(rows, depth, counts, Sum, B, A, __VA_ARGS__) KP_DETAIL_MMA(rows, depth, counts, Sum, B, B, __VA_ARGS__)
#define KP_DETAIL_WHOLE(rows, depth, counts, bits) \
  KP_DETAIL_PAIRS(rows, depth, counts, s32, s##bits, u##bits, false, "") \
  KP_DETAIL_PAIRS(rows, depth, counts, s32, s##bits, u##bits, true, ".satfinite")
KP_DETAIL_MMA(16, 8, 4_2_1, f32, f16, f16, false, "")
KP_DETAIL_MMA(16, 8, 2_2_1, f16, f16, f16, false, "")
KP_DETAIL_MMA(16, 8, 4_2_1, f32, bf16, bf16, false, "")
KP_DETAIL_MMA(16, 16, 4_4_2, f32, f16, f16, false, "")
KP_DETAIL_MMA(16, 16, 2_4_2, f16, f16, f16, false, "")
KP_DETAIL_MMA(16, 16, 4_4_2, f32, bf16, bf16, false, "")
KP_DETAIL_MMA(16, 4, 4_2_1, f32, tf32, tf32, false, "")
KP_DETAIL_MMA(16, 8, 4_4_2, f32, tf32, tf32, false, "")
KP_DETAIL_MMA(8, 4, 2_1_1, f64, f64, f64, false, "")
KP_DETAIL_WHOLE(8, 16, 2_1_1, 8)
KP_DETAIL_WHOLE(16, 16, 4_2_1, 8)
KP_DETAIL_WHOLE(16, 32, 4_4_2, 8)
KP_DETAIL_WHOLE(8, 32, 2_1_1, 4)
KP_DETAIL_WHOLE(16, 32, 4_2_1, 4)
KP_DETAIL_WHOLE(16, 64, 4_4_2, 4)
KP_DETAIL_PAIRS(16, 32, 4_4_2, f32, e4m3, e5m2, false, "")

#define KP_DETAIL_MOVES(count, turns, word, registers, outputs, stored, inputs) \
  template <> \
  struct Moves<count, turns> { \
    static __device__ void load(unsigned* r, unsigned at) { \
      asm volatile("ldmatrix.sync.aligned.m8n8.x" #count word ".shared.b16 " registers ", [%" #count "];" \
                   : KP_DETAIL_LIST outputs : "r"(at) : "memory"); \
    } \
    static __device__ void store(unsigned at, const unsigned* r) { \
      asm volatile("stmatrix.sync.aligned.m8n8.x" #count word ".shared.b16 [%0], " stored ";" \
                   : : "r"(at), KP_DETAIL_LIST inputs : "memory"); \
    } \
  };
#define KP_DETAIL_LIST(...) __VA_ARGS__
#define KP_DETAIL_BOTH_WAYS(count, ...) KP_DETAIL_MOVES(count, false, "", __VA_ARGS__) KP_DETAIL_MOVES(count, true, ".trans", __VA_ARGS__)
template <int Count, bool Turns>
struct Moves;
KP_DETAIL_BOTH_WAYS(1, "{%0}", ("=r"(r[0])), "{%1}", ("r"(r[0])))
KP_DETAIL_BOTH_WAYS(2, "{%0, %1}", ("=r"(r[0]), "=r"(r[1])), "{%1, %2}", ("r"(r[0]), "r"(r[1])))
KP_DETAIL_BOTH_WAYS(4, "{%0, %1, %2, %3}", ("=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])), "{%1, %2, %3, %4}", ("r"(r[0]), "r"(r[1]), "r"(r[2]), "r"(r[3])))
// clang-format on

}  // namespace detail::tensor_core
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

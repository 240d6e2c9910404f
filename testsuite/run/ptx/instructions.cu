// Inline PTX. The expected values are worked out from the PTX manual's definitions.
// UNSUPPORTED: round-trip
// The cuda back end's PTX for carries is spelled by a macro that the translator cannot expand.
#include "../../Inputs/each_thread.cuh"

#define TERNARY(opcode, out, a, b, c) \
  asm(opcode " %0, %1, %2, %3;" : "=r"(out) : "r"(a), "r"(b), "r"(c))

template <class T>
__device__ T never_used(T value) {
  asm("mov.b64 %0, %1;" : "=l"(value) : "l"(value));
  return value;
}

static __global__ void values(unsigned* out, unsigned word) {
  TERNARY("bfe.u32", out[0], word, 4, 8);
  TERNARY("bfe.s32", out[1], word, 28, 8);
  TERNARY("prmt.b32", out[2], word, 0x0a0b0c0d, 0x4b10);
  TERNARY("vabsdiff4.u32.u32.u32.add", out[3], 0x01020304, 0x04030201, 100);
  asm("bfi.b32 %0, %1, %2, 28, 8;" : "=r"(out[4]) : "r"(0xa5), "r"(word));
  asm("lop3.b32 %0, %1, %2, %3, 0xca;" : "=r"(out[5]) : "r"(0xff00), "r"(word), "r"(1));
  asm("bfind.s32 %0, %1;" : "=r"(out[6]) : "r"(-9));
  asm("shr.s32 %0, %1, 40;" : "=r"(out[7]) : "r"(word));
  asm("cvt.rmi.s32.f32 %0, 0fBFC00000;" : "=r"(out[8]));

  // The input keeps its value after the output, which is the same variable, is written.
  unsigned same = 5;
  asm("{\n\t.reg .pred p;\n\t.reg .b32 t;  // a comment\n\t"
      "add.u32 %0, %1, 1; mul.lo.u32 t, %0, %1; setp.gt.u32 p, t, 29; @p mov.b32 %0, t;"
      "@!p mov.b32 %0, 0; }"
      : "=r"(same) : "r"(same));
  out[9] = same;

  unsigned low, high;
  asm("mov.b64 {%0, %1}, %2;" : "=r"(low), "=r"(high) : "d"(-2.0));
  out[10] = high + low;
  asm volatile("add.cc.u32 %0, %1, %1;" : "=r"(low) : "r"(word));
  asm volatile("addc.u32 %0, 7, 0;" : "=r"(out[11]));
  asm("sub.cc.u32 %0, 1, 2; subc.u32 %1, 7, 0;" : "=r"(low), "=r"(out[12]));

  float power;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(-130.0f));
  asm("mov.b32 %0, %1;" : "=r"(out[13]) : "f"(power + 0x1p-126f));
  asm("fma.rn.f16x2 %0, %1, %1, %1;" : "=r"(out[14]) : "r"(0x40003c00));
  asm volatile("" ::: "memory");
  asm volatile("ld.global.cs.s8 %0, [%1+4];" : "=r"(out[15]) : "l"(out) : "memory");
}

static __global__ void lanes(int* v, int) {
  __shared__ int2 pairs[1024];
  const int t = threadIdx.x;
  unsigned lane, below, other, mirror = __cvta_generic_to_shared(pairs + blockDim.x - 1 - t);
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  asm("mov.u32 %0, %lanemask_lt;" : "=r"(below));
  asm volatile("shfl.sync.down.b32 %0, %1, 2, 0x181f, -1;" : "=r"(other) : "r"(lane));
  asm volatile("st.shared.v2.u32 [%0], {%1, %2};" ::"r"(mirror), "r"(other), "r"(__popc(below))
               : "memory");
  asm volatile("bar.sync 0;" ::: "memory");
  v[t] = pairs[t].x + 100 * pairs[t].y;
}

// The first warp waits for the last.
static __global__ void waits(int* v, int n) {
  int seen = 0;
  if (threadIdx.x == blockDim.x - 1)
    asm volatile("st.release.gpu.global.s32 [%0], %1;" ::"l"(v + 2000), "r"(n) : "memory");
  while (seen != n) asm volatile("ld.acquire.gpu.s32 %0, [%1];" : "=r"(seen) : "l"(v + 2000));
  v[threadIdx.x] = seen;
}

int main() {
  unsigned* out = zeroed<unsigned>(16);
  values<<<1, 1>>>(out, 0x92345678);
  const unsigned wanted[] = {0x67, ~6u, 0x0dff5678, 108,        0x52345678, 0x5601,     3,  ~0u,
                             ~1u,  30,  0xc0000000, 8,          6,          0x00800000, 0x46004000,
                             ~6u};
  for (int i = 0; i < 16; ++i)
    if (result(out, i) != wanted[i]) printf("FAIL %d: %x\n", i, out[i]), ++failures;
  EXPECT_WARPS(lanes, 101 * (31 - t % 32) + (t % 8 >= 2 ? 2 : 0));
  EXPECT_IN_BLOCK(waits, 128, 5);
  return verdict();
}

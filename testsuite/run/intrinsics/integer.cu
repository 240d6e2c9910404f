// Integer, packed and three-way intrinsics, with operands at the edges of their ranges.
#include <climits>
#include <cstdio>

// Records the line of a failed check.
#define CHECK(...) ((__VA_ARGS__) ? void() : void(*failed = __LINE__))

__global__ void bits(int* failed) {
  CHECK(__popc(0xf00f0001) == 9 && __popcll(~0ULL) == 64);
  CHECK(__clz(0) == 32 && __clz(-1) == 0 && __clz(256) == 23 && __clzll(0) == 64 &&
        __clzll(1) == 63);
  CHECK(__ffs(0) == 0 && __ffs(INT_MIN) == 32 && __ffsll(1LL << 40) == 41 && __ffs(0) - 1 < 0);
  CHECK(__brev(0x12345678) == 0x1e6a2c48 && __brevll(0x12345678) == 0x1e6a2c4800000000);
  CHECK(__fns(0xaaaaaaaa, 3, 1) == 3 && __fns(0xaaaaaaaa, 2, 2) == 5 &&
        __fns(0xaaaaaaaa, 2, -1) == 1);
  CHECK(__fns(0xaaaaaaaa, 2, 0) == ~0U && __fns(0xaaaaaaaa, 2, -2) == ~0U && __fns(8, 3, 0) == 3);
  CHECK(__byte_perm(0x33221100, 0x77665544, 0x7250) == 0x77225500);
  CHECK(__funnelshift_l(0x89abcdef, 0x01234567, 36) == 0x12345678);
  CHECK(__funnelshift_lc(0x89abcdef, 0x01234567, 36) == 0x89abcdef);
  CHECK(__funnelshift_r(0x89abcdef, 0x01234567, 36) == 0x789abcde);
  CHECK(__funnelshift_rc(0x89abcdef, 0x01234567, 36) == 0x01234567);
  CHECK(__mul24(0x7fffffff, 5) == -5 && __umul24(0xff000003, 0xffffff) == 0x2fffffd);
  CHECK(__mulhi(INT_MIN, 6) == -3 && __umulhi(~0U, ~0U) == 0xfffffffe);
  CHECK(__mul64hi(LLONG_MIN, 6) == -3 && __umul64hi(~0ULL, ~0ULL) == ~0ULL - 1);
  CHECK(__hadd(INT_MAX, INT_MAX) == INT_MAX && __hadd(-1, -2) == -2 && __rhadd(-1, -2) == -1);
  CHECK(__uhadd(~0U, ~0U - 1) == ~0U - 1 && __urhadd(~0U, ~0U - 1) == ~0U);
  CHECK(__sad(INT_MIN, INT_MAX, 0) == ~0U && __usad(3, 10, 100) == 107);
}

__global__ void lanes(int* failed) {
  // As signed bytes a is -128, 127, -1, 2 and b is -1, 1, 2, 2.
  const unsigned a = 0x807fff02, b = 0xff010202;
  CHECK(__vadd4(a, b) == 0x7f800104 && __vaddss4(a, b) == 0x807f0104 &&
        __vaddus4(a, b) == 0xff80ff04);
  CHECK(__vsub4(a, b) == 0x817efd00 && __vsubss4(b, a) == 0x7f820300 &&
        __vsubus4(a, b) == 0x007efd00);
  CHECK(__vabs4(a) == 0x807f0102 && __vabsss4(a) == 0x7f7f0102);
  CHECK(__vneg4(a) == 0x808101fe && __vnegss4(a) == 0x7f8101fe);
  CHECK(__vavgs4(a, b) == 0xbf400102 && __vavgu4(a, b) == 0xc0408102 &&
        __vhaddu4(a, b) == 0xbf408002);
  CHECK(__vabsdiffs4(a, b) == 0x7f7e0300 && __vabsdiffu4(a, b) == 0x7f7efd00);
  CHECK(__vsads4(a, b) == 256 && __vsadu4(a, b) == 506);
  CHECK(__vmins4(a, b) == 0x8001ff02 && __vmaxu4(a, b) == 0xff7fff02);
  CHECK(__vcmpeq4(a, b) == 0xff && __vsetne4(a, b) == 0x01010100);
  CHECK(__vcmplts4(a, b) == 0xff00ff00 && __vcmpleu4(a, b) == 0xff0000ff);
  CHECK(__vsetges4(a, b) == 0x00010001 && __vsetgtu4(a, b) == 0x00010100);
  CHECK(__vadd2(a, b) == 0x7f800104 && __vaddss2(a, b) == 0x80000104 && __vaddus2(a, b) == ~0U);
  CHECK(__vmaxs2(a, b) == 0xff010202 && __vcmpgtu2(a, b) == 0xffff &&
        __vabsss2(0x8000ffff) == 0x7fff0001);

  CHECK(__dp4a(int(a), int(b), 1000) == 1257 && __dp4a(a, b, 0U) == 33281);
  CHECK(__dp4a(make_char4(1, -2, 3, 4), make_char4(5, 6, -7, 8), 0) == 4);
  CHECK(__dp2a_lo(make_short2(-300, 2), make_char4(1, 2, 3, -4), 1) == -295);
  CHECK(__dp2a_hi(make_short2(-300, 2), make_char4(1, 2, 3, -4), 1) == -907);
  CHECK(__dp2a_hi(0xffff0001U, 0xff020000U, 0U) == 16711427);

  CHECK(__vimax3_s32(-5, -3, -9) == -3 && __vimax3_s32_relu(-5, -3, -9) == 0);
  CHECK(__vimin3_u32(~0U, 7, 9) == 7 && __viaddmin_s32(4, -9, 2) == -5);
  CHECK(__viaddmax_s16x2(0x0001fff0, 0x00020001, 0x0002ffff) == 0x0003ffff);
  CHECK(__vimin_s16x2_relu(0x0005ffff, 0x00070003) == 0x00050000);
  bool high, low;
  CHECK(__vibmax_s32(3, 3, &low) == 3 && low);
  CHECK(__vibmin_u16x2(0x0001ffff, 0x00020005, &high, &low) == 0x00010005 && high && !low);
}

__global__ void hints(int* failed, int4* data) {
  __stcg(data, make_int4(1, 2, 3, 4));
  __stwt(&data[1].x, 5);
  CHECK(__ldcv(data).w == 4 && __ldcg(&data[1].x) == 5 && __ldcs(data).y == 2);
  CHECK(__ldg(&data[2].z) == 0);
}

int main() {
  int* failed;
  cudaMallocManaged(&failed, sizeof(int));
  *failed = 0;
  int4* data;
  cudaMalloc(&data, 3 * sizeof(int4));
  cudaMemset(data, 0, 3 * sizeof(int4));
  bits<<<1, 1>>>(failed);
  lanes<<<1, 1>>>(failed);
  hints<<<1, 1>>>(failed, data);
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  if (*failed)
    printf("FAIL at line %d\n", *failed);
  else
    printf("PASS\n");
  return *failed != 0;
}

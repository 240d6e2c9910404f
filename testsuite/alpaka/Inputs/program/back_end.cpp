#include <cuda_runtime.h>

#ifdef __CUDACC__
#error "this is no kernel unit"
#endif

const char* back_end() {
#if defined(ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED)
  return "AccCpuOmp2Blocks";
#elif defined(ALPAKA_ACC_CPU_B_SEQ_T_SEQ_ENABLED)
  return "AccCpuSerial";
#else
  return "another";
#endif
}

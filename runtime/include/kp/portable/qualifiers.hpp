// This folder is shared with the translator, which parses against it and offers it to host files
// through the stand-in's toolkit. So it uses nothing else of the runtime, and a file that may be
// reached by both paths has a named guard.
#ifndef KP_DETAIL_ANYWHERE

#if defined(__CUDACC__) || defined(__CUDA__) || defined(__HIP__)
#define KP_DETAIL_ANYWHERE __host__ __device__ inline
#define KP_DETAIL_ON_DEVICE __device__ inline
#else
#define KP_DETAIL_ANYWHERE inline
#define KP_DETAIL_ON_DEVICE inline
#endif

#endif

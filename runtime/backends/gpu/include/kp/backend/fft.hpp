// Transforms on a GPU: each name stands for that of cuFFT or hipFFT, with the native types.
#pragma once

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cufftXt.h>)
#error "This program needs cuFFT on the cuda back end: install libcufft-dev"
#endif
#include <kp/backend/tables/fft_cuda.hpp>
#else
#if !__has_include(<hipfft/hipfftXt.h>)
#error "This program needs hipFFT on the hip back end: install libhipfft-dev"
#endif
#include <kp/backend/tables/fft_hip.hpp>
#endif

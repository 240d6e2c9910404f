// Fourier transforms with cuFFT's parameters and layouts, in kp::fft. libraries.json says what it
// links.
#pragma once

#define KP_FFT_API 1

#include <kp/complex.hpp>
#include <kp/data_type.hpp>
#include <kp/host.hpp>

#include <kp/backend/fft.hpp>

// What CUDA adds to the C math library. These are templates with nothing to deduce, as in the
// runtime, so that they can stand beside a newer C library's sinpi or a program's own min.
#pragma once

template <int = 0>
__host__ __device__ int min(int, int);
template <int = 0>
__host__ __device__ unsigned int min(unsigned int, unsigned int);
template <int = 0>
__host__ __device__ unsigned int min(int, unsigned int);
template <int = 0>
__host__ __device__ unsigned int min(unsigned int, int);
template <int = 0>
__host__ __device__ long min(long, long);
template <int = 0>
__host__ __device__ unsigned long min(unsigned long, unsigned long);
template <int = 0>
__host__ __device__ unsigned long min(long, unsigned long);
template <int = 0>
__host__ __device__ unsigned long min(unsigned long, long);
template <int = 0>
__host__ __device__ long long min(long long, long long);
template <int = 0>
__host__ __device__ unsigned long long min(unsigned long long, unsigned long long);
template <int = 0>
__host__ __device__ unsigned long long min(long long, unsigned long long);
template <int = 0>
__host__ __device__ unsigned long long min(unsigned long long, long long);
template <int = 0>
__host__ __device__ float min(float, float);
template <int = 0>
__host__ __device__ double min(double, double);
template <int = 0>
__host__ __device__ double min(float, double);
template <int = 0>
__host__ __device__ double min(double, float);
template <int = 0>
__host__ __device__ unsigned int umin(unsigned int, unsigned int);
template <int = 0>
__host__ __device__ long long llmin(long long, long long);
template <int = 0>
__host__ __device__ unsigned long long ullmin(unsigned long long, unsigned long long);
template <int = 0>
__host__ __device__ int max(int, int);
template <int = 0>
__host__ __device__ unsigned int max(unsigned int, unsigned int);
template <int = 0>
__host__ __device__ unsigned int max(int, unsigned int);
template <int = 0>
__host__ __device__ unsigned int max(unsigned int, int);
template <int = 0>
__host__ __device__ long max(long, long);
template <int = 0>
__host__ __device__ unsigned long max(unsigned long, unsigned long);
template <int = 0>
__host__ __device__ unsigned long max(long, unsigned long);
template <int = 0>
__host__ __device__ unsigned long max(unsigned long, long);
template <int = 0>
__host__ __device__ long long max(long long, long long);
template <int = 0>
__host__ __device__ unsigned long long max(unsigned long long, unsigned long long);
template <int = 0>
__host__ __device__ unsigned long long max(long long, unsigned long long);
template <int = 0>
__host__ __device__ unsigned long long max(unsigned long long, long long);
template <int = 0>
__host__ __device__ float max(float, float);
template <int = 0>
__host__ __device__ double max(double, double);
template <int = 0>
__host__ __device__ double max(float, double);
template <int = 0>
__host__ __device__ double max(double, float);
template <int = 0>
__host__ __device__ unsigned int umax(unsigned int, unsigned int);
template <int = 0>
__host__ __device__ long long llmax(long long, long long);
template <int = 0>
__host__ __device__ unsigned long long ullmax(unsigned long long, unsigned long long);

template <int = 0>
__host__ __device__ double rsqrt(double);
template <int = 0>
__host__ __device__ float rsqrtf(float);
template <int = 0>
__host__ __device__ double rcbrt(double);
template <int = 0>
__host__ __device__ float rcbrtf(float);
template <int = 0>
__host__ __device__ double sinpi(double);
template <int = 0>
__host__ __device__ float sinpif(float);
template <int = 0>
__host__ __device__ double cospi(double);
template <int = 0>
__host__ __device__ float cospif(float);
template <int = 0>
__host__ __device__ double erfinv(double);
template <int = 0>
__host__ __device__ float erfinvf(float);
template <int = 0>
__host__ __device__ double erfcinv(double);
template <int = 0>
__host__ __device__ float erfcinvf(float);
template <int = 0>
__host__ __device__ double erfcx(double);
template <int = 0>
__host__ __device__ float erfcxf(float);
template <int = 0>
__host__ __device__ double normcdf(double);
template <int = 0>
__host__ __device__ float normcdff(float);
template <int = 0>
__host__ __device__ double normcdfinv(double);
template <int = 0>
__host__ __device__ float normcdfinvf(float);
template <int = 0>
__host__ __device__ void sincospi(double, double*, double*);
template <int = 0>
__host__ __device__ void sincospif(float, float*, float*);
template <int = 0>
__device__ double cyl_bessel_i0(double);
template <int = 0>
__device__ float cyl_bessel_i0f(float);
template <int = 0>
__device__ double cyl_bessel_i1(double);
template <int = 0>
__device__ float cyl_bessel_i1f(float);
template <int = 0>
__device__ double fdivide(double, double);
template <int = 0>
__device__ float fdividef(float, float);
template <int = 0>
__device__ double rhypot(double, double);
template <int = 0>
__device__ float rhypotf(float, float);
template <int = 0>
__device__ double norm3d(double, double, double);
template <int = 0>
__device__ float norm3df(float, float, float);
template <int = 0>
__device__ double rnorm3d(double, double, double);
template <int = 0>
__device__ float rnorm3df(float, float, float);
template <int = 0>
__device__ double norm4d(double, double, double, double);
template <int = 0>
__device__ float norm4df(float, float, float, float);
template <int = 0>
__device__ double rnorm4d(double, double, double, double);
template <int = 0>
__device__ float rnorm4df(float, float, float, float);
template <int = 0>
__device__ double norm(int, const double*);
template <int = 0>
__device__ float normf(int, const float*);
template <int = 0>
__device__ double rnorm(int, const double*);
template <int = 0>
__device__ float rnormf(int, const float*);

// The float overloads of names for which <cmath> has none.
template <int = 0>
__host__ __device__ float rsqrt(float);
template <int = 0>
__host__ __device__ float rcbrt(float);
template <int = 0>
__host__ __device__ float sinpi(float);
template <int = 0>
__host__ __device__ float cospi(float);
template <int = 0>
__host__ __device__ float erfinv(float);
template <int = 0>
__host__ __device__ float erfcinv(float);
template <int = 0>
__host__ __device__ float erfcx(float);
template <int = 0>
__host__ __device__ float normcdf(float);
template <int = 0>
__host__ __device__ float normcdfinv(float);
template <int = 0>
__host__ __device__ float exp10(float);
template <int = 0>
__host__ __device__ float j0(float);
template <int = 0>
__host__ __device__ float j1(float);
template <int = 0>
__host__ __device__ float y0(float);
template <int = 0>
__host__ __device__ float y1(float);
template <int = 0>
__device__ float cyl_bessel_i0(float);
template <int = 0>
__device__ float cyl_bessel_i1(float);
template <int = 0>
__host__ __device__ float jn(int, float);
template <int = 0>
__host__ __device__ float yn(int, float);
template <int = 0>
__host__ __device__ void sincos(float, float*, float*);
template <int = 0>
__host__ __device__ void sincospi(float, float*, float*);

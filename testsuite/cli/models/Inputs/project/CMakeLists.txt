cmake_minimum_required(VERSION 3.21)
project(app CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_library(kernels STATIC sum.cu weights.cu)
set_target_properties(kernels PROPERTIES
  CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
add_executable(app main.cpp clear.cu)
target_link_libraries(app PRIVATE kernels CUDA::cudart_static)

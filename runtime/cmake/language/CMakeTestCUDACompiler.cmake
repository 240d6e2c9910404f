# CMake's own test compiles CUDA, and kp-nvcc compiles only what is translated.
set(CMAKE_CUDA_COMPILER_WORKS TRUE)

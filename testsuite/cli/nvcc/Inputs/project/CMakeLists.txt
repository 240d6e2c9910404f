cmake_minimum_required(VERSION 3.21)
project(sum LANGUAGES CXX CUDA)
find_package(CUDAToolkit 11 REQUIRED)

add_library(sum SHARED sum.cu lane.cu)
set_target_properties(sum PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_compile_definitions(sum PRIVATE SCALE=2)

add_executable(app main.cpp)
target_link_libraries(app PRIVATE sum CUDA::cudart CUDA::cuda_driver)

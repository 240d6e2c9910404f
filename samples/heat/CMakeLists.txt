cmake_minimum_required(VERSION 3.18)
project(heat LANGUAGES C CXX CUDA)

set(HEAT_BLOCK_SIZE 128 CACHE STRING "Threads in a block")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
find_package(CUDAToolkit REQUIRED)
add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)

add_subdirectory(field)
add_subdirectory(solver)
add_subdirectory(app)

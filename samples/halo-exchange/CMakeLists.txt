cmake_minimum_required(VERSION 3.21)
project(halo_exchange LANGUAGES CXX CUDA)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)
add_executable(halo-exchange main.cu)
target_link_libraries(halo-exchange PRIVATE MPI::MPI_CXX)

# Lets a Makefile that was written for nvcc build code that was translated for alpaka:
#
#   make KP_BACKEND=serial|openmp|tbb|cuda|hip ALPAKA_ROOT=PREFIX
#
# $(KP_NVCC) takes nvcc's command line, and $(KP_LIBS) is what any other linker needs in the place
# of -lcudart. Other compilers find the headers through CPATH.

kp_more_settings := ALPAKA_ROOT CMAKE_PREFIX_PATH
export ALPAKA_ROOT

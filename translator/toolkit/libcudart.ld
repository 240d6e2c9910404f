/* A linker script, so that a plain `gcc -lcudart` links all that is needed, and the program has no
   library of ours to find when it starts.

   An object from kernport-nvcc names its back end's core, which is so linked before the C layer
   asks for one. A program with no such object gets the last. */
INPUT(libkernport_openmp.a libkernport_serial.a libkernport_cudart.a libkernport_openmp.a)
INPUT(AS_NEEDED(-lboost_context -lgomp -lstdc++ -lm -lgcc_s -lpthread))

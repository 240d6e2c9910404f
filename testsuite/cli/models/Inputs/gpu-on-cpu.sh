#!/bin/bash
# Clang, with OpenMP's CPU device in the place of the GPU that it is asked for. That device has one
# copy of a team's memory, so a program needs KP_NUM_TEAMS=1.
exec clang++-22 "${@/#--offload-arch=*/-fopenmp-targets=x86_64-pc-linux-gnu}"

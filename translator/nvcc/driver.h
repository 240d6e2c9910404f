// kernport-nvcc, which stands in for nvcc: it translates each CUDA file on its own, compiles the
// result for the back end in KP_BACKEND, and links with the toolkit folder's libcudart.
#pragma once

#include <string>
#include <vector>

#include "project/paths.h"

namespace kernport::nvcc {

// The exit status.
int run(std::vector<std::string> arguments, const Resources& resources);

}  // namespace kernport::nvcc

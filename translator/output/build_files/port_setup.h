// Makes a setup.py that was written for CUDAExtension build the translated sources.
#pragma once

#include "output/build_files/build_text.h"

namespace kernport {

std::string port_setup(llvm::StringRef text, const BuildFileContext& context);

}  // namespace kernport

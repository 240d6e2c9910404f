// The phases that combine objects. Their inputs are objects, libraries and linker options.
#pragma once

#include "nvcc/session.h"

namespace kernport::nvcc {

llvm::Error link(const Session& session, const Command& inputs, const std::string& output);
llvm::Error device_link(const Session& session, const Command& inputs, const std::string& output);
llvm::Error archive(const Session& session, const Command& inputs, const std::string& output);

}  // namespace kernport::nvcc

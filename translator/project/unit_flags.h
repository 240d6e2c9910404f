// Which of a project's files are units, and where the flags of each come from.
#pragma once

#include <map>

#include "project/project.h"

namespace kernport {

// The flags of each configuration.
using Sources = std::map<fs::path, std::vector<Flags>>;

// Adds the units of the project's folders, and gives flags to those that `sources` has already.
llvm::Error add_sources(const ProjectOptions& options, const Resources& resources, Project& project,
                        Sources& sources);

}  // namespace kernport

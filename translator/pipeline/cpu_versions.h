// A project may compile its kernels a second time as plain functions, to run them on a CPU. A
// target that runs on CPUs by itself has no use for those units.
#pragma once

#include "pipeline/rounds.h"

namespace kernport {

// Takes them out of the round and the project, and gives what they alone define, by full name.
std::set<std::string> drop_cpu_versions(Round& round, Project& project);

}  // namespace kernport

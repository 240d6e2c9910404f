// What the back ends that offload add to the CPU family's host API, compiled as one.
// NOLINTBEGIN(bugprone-suspicious-include)
#include <kp/detail/config.hpp>

#include "variables.cpp"

#if KP_DETAIL_HAS_WORKERS
#include "../../openmp/src/team.cpp"
#else
#include "../../cpu/src/dispatcher.cpp"
#include "../../cpu/src/heap.cpp"
#include "../../cpu/src/machine.cpp"
#include "../../cpu/src/profile.cpp"
#include "../../cpu/src/settings.cpp"
#include "../../cpu/src/status.cpp"
#include "../../serial/src/team.cpp"
#include "report.cpp"
#include "whole_grids.cpp"
#endif
// NOLINTEND(bugprone-suspicious-include)

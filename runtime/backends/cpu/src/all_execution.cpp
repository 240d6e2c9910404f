// The files that run kernels and queued work, compiled as one.
// NOLINTBEGIN(bugprone-suspicious-include)
#include <kp/detail/config.hpp>

#if KP_DETAIL_HAS_WORKERS
#include "children.cpp"
#include "cooperative.cpp"
#include "debug.cpp"
#include "dispatcher.cpp"
#include "endless_wait.cpp"
#include "fibers.cpp"
#include "heap.cpp"
#include "launch.cpp"
#include "machine.cpp"
#include "profile.cpp"
#include "residents.cpp"
#include "runs.cpp"
#include "settings.cpp"
#include "stacks.cpp"
#include "status.cpp"
#include "thread_stacks.cpp"
#endif
// NOLINTEND(bugprone-suspicious-include)

// The GPU family's files, compiled as one.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "attributes.cpp"
#include "copy.cpp"
#include "device.cpp"
#include "graph.cpp"
#include "hints.cpp"
#include "kernel.cpp"
#include "memory.cpp"
#include "pool.cpp"
#include "queue.cpp"
#include "status.cpp"
// NOLINTEND(bugprone-suspicious-include)

// The files that define the host API, compiled as one.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "attributes.cpp"
#include "capture.cpp"
#include "copy.cpp"
#include "device.cpp"
#include "event.cpp"
#include "graph.cpp"
#include "graph_memory.cpp"
#include "hints.cpp"
#include "memory.cpp"
#include "pool.cpp"
#include "queue.cpp"
#include "submit.cpp"
#include "virtual_memory.cpp"
// NOLINTEND(bugprone-suspicious-include)

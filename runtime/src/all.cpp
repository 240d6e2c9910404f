// The shared core. Its files are compiled as one, which halves the time of a first build.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "array.cpp"
#include "block_cache.cpp"
#include "buffer.cpp"
#include "buffer_copy.cpp"
#include "conveniences.cpp"
#include "device_list.cpp"
#include "entry.cpp"
#include "error_text.cpp"
#include "management.cpp"
#include "occupancy.cpp"
#include "owners.cpp"
#include "properties.cpp"
#include "symbol.cpp"
#include "tasks.cpp"
#include "unsupported.cpp"
// NOLINTEND(bugprone-suspicious-include)

#include "roots.h"

float inverse_root_in_host_file(float x) { return inverse_root(x); }

#include "own.h"

int twice_in_host_file(int x) { return twice(x); }

#include "side.h"

int sides_in_host_file() { return side() + Sides().tens() + Sides::hundreds(); }

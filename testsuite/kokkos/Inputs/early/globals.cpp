#include "counter.h"

Counter counter(WIDTH);

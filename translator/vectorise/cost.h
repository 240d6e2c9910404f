// What a kernel would cost in vector lanes, against one thread after another.
#pragma once

#include "vectorise/shapes.h"

namespace kernport::vectorise {

struct Cost {
  double scalar = 0, vector = 0;  // In instructions, for 8 threads.
  unsigned size = 0;              // The vector instructions in the code, for 8 lanes.
  unsigned registers = 0;         // The most that its hottest loop needs at once.
  bool lanes_idle = false;        // Much of the time goes on branches that depend on data.
  double gathers = 0;  // The share of the time that goes on accesses which are not consecutive.
};

Cost estimate(const Shapes& shapes);

}  // namespace kernport::vectorise

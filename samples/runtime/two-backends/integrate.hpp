#pragma once

#include <kp/variants.hpp>

// The integral of 4 / (1 + x^2) from 0 to 1, in that many steps.
inline kp::Variants<double(int steps)> integrate;

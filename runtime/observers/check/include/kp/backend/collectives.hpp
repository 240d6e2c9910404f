// The checker runs block form as a GPU does, with a call for each thread.
#pragma once

#include "../../../../../backends/gpu/include/kp/backend/collectives.hpp"

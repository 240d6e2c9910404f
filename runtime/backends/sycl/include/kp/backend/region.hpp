// A region is a call, as on a GPU. <kp/backend/acc.hpp> has what keeps the work-items together.
#pragma once

#include "../../../../gpu/include/kp/backend/region.hpp"

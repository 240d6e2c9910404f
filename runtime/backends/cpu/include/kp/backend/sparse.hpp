// Sparse matrices on a CPU. A routine checks its arguments at the call, and runs in its handle's
// queue. It works on the caller's arrays as they are, with either base and any types of index,
// which host libraries do only after a copy.
#pragma once

#include <kp/backend/sparse/conversions.hpp>
#include <kp/backend/sparse/descriptions.hpp>
#include <kp/backend/sparse/preparations.hpp>
#include <kp/backend/sparse/products.hpp>
#include <kp/backend/sparse/solves.hpp>

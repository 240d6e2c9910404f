// Writes the function that says for how many threads the shapes of a kernel hold.
#pragma once

#include "vectorise/gang_function.h"

namespace kernport::vectorise {

// Its body, which shortens the parameter `length`. Empty if the shapes always hold.
CodeLines write_run_length(const Shapes& shapes, Statics& statics, const Origins& origins);

}  // namespace kernport::vectorise

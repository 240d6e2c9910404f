// What a C file gets from the toolkit's headers besides the API itself.
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <kp/detail/version.h>
#include <kp/vector_structs.h>
#include <kp/detail/config.hpp>

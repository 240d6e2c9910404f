// The element types that the libraries take by name.
#pragma once

#include "kernport/api/data_type_types.h"

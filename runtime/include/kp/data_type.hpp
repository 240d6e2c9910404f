// The element types that the libraries take by name. On a GPU this is the native enumeration.
#pragma once

#include <kp/backend/data_type.hpp>

#include <kp/tables/data_type.hpp>

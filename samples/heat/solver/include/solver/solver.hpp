#pragma once

#include "field/field.hpp"

// Advances `field` by twice `pairs` steps. `scratch` has the same size.
void diffuse(Field& field, Field& scratch, int pairs);

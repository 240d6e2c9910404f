// The library's header, after the types that it brings.
#pragma once

#include <kernport_cublas.h>

#include <cusparse.h>

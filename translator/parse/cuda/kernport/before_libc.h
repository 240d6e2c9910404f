// Device declarations that must precede the C and C++ libraries.
//
// Clang makes a constexpr function host-device unless a device overload is already declared, and a
// host-device function cannot be overloaded afterwards.
#pragma once

#ifdef __CUDA__
#include <__clang_cuda_math_forward_declares.h>
#endif

// CUDA's qualifiers, for a compiler that has none. A family's config.h includes this.
#pragma once

// kernport gives this a token while it looks for the macros that device code uses. Those that hold
// a function's qualifiers are among them.
#ifndef KP_DETAIL_DEVICE_CODE
#define KP_DETAIL_DEVICE_CODE
#endif
#define KP_FN_ACC KP_DETAIL_DEVICE_CODE
#define KP_FN_HOST KP_DETAIL_DEVICE_CODE
#define KP_CONSTANT KP_DETAIL_DEVICE_DATA KP_DETAIL_TAG("constant")
#define KP_MANAGED KP_DETAIL_DEVICE_DATA KP_DETAIL_TAG("managed")
// A block never changes OS thread, and an OS thread holds one live block.
#if KP_CHECKED
#define KP_SHARED static thread_local KP_DETAIL_DEVICE_DATA
#else
#define KP_SHARED static thread_local __attribute__((__aligned__(64))) KP_DETAIL_TAG("shared")
#endif
#define KP_UNROLL
#define KP_UNROLL_BY(...)

// Gives each unit its own copy of a member function, by the name that the unit gives itself.
#ifdef KP_UNIT
#define KP_PER_UNIT __attribute__((__abi_tag__(KP_UNIT)))
#else
#define KP_PER_UNIT
#endif

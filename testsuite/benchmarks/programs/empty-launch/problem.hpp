// The cost of launching a kernel that does nothing, on enough blocks to need every core.
#pragma once

constexpr int launches = 2000;
constexpr int blocks = 64;
constexpr int threads = 256;

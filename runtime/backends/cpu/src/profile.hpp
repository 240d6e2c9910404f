// With KP_PROFILE=1, a program ends by printing each kernel's time, form and launches.
#pragma once

#include <chrono>
#include <string>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

bool is_profiling();
void add_to_profile(const char* spelling, const char* form, std::chrono::nanoseconds time);

// The name in what `spelling` gives.
std::string name_in(const std::string& spelling);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

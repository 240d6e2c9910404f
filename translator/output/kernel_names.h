// The list through which a GPU's profiler shows each kernel under its own name.
#pragma once

#include <map>
#include <string>

namespace kernport {

// Below an include folder. The runtime reads it if it is there.
inline constexpr const char* kernel_names_header = "kp/kernel_names.inc";

// Each kernel's name by that of its functor, both without their scopes.
using KernelNames = std::map<std::string, std::string>;

std::string kernel_names_text(const KernelNames& names);

}  // namespace kernport

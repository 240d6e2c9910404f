// nvcc takes `A<T>::f<N>()` without the `template` that C++ asks for, and no other compiler does.
#pragma once

#include <map>
#include <set>

#include "project/source.h"

namespace kernport {

// By path, each file in which such a name stands at one of the errors, with `keyword` put in.
std::map<std::string, std::string> add_template_keywords(const std::set<Span>& errors,
                                                         llvm::StringRef keyword);

}  // namespace kernport

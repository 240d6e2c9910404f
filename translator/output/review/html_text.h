// Users' bytes as the text of an HTML page.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace kernport {

// Safe in an element and in a quoted attribute. No encoding is guessed: a byte that is not UTF-8,
// like a character that could hide or reorder code, is shown by its number.
std::string html(llvm::StringRef bytes);

}  // namespace kernport

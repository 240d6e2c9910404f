#include "output/review/html_text.h"

#include <fmt/format.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

namespace kernport {

std::string html(llvm::StringRef bytes) {
  std::string text;
  for (const llvm::UTF8* at = bytes.bytes_begin(); at != bytes.bytes_end();) {
    const llvm::UTF8* next = at;
    llvm::UTF32 code = 0;
    if (llvm::convertUTF8Sequence(&next, bytes.bytes_end(), &code, llvm::strictConversion) !=
        llvm::conversionOK) {
      text += fmt::format("&lsaquo;{:02X}&rsaquo;", *at++);
      continue;
    }
    switch (code) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      case '"': text += "&quot;"; break;
      case '\'': text += "&#39;"; break;
      default:
        if (code == '\t' || code == '\n' || llvm::sys::unicode::isPrintable(static_cast<int>(code)))
          text.append(at, next);
        else
          text += fmt::format("&lsaquo;U+{:04X}&rsaquo;", code);
    }
    at = next;
  }
  return text;
}

}  // namespace kernport

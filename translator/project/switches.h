// Environment variables that are on unless they say otherwise, in CMake's words.
#pragma once

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

namespace kernport {

inline bool is_switched_off(llvm::StringRef variable) {
  return llvm::is_contained({"OFF", "FALSE", "NO", "0"},
                            llvm::sys::Process::GetEnv(variable).value_or("ON"));
}

}  // namespace kernport

// Sets Clang up to read a compile job as nvcc and its host compiler, g++, would.
#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <llvm/ADT/STLFunctionalExtras.h>

#include <array>
#include <memory>

#include "project/project.h"

namespace clang {
class CompilerInvocation;
class DiagnosticConsumer;
class Preprocessor;
}  // namespace clang

namespace kernport {

// How many errors of one parse are kept.
constexpr size_t most_errors = 200;

// The macros by which a program tells Clang from g++.
inline constexpr std::array<llvm::StringRef, 7> clang_macros = {
    "__clang__",         "__clang_major__", "__clang_minor__", "__clang_patchlevel__",
    "__clang_version__", "__llvm__",        "__CUDA__"};

struct Invocation {
  std::shared_ptr<clang::CompilerInvocation> clang;       // Null if the flags are refused.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;  // What it is to read from.
};

// `own_flags` come before the job's, and `runtime_flags` after its include folders.
Invocation make_invocation(const CompileJob& job, const Resources& resources,
                           llvm::ArrayRef<std::string> own_flags,
                           llvm::ArrayRef<std::string> runtime_flags,
                           clang::DiagnosticConsumer& consumer);

// The user's files see the macros of g++, while system headers go on seeing Clang's.
void pose_as_gnu(clang::Preprocessor& preprocessor);

// Runs `read` on a stack of its own. False if Clang crashed.
bool run_guarded(llvm::function_ref<void()> read);

}  // namespace kernport

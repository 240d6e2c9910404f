// Runs Clang on a unit that is written against the runtime, as a compiler for the serial back end.
#pragma once

#include "parse/parser.h"

namespace clang {
class DiagnosticConsumer;
class FrontendAction;
}  // namespace clang

namespace kernport {

// These stand in for the files at their paths. A zero byte follows each.
using Texts = std::map<fs::path, llvm::StringRef>;

// False if Clang crashed.
bool read_owned(const CompileJob& job, const Resources& resources, const Texts& texts,
                clang::DiagnosticConsumer& consumer, clang::FrontendAction& action);

// Calls `use` after errors too, but not if Clang crashed or the code nests too deeply. Only the
// unit's own file, which must be in `store`, is the user's.
void parse_owned(const CompileJob& job, const Resources& resources, const Texts& texts,
                 SourceStore& store, llvm::function_ref<void(const ParsedUnit&)> use);

// Empty unless the unit, whose file has this text, starts with the runtime's header and cannot
// change what that means. It then differs whenever a file that the header reads does.
std::string runtime_header_stamp(const CompileJob& job, const Resources& resources,
                                 llvm::StringRef text);

}  // namespace kernport

// The part of an nvcc, gcc or Clang command line that decides what a source file means.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "project/command_line.h"

namespace kernport {

enum class Language { c, cxx, cuda };

// By the file's extension; nothing for a header or any other file.
std::optional<Language> language_of(const fs::path& path);

// By its extension, whether it is a source or a header.
bool is_code(const fs::path& path);

struct Flags {
  std::vector<fs::path> include_dirs, system_include_dirs, forced_includes, library_dirs;
  std::vector<std::string> macros;  // As -DNAME=VALUE and -UNAME, in order.
  std::vector<std::string> libraries;
  std::vector<std::string> parser_only;  // Passed to Clang as they are.
  std::vector<std::string> machine;      // The host compiler's, such as -mavx2.
  std::string standard;                  // Such as c++17; empty for the default.
  std::optional<Language> language;
  std::optional<unsigned> template_depth;
  std::string optimisation;   // Of host code, such as -O2; empty if there is none.
  unsigned architecture = 0;  // The value of __CUDA_ARCH__, if an option gives one.
  bool has_stream_per_thread = false;
  bool openmp = false, fast_math = false, separable = false;
  // Those of nvcc's fmad, ftz, prec-div and prec-sqrt that are given.
  std::map<std::string, bool> arithmetic;

  bool optimises_host() const { return !optimisation.empty() && optimisation != "-O0"; }
  // The settings that nvcc, g++ and Clang all take in the same words.
  std::vector<std::string> common_options() const;
  // Each arithmetic option as NAME=VALUE, which is how the runtime's backends.json names them.
  std::vector<std::string> arithmetic_settings() const;
  // With no include folder, forced include or macro.
  Flags without_preprocessor() const;
  void append(const Flags& later);
  bool operator==(const Flags&) const = default;
};

struct ParsedFlags {
  Flags flags;
  std::vector<std::string> unknown;  // Operands, and options that the table lacks, in order.
  std::vector<std::string> refused;  // Options that ask for what kernport's own builds cannot do.
};

// Paths are resolved against `directory`. The toolkit's own folders and libraries are dropped,
// since the translator's declarations and the runtime take their place.
llvm::Expected<ParsedFlags> interpret(llvm::ArrayRef<Argument> arguments,
                                      const fs::path& directory);
// Reads the words first. A comma parts a list only if the first word names nvcc.
llvm::Expected<ParsedFlags> parse_flags(llvm::ArrayRef<std::string> words,
                                        const fs::path& directory, Syntax syntax = Syntax::both);

// NVIDIA's, that of kernport-nvcc, or one of a copy of the runtime.
bool is_toolkit_include_dir(const fs::path& dir);

}  // namespace kernport

// The derived text of a unit, as a compiler reads it and as a tree stores it.
#pragma once

#include "parse/flat_unit.h"
#include "project/runtime_data.h"

namespace kernport {

inline constexpr int derived_text_version = 1;

struct DerivedKernel {
  struct Place {
    fs::path file;
    unsigned line = 0;
  };
  std::string functor;
  Place place;
  bool in_block_form;
  std::string reason;
  Place cause;         // The line that the reason is about, if it is about one.
  unsigned lanes = 0;  // Of its vector form; the fewest, if it has several instantiations.
  std::string why_no_lanes;
};

// The builds, of those that take one derived text, which cannot express something.
enum class Stopped : uint8_t { always, on_stdpar, on_gpu, in_one_unit };

struct DerivedUnit {
  bool has_errors = false;  // The owned text does not compile, so there is no text.
  // Empty if a CPU gains nothing. Its #line directives name the unit's files by macros.
  std::string text;
  struct File {
    fs::path path;
    std::string hash;  // SHA-256, which build tools can check.
  };
  std::vector<File> files;
  std::set<std::string> outside_macros;
  std::vector<DerivedKernel> kernels;
  // Where the lanes of a warp run in step, and the access that makes it necessary.
  struct InStep {
    DerivedKernel::Place store, other;
    bool is_store_first;
  };
  std::vector<InStep> in_step;
  // The lines whose guards did not compile, with the error.
  std::vector<std::pair<DerivedKernel::Place, std::string>> unguarded;
  struct Refusal {
    DerivedKernel::Place place;
    Stopped stopped;
    std::string message;

    // False where only the compiler can tell. The text has a guard for each refusal.
    bool stops(const std::string& backend) const;
  };
  std::vector<Refusal> refusals;
};

// The macro for the name of one of the unit's files.
std::string file_macro(size_t index);
// The -D options with which the text can be parsed.
std::vector<std::string> file_macro_options(const DerivedUnit& unit);
std::string string_literal(llvm::StringRef text);

// `text` is the flat unit's after our edits, with the line of that unit for each of its own. The
// result names the owned text's lines, and stops a build for which a chain was settled wrongly.
std::string with_lines_and_guards(const std::string& text, llvm::ArrayRef<unsigned> flat_lines,
                                  const FlatUnit& flat);

// With its files under the names that `name_of` gives them.
std::string text_to_compile(const DerivedUnit& unit,
                            llvm::function_ref<std::string(const fs::path&)> name_of);
// With what it was derived from, for bin/kp-derive of the runtime. `source` is the unit's own file.
std::string text_to_store(const DerivedUnit& unit, const fs::path& source);

}  // namespace kernport

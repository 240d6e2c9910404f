// What a translation does and what it leaves to a person, for people and for programs.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "output/tree.h"
#include "project/diagnostic.h"
#include "rules/rule_set.h"

namespace kernport {

inline constexpr int report_schema = 1;

struct KernelReport {
  std::string name, file;
  unsigned line;
  bool in_block_form;
  std::string reason;
  std::string functor;
  fs::path derived;    // Where a translated tree has its derived text, if it has one.
  unsigned lanes = 0;  // How many of its threads run together in vector form.
  std::string why_no_lanes;

  const char* form() const { return in_block_form ? "block" : "thread"; }
  std::string explanation() const {
    if (lanes != 0) return reason + "; in vector form, " + std::to_string(lanes) + " at a time";
    return why_no_lanes.empty() ? reason : reason + "; no vector form, as " + why_no_lanes;
  }
};

// One place where the source names something of CUDA's that a port has to change.
struct CudaUse {
  std::string file;
  unsigned line, column;
  std::string api;
  bool is_translated;
  std::string rule;  // The one that translated it, or the diagnostic that says why none did.
};

struct Translation {
  TranslatedTree tree;
  std::vector<KernelReport> kernels;
  std::vector<Diagnostic> diagnostics;
  // Whether every unit parsed. The tree has those that did, and the diagnostics name the others.
  bool parsed = true;
  // Both are filled only if the translation takes stock.
  std::vector<CudaUse> uses;
  std::vector<TranslatedFile> untouched_files;  // Sources of which no unit that parses reads any.

  bool has_errors() const;
};

void print_text_report(const Translation& translation, const RuleSet& rules,
                       llvm::raw_ostream& out);
void print_json_report(const Translation& translation, const RuleSet& rules,
                       llvm::raw_ostream& out);
void print_sarif_report(const Translation& translation, const RuleSet& rules,
                        llvm::raw_ostream& out);
// `assets` is the folder of the page's style sheet and script.
llvm::Error print_html_report(const Translation& translation,
                              llvm::ArrayRef<TranslatedFile> build_files, const RuleSet& rules,
                              const fs::path& assets, llvm::raw_ostream& out);

}  // namespace kernport

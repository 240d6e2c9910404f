// What a translation does and what it leaves to a person, for people and for programs.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "output/tree.h"
#include "project/diagnostic.h"

namespace kernport {

inline constexpr int report_schema = 1;

struct KernelReport {
  std::string name, file;
  unsigned line;
  bool in_block_form;
  std::string reason;
};

struct Translation {
  TranslatedTree tree;
  std::vector<KernelReport> kernels;
  std::vector<Diagnostic> diagnostics;
  // Whether every unit parsed. The tree has those that did, and the diagnostics name the others.
  bool parsed = true;

  bool has_errors() const;
};

void print_text_report(const Translation& translation, llvm::raw_ostream& out);
void print_json_report(const Translation& translation, llvm::raw_ostream& out);

}  // namespace kernport

// The figures and lists that every format of the report shows.
#pragma once

#include "output/review/report.h"

namespace kernport {

struct Tally {
  size_t translated = 0, left = 0;

  size_t found() const { return translated + left; }
};

struct AllocationReport {
  const CudaUse* use;
  llvm::StringRef outcome;  // "buffer", "explicit" or "left".
  std::string reason;
};

struct Assessment {
  Assessment(const Translation& translation, const RuleSet& rules);

  // Relative to the root, if it is below it.
  std::string path(const fs::path& file) const;
  llvm::StringRef remedy(llvm::StringRef id) const;
  // Without the remedy, where the message ends in it.
  llvm::StringRef finding(const Diagnostic& diagnostic) const;
  size_t count(Severity severity) const;
  size_t count_allocations(llvm::StringRef outcome) const;

  const Translation& translation;
  const RuleSet& rules;
  size_t changed_files = 0, untouched_files = 0, block_kernels = 0;
  size_t left_kernels = 0;  // Uses of __global__ that are left.
  Tally uses;
  std::map<std::string, Tally> by_file;
  std::vector<std::pair<std::string, Tally>> by_api;  // What needs the most work comes first.
  std::map<std::string, std::vector<const CudaUse*>> left_by_cause;
  std::vector<AllocationReport> allocations;
  // The gravest first, then by id.
  std::vector<std::vector<const Diagnostic*>> caveats;
};

const char* heading_of(Severity severity);

}  // namespace kernport

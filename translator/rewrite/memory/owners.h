// Owning objects are proposed by each unit and adopted for the project, one variable at a time.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "analysis/ownership/owner_facts.h"
#include "rules/findings.h"

namespace kernport {

// A call that allocates, or that creates a stream or an event.
struct CreationCall {
  Span position;
  bool is_memory;

  auto operator<=>(const CreationCall&) const = default;
};

// Identifies an owner by where it is declared: at the name of a struct variable, then at that of
// its field. A plain variable, or a member of every object of a class, gives its one name for both.
using OwnerKey = std::pair<Span, Span>;

struct OwnerProposal {
  // Every instantiation of a function, in every unit, must ask for the same edits.
  struct Part {
    Findings findings;
    std::set<std::pair<Edit, OwnerKey>> copies;  // Each with the other owner that it needs.
  };
  std::map<Span, Part> parts;
  std::string reason;
  std::set<CreationCall> calls;
  std::set<OwnerKey> partners;  // Adopted together or not at all.

  WrittenDeclarator declarator;  // It goes, if it is set.
  Text type, empty;              // What takes its place, if anything does.
  Span made_at;                  // Or the statement that declares the object instead.

  std::optional<SharedLife> life;
  std::string public_name;  // Of a global that another unit could declare.
};

// A variable that goes if no read of it is left.
struct SpareVariable {
  WrittenDeclarator declarator;
  std::vector<Span> assignments, reads;
};

struct OwnerFacts {
  std::map<OwnerKey, OwnerProposal> proposals;
  std::map<CreationCall, std::string> unowned;  // The reasons, for calls that no proposal holds.
  std::map<Span, SpareVariable> spare_variables;
  std::set<std::string> extern_names;
  std::string objection;  // To every owner of memory.
  // For a copy that drops its check, the edit that keeps it. A check also reports a failed kernel.
  std::map<Edit, Edit> checked_copies;

  void propose(const OwnerKey& key, const OwnerProposal& proposal);
  void merge(const OwnerFacts& other);
};

struct OwnerAdoption {
  bool is_whole_program, kernels_may_fail;
  llvm::function_ref<bool(const Findings&)> is_allowed;
  llvm::function_ref<bool(const SourceFile*)> has_runtime;
};

// Writes the edits of those that are adopted, and a note for each call that stays as it is.
void adopt_owners(const OwnerFacts& facts, const OwnerAdoption& adoption, Rewriter& rewriter);

}  // namespace kernport

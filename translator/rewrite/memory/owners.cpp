#include "rewrite/memory/owners.h"

#include <llvm/ADT/STLExtras.h>

#include "rewrite/memory/leftovers.h"

namespace kernport {
namespace {

std::string objection_to(const OwnerProposal& proposal, const OwnerFacts& facts,
                         const OwnerAdoption& adoption) {
  if (!proposal.reason.empty()) return proposal.reason;
  if (proposal.calls.empty()) return "nothing makes it";
  if (!facts.objection.empty() && proposal.calls.begin()->is_memory) return facts.objection;
  if (facts.extern_names.contains(proposal.public_name)) return "its variable is declared extern";
  if (const char* objection =
          proposal.life ? proposal.life->objection(adoption.is_whole_program) : nullptr)
    return objection;
  for (const auto& [function, part] : proposal.parts)
    if (!adoption.is_allowed(part.findings) || is_off(proposal.declarator.declaration))
      return "a rule of yours applies to it, or its rule or its place is switched off";
  return "";
}

std::map<OwnerKey, std::string> judge(const OwnerFacts& facts, const OwnerAdoption& adoption) {
  std::map<OwnerKey, std::string> reasons;
  for (const auto& [key, proposal] : facts.proposals)
    reasons[key] = objection_to(proposal, facts, adoption);
  for (bool is_settled = false; !std::exchange(is_settled, true);)
    for (const auto& [key, proposal] : facts.proposals)
      for (const OwnerKey& partner : proposal.partners)
        if (reasons[key].empty() && !reasons[partner].empty()) {
          reasons[key] = "it is swapped with a variable that has no owner";
          is_settled = false;
        }
  return reasons;
}

}  // namespace

void OwnerFacts::propose(const OwnerKey& key, const OwnerProposal& proposal) {
  const auto [entry, is_new] = proposals.try_emplace(key, proposal);
  if (is_new) return;
  OwnerProposal& known = entry->second;
  if (known.reason.empty() || (!proposal.reason.empty() && proposal.reason < known.reason))
    known.reason = proposal.reason;
  // A type may name a kind of memory, which only the units that allocate know.
  if (known.calls.empty() && !proposal.type.empty())
    known.type = proposal.type;
  else if (!proposal.calls.empty() && known.type != proposal.type && known.reason.empty())
    known.reason = "it holds more than one kind of memory";
  known.calls.insert(proposal.calls.begin(), proposal.calls.end());
  known.partners.insert(proposal.partners.begin(), proposal.partners.end());
  if (known.life && proposal.life) known.life->merge(*proposal.life);
  for (const auto& [function, theirs] : proposal.parts) {
    OwnerProposal::Part& ours = known.parts.try_emplace(function, theirs).first->second;
    if (ours.findings != theirs.findings && known.reason.empty())
      known.reason = "the instantiations of its template, or the units that hold it, differ";
    std::erase_if(ours.copies, [&](const auto& copy) { return !theirs.copies.contains(copy); });
  }
}

void OwnerFacts::merge(const OwnerFacts& other) {
  for (const auto& [key, proposal] : other.proposals) propose(key, proposal);
  for (const auto& [call, reason] : other.unowned) unowned[call] = std::max(unowned[call], reason);
  spare_variables.insert(other.spare_variables.begin(), other.spare_variables.end());
  extern_names.insert(other.extern_names.begin(), other.extern_names.end());
  checked_copies.insert(other.checked_copies.begin(), other.checked_copies.end());
  objection = std::max(objection, other.objection);
}

void adopt_owners(const OwnerFacts& facts, const OwnerAdoption& adoption, Rewriter& rewriter) {
  const std::map<OwnerKey, std::string> reasons = judge(facts, adoption);
  std::map<CreationCall, std::string> outcomes = facts.unowned;
  Leftovers leftovers;
  for (const auto& [key, proposal] : facts.proposals) {
    const std::string& reason = reasons.at(key);
    for (const CreationCall& call : proposal.calls) outcomes[call] = reason;
    if (!reason.empty()) continue;
    for (const auto& [function, part] : proposal.parts) {
      for (const Edit& edit : part.findings.edits) leftovers.add(edit);
      for (const auto& [copy, other] : part.copies) {
        const Edit& edit = adoption.kernels_may_fail && facts.checked_copies.contains(copy)
                               ? facts.checked_copies.at(copy)
                               : copy;
        if (reasons.at(other).empty() && adoption.is_allowed({.edits = {edit}}))
          leftovers.add(edit);
      }
    }
    if (!proposal.declarator.declaration) continue;
    const bool needs_header =
        proposal.life && !adoption.has_runtime(proposal.declarator.declaration.file);
    leftovers.replace(proposal.declarator, proposal.type, proposal.empty,
                      needs_header ? "memory.shared-owner" : "memory.owner");
    if (proposal.made_at)
      leftovers.note_successor(proposal.declarator.declaration, proposal.made_at);
  }
  leftovers.remove_unread(facts.spare_variables);
  leftovers.write(rewriter);

  for (const auto& [call, reason] : outcomes)
    if (!reason.empty())
      rewriter.report(call.position, Severity::note,
                      call.is_memory ? "memory.explicit" : "queues.explicit",
                      fmt::format("this {} stays explicit: {}",
                                  call.is_memory ? "allocation" : "handle", reason));
}

}  // namespace kernport

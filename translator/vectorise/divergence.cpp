#include "vectorise/divergence.h"

#include <llvm/ADT/SetVector.h>

namespace kernport::vectorise {

using namespace llvm;

namespace {

// Lanes that fail take the whole gang with them, so such a branch leaves none behind.
bool leaves_lanes(const ThreadCode& code, const Divergence& divergence, const BasicBlock& block) {
  return divergence.parting.contains(&block) &&
         none_of(successors(&block), [&](auto* next) { return code.is_fatal(&block, next); });
}

void find_pending(const ThreadCode& code, Divergence& divergence) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    const auto go_on = [&](const std::set<unsigned>& waiting) {
      if (waiting.empty()) return;
      std::set<unsigned>& pending = divergence.pending[*waiting.begin()];
      const size_t before = pending.size();
      pending.insert(std::next(waiting.begin()), waiting.end());
      divergence.awaited.insert(std::next(waiting.begin()), waiting.end());
      has_changed |= pending.size() != before;
    };
    for (const auto [place, block] : enumerate(code.order)) {
      const std::set<unsigned> pending = divergence.pending[place];
      // The block may be passed over, or its lanes may end.
      go_on(pending);
      std::set<unsigned> all = pending;
      for (const unsigned next : live_successors(code, *block)) {
        if (pending.contains(next)) divergence.joins.insert(next);
        if (leaves_lanes(code, divergence, *block))
          divergence.awaited.insert(next);
        else
          all = pending;
        all.insert(next);
        if (!leaves_lanes(code, divergence, *block)) go_on(all);
      }
      go_on(all);
    }
  }
}

// Whether every lane that runs `first` comes to `last` before it can run `first` again.
bool always_leads_to(const ThreadCode& code, unsigned first, unsigned last) {
  SetVector<unsigned> between;
  between.insert(first);
  for (size_t i = 0; i < between.size(); ++i) {
    const BasicBlock* block = code.order[between[i]];
    if (succ_empty(block) ||
        any_of(successors(block), [&](auto* next) { return code.is_end(next); }))
      return false;
    for (const unsigned next : live_successors(code, *block)) {
      if (next <= first || next > last) return false;
      if (next != last) between.insert(next);
    }
  }
  return true;
}

void find_mask_owners(const ThreadCode& code, Divergence& divergence) {
  std::vector<unsigned>& owners = divergence.mask_owner;
  // The loops whose headers are still hoped to run with the lanes that entered.
  DenseSet<const BasicBlock*> narrowing;
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const auto [place, block] : enumerate(code.order)) {
      owners[place] = place;
      if (place == 0) continue;
      const DomTreeNode* above = code.dominators.getNode(block)->getIDom();
      const Loop* loop = code.loops.getLoopFor(block);
      if (code.loops.isLoopHeader(block)) {
        if (!narrowing.contains(block) && !divergence.awaited.contains(place))
          owners[place] = owners[code.place.at(above->getBlock())];
        continue;
      }
      const unsigned common = owners[code.place.at(above->getBlock())];
      if (!divergence.joins.contains(place) &&
          all_of(predecessors(block), [&](const BasicBlock* from) {
            return owners[code.place.at(from)] == common && !code.is_fatal(from, block) &&
                   !leaves_lanes(code, divergence, *from);
          })) {
        owners[place] = common;
        continue;
      }
      while (above && code.loops.getLoopFor(above->getBlock()) != loop) above = above->getIDom();
      if (above && always_leads_to(code, code.place.at(above->getBlock()), place))
        owners[place] = owners[code.place.at(above->getBlock())];
    }
    for (const Loop* loop : code.loops.getLoopsInPreorder())
      if (owners[code.place.at(loop->getLoopLatch())] != owners[code.place.at(loop->getHeader())])
        has_changed |= narrowing.insert(loop->getHeader()).second;
  }
}

}  // namespace

SmallVector<unsigned, 2> live_successors(const ThreadCode& code, const BasicBlock& block) {
  SmallVector<unsigned, 2> places;
  for (const BasicBlock* next : successors(&block))
    if (!code.is_end(next) && !code.is_fatal(&block, next)) places.push_back(code.place.at(next));
  return places;
}

Divergence::Divergence(const ThreadCode& code, DenseSet<const BasicBlock*> parting_blocks)
    : parting(std::move(parting_blocks)),
      pending(code.order.size()),
      mask_owner(code.order.size()) {
  find_pending(code, *this);
  find_mask_owners(code, *this);
}

}  // namespace kernport::vectorise

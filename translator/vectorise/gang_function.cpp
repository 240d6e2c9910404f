#include "vectorise/gang_function.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/IR/DebugInfoMetadata.h>

#include "vectorise/accesses.h"
#include "vectorise/effects.h"
#include "vectorise/idle_gangs.h"
#include "vectorise/listing.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

class GangWriter {
 public:
  GangWriter(const Shapes& shapes, bool takes_turns, Statics& statics, const Origins& origins)
      : shapes_(shapes),
        code_(shapes.code),
        divergence_(shapes.divergence()),
        origins_(origins),
        values_(shapes, statics),
        listing_(shapes, origins.kernel_line) {
    if (takes_turns) turn_loops_ = find_turn_loops(shapes);
  }

  GangFunction write() {
    for (unsigned place = 0; place < code_.order.size(); ++place) {
      start_block(place);
      const ActiveMask mask = mask_of(place);
      const Prefetch prefetch = prefetch_in(*code_.order[place]);
      for (const Instruction& instruction : *code_.order[place]) add(instruction, mask, prefetch);
      listing_.add(branch(place), origins_.line_of(*code_.order[place]->getTerminator()));
    }
    GangFunction function;
    if (!turn_loops_.empty())
      function.body.add("  int rounds = rounds_in_turn;", origins_.kernel_line);
    function.body.add(listing_.body());
    for (const auto& [array, layout] : code_.arrays)
      function.frame += format(" alignas(64) u8 array_{}[N * {}];", values_.number(array),
                               std::max<uint64_t>(layout.bytes, 1));
    function.frame += listing_.frame() + last_addresses_;
    // The compiler inlines the whole function for each.
    constexpr size_t most_listed = 8;
    const bool is_listed = !pauses_.empty() && pauses_.size() <= most_listed;
    function.frame += format(" using Pauses = std::integer_sequence<int{}>;",
                             is_listed ? format(", starting, {}", fmt::join(pauses_, ", ")) : "");
    function.allocation_limit = values_.accesses.allocation_limit();
    return function;
  }

 private:
  ActiveMask mask_of(unsigned place) const {
    const unsigned owner = divergence_.mask_owner[place];
    const bool is_whole = owner == 0 && shapes_.kind.is_whole;
    return {is_whole     ? "all_bits<N>"
            : owner == 0 ? "gang.mask"
                         : format("m{}", owner),
            is_whole, owner == 0, divergence_.pending[place].empty()};
  }

  // A processor follows one gang after another along a row, but not a block's many short rows.
  Prefetch prefetch_in(const BasicBlock& block) const {
    for (const Loop* loop = code_.loops.getLoopFor(&block); loop; loop = loop->getParentLoop()) {
      if (is_contained(turn_loops_, loop)) return Prefetch::rightwards;
      if (has_barrier(*loop)) return Prefetch::by_last_step;
    }
    return code_.has_barriers ? Prefetch::rightwards : Prefetch::none;
  }

  int next_pause(int sign) {
    return pauses_.emplace_back(sign * static_cast<int>(pauses_.size() + 1));
  }

  std::string input_of(const PHINode& phi) { return format("p{}", values_.number(&phi)); }

  static std::string go_to_first(const std::set<unsigned>& waiting) {
    return waiting.empty() ? "return finished;" : format("goto t{};", *waiting.begin());
  }

  void start_block(unsigned place) {
    const BasicBlock* block = code_.order[place];
    const bool has_mask = place != 0 && divergence_.mask_owner[place] == place;
    std::string arrival;
    if (divergence_.awaited.contains(place)) {
      listing_.declare(format("w{}", place), "u32");
      arrival = format("t{0}: if (w{0} == 0) {1} {2}w{0} = 0; ", place,
                       go_to_first(divergence_.pending[place]),
                       has_mask ? format("m{0} = w{0}; ", place) : "");
    }
    listing_.start_block(place, arrival);
    if (has_mask) listing_.define_at_start(format("m{}", place), "u32", "");
    for (const PHINode& phi : block->phis()) {
      listing_.declare(input_of(phi), values_.type_of(&phi));
      listing_.define_at_start(values_.scalar(&phi), values_.type_of(&phi), input_of(phi));
    }
    const BasicBlock* before = block->getSinglePredecessor();
    const Primitive wait = before ? primitive_of_last(*before) : Primitive::none;
    if (wait == Primitive::barrier) listing_.pause({next_pause(1)});
    if (wait == Primitive::turn || (code_.loops.isLoopHeader(block) &&
                                    is_contained(turn_loops_, code_.loops.getLoopFor(block)))) {
      Listing::Pause turn{next_pause(-1), wait == Primitive::turn ? "" : "--rounds < 0"};
      for (const unsigned other : divergence_.pending[place]) {
        turn.waiting.push_back(format("w{}", other));
        for (const PHINode& phi : code_.order[other]->phis()) turn.waiting.push_back(input_of(phi));
      }
      listing_.pause(std::move(turn));
    }
  }

  void add(const Instruction& instruction, const ActiveMask& mask, Prefetch prefetch) {
    if (isa<PHINode>(instruction) || instruction.isTerminator() ||
        ValueWriter::is_spelled_in_place(instruction))
      return;
    if (primitive_of(&instruction) == Primitive::turn) return;
    if (primitive_of(&instruction) == Primitive::barrier) {
      if (const std::string test = spell_idle_test(values_, *instruction.getParent());
          !test.empty())
        listing_.add(format("if ({}) return finished;", test), 0);
      return;
    }
    const unsigned line = origins_.line_of(instruction);
    const bool has_effect = instruction.mayHaveSideEffects();
    if (const std::string record = spell_loaded_record(values_, instruction, mask); !record.empty())
      listing_.define(record_variable(values_, instruction), "auto", record, line, false);
    if (instruction.use_empty() && !has_effect) return;
    const std::string text = spell_instruction(values_, instruction, mask, prefetch);
    if (text.empty()) return;
    if (const std::string last = format("last_{}", values_.number(&instruction));
        text.find("frame." + last) != std::string::npos)
      last_addresses_ += format(" u64 {};", last);
    if (instruction.use_empty())
      listing_.add(text + ';', line);
    else
      listing_.define(values_.scalar(&instruction), values_.type_of(&instruction), text, line,
                      has_effect);
    if (instruction.isVolatile() || instruction.isAtomic()) listing_.add("keep_order();", line);
  }

  std::string assign_phis(unsigned from, const BasicBlock* to, const std::string& lanes) {
    // Lanes that came earlier keep their values.
    const bool blends = divergence_.pending[from].contains(code_.place.at(to));
    std::string text;
    for (const PHINode& phi : to->phis()) {
      const Value* value = phi.getIncomingValueForBlock(code_.order[from]);
      if (isa<UndefValue>(value)) continue;
      const bool is_bits = phi.getType()->isIntegerTy(1);
      const std::string input = !shapes_[&phi].is_varying() ? values_.scalar(value)
                                : is_bits                   ? values_.bits(value)
                                                            : values_.lanes(value);
      text += format(fmt::runtime(!blends   ? "{0} = {1}; "
                                  : is_bits ? "{0} = ({0} & ~{2}) | ({1} & {2}); "
                                            : "{0} = blend({2}, {1}, {0}); "),
                     input_of(phi), input, lanes);
    }
    return text;
  }

  // Sends the lanes along an edge, and then runs the earliest block.
  std::string go(unsigned from, const BasicBlock* to, const std::string& lanes,
                 std::set<unsigned> waiting) {
    if (code_.is_end(to)) return go_to_first(waiting);
    const unsigned next = code_.place.at(to);
    const std::string phis = assign_phis(from, to, lanes);
    if (!divergence_.awaited.contains(next))
      return format("{}{}goto b{};", phis,
                    divergence_.mask_owner[next] == next ? format("m{} = {}; ", next, lanes) : "",
                    next);
    waiting.insert(next);
    return format("{}w{} |= {}; {}", phis, next, lanes, go_to_first(waiting));
  }

  std::string branch(unsigned place) {
    const BasicBlock* block = code_.order[place];
    const std::string mask = mask_of(place).bits;
    std::set<unsigned> waiting = divergence_.pending[place];
    const auto* jump = dyn_cast<BranchInst>(block->getTerminator());
    if (!jump) return go_to_first(waiting);
    const auto take = [&](unsigned side, const std::string& lanes) {
      const BasicBlock* to = jump->getSuccessor(side);
      return go(place, to, lanes, code_.is_fatal(block, to) ? std::set<unsigned>() : waiting);
    };
    if (jump->isUnconditional()) return take(0, mask);
    if (!divergence_.parting.contains(block))
      return format("if ({}) {{ {} }} {}", values_.scalar(jump->getCondition()), take(0, mask),
                    take(1, mask));

    std::string text = format("const u32 taken = {0} & {1}, left = {1} ^ taken; ",
                              values_.bits(jump->getCondition()), mask);
    const std::array<std::string, 2> lanes = {"taken", "left"};
    for (const unsigned side : {0, 1})
      if (code_.is_fatal(block, jump->getSuccessor(side)))
        return format("{}if (__builtin_expect({} != 0, false)) {{ {} }} {}", text, lanes[side],
                      take(side, lanes[side]), take(1 - side, mask));
    for (const unsigned side : {0, 1}) {
      const BasicBlock* to = jump->getSuccessor(side);
      if (code_.is_end(to)) continue;
      const unsigned next = code_.place.at(to);
      // In most rounds of a loop no lane leaves.
      const bool is_exit = code_.loops.getLoopDepth(to) < code_.loops.getLoopDepth(block) &&
                           isa<PHINode>(to->front());
      text += format(
          fmt::runtime(is_exit ? "if ({2} != 0) {{ {0}w{1} |= {2}; }} " : "{0}w{1} |= {2}; "),
          assign_phis(place, to, lanes[side]), next, lanes[side]);
      waiting.insert(next);
    }
    return text + go_to_first(waiting);
  }

  const Shapes& shapes_;
  const ThreadCode& code_;
  const Divergence& divergence_;
  const Origins& origins_;
  ValueWriter values_;
  Listing listing_;
  SmallVector<const Loop*> turn_loops_;
  std::string last_addresses_;
  std::vector<int> pauses_;
};

}  // namespace

unsigned Origins::line_of(const Instruction& instruction) const {
  for (const DILocation* place = instruction.getDebugLoc(); place; place = place->getInlinedAt())
    if (const auto found = lines.find({place->getFilename().str(), place->getLine()});
        found != lines.end())
      return found->second;
  return 0;
}

GangFunction write_gang_function(const Shapes& shapes, bool takes_turns, Statics& statics,
                                 const Origins& origins) {
  return GangWriter(shapes, takes_turns, statics, origins).write();
}

}  // namespace kernport::vectorise

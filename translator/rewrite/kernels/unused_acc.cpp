// A kernel or a region names its `acc` only if its text uses it, which is known when all other
// edits are.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef acc_rule = "acc.parameter";

// Doubt comes from text that other flags may add, and from macros that paste names.
enum class Use { none, doubtful, certain };

class AccUses {
 public:
  AccUses(const ProjectFacts& facts, const std::set<Edit>& edits) : active_(facts.active) {
    for (const Edit& edit : edits)
      if (edit.text.uses_name("acc")) edits_.emplace(edit.span, &edit);
    while (find_more_macros()) continue;
  }

  Use in(const Piece& piece) const {
    if (piece.kind == Piece::Kind::name) return piece.text == "acc" ? Use::certain : Use::none;
    if (piece.kind != Piece::Kind::copy || piece.side == Side::block) return Use::none;
    return in(piece.span, piece.side);
  }

 private:
  Use in(Span text, Side side) const {
    Use found = Use::none;
    const auto note = [&](Span place, Use use) {
      if (use > found) found = std::max(found, active_.inactive_arm(place) ? Use::doubtful : use);
    };
    for (auto entry = edits_.lower_bound({text.file, text.begin, 0});
         entry != edits_.end() && entry->first.file == text.file && entry->first.begin < text.end;
         ++entry)
      if (text.contains(entry->first) &&
          !(entry->second->only_in_thread_form && side > Side::block))
        note(entry->first, Use::certain);
    for (const Token& token : text.file->tokens_in(text)) {
      if (const auto macro = macros_.find(token.name); macro != macros_.end())
        note(token.span, macro->second);
      if ((token.is(clang::tok::hashhash) && !macros_.empty()) ||
          (token.directive >= 0 && token.name == "include"))
        note(token.span, Use::doubtful);
    }
    return found;
  }

  bool find_more_macros() {
    bool has_grown = false;
    for (const SourceFile* file : active_.files)
      for (const Directive& directive : file->directives()) {
        if (directive.name != "define" || directive.operands.empty()) continue;
        const Use use = in(directive.span, Side::both);
        if (use == Use::none) continue;
        Use& known = macros_[directive.operands.front().name];
        has_grown |= use > known;
        known = std::max(known, use);
      }
    return has_grown;
  }

  const ActiveCode& active_;
  std::multimap<Span, const Edit*> edits_;
  std::map<llvm::StringRef, Use> macros_;
};

bool is_parameter(const Piece& piece) { return piece.kind == Piece::Kind::acc_parameter; }

// Regions do not nest, so a parameter's scope ends before the next.
Text settle(llvm::ArrayRef<Piece> pieces, const AccUses& uses, const Rewriter& rewriter) {
  Text text;
  bool was_left_out = false;
  for (; !pieces.empty(); pieces = pieces.drop_front()) {
    Text part;
    part.pieces = {pieces.front()};
    if (std::exchange(was_left_out, false) && pieces.front().text.starts_with(", "))
      part = pieces.front().text.substr(2);
    if (is_parameter(pieces.front())) {
      Use use = Use::none;
      for (const Piece& piece : pieces.drop_front().take_until(is_parameter))
        use = std::max(use, uses.in(piece));
      part =
          rewriter.spell({acc_rule, use == Use::certain    ? "declaration"
                                    : use == Use::doubtful ? "maybe-unused"
                                                           : llvm::StringRef(pieces.front().text)});
      was_left_out = part.empty();
    }
    text += part;
  }
  return text;
}

}  // namespace

void settle_acc_parameters(const ProjectFacts& facts, const Rewriter& rewriter,
                           std::set<Edit>& edits) {
  const AccUses uses(facts, edits);
  std::set<Edit> settled;
  for (Edit edit : edits) {
    if (llvm::any_of(edit.text.pieces, is_parameter))
      edit.text = settle(edit.text.pieces, uses, rewriter);
    settled.insert(std::move(edit));
  }
  edits = std::move(settled);
}

}  // namespace kernport

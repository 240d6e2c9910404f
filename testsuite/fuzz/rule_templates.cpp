// The input is the template of a rule.
#include "rules/text.h"
#include "target.h"

namespace kernport {
namespace {

std::string as_template(const Text& text) {
  std::string written;
  for (const Piece& piece : text.pieces)
    written += piece.kind == Piece::Kind::line_break   ? '\n' + std::string(piece.depth, '\t')
               : piece.kind == Piece::Kind::soft_break ? "${wrap}"
               : piece.kind == Piece::Kind::name       ? "${" + piece.text + "}"
                                                       : piece.text;
  return written;
}

}  // namespace

void test_input(llvm::StringRef input) {
  const Text unbound = expand(input, {});
  auto holes = holes_of(input);
  if (!holes) return llvm::consumeError(holes.takeError());
  expect(as_template(unbound) == input, "the pieces of a template spell it");

  Bindings bindings;
  for (const std::string& hole : *holes) bindings[hole] = "${" + hole + "}";
  const Text bound = expand(input, bindings);
  expect(as_template(bound) == input, "what fills a hole is not expanded again");
  for (const Piece& piece : bound.pieces)
    expect(piece.kind != Piece::Kind::name, "checking a template finds all its holes");
}

}  // namespace kernport

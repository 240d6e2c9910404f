#include "rules/text.h"

#include <gtest/gtest.h>

namespace kernport {
namespace {

TEST(TextTest, ListsTheHolesOfATemplate) {
  EXPECT_EQ(llvm::cantFail(holes_of("f(${a}, $b, {c}, ${name(\"d\")})")),
            (std::vector<std::string>{"a", "name(\"d\")"}));
}

TEST(TextTest, RefusesAHoleThatIsNotClosed) {
  EXPECT_EQ(llvm::toString(holes_of("f(${a)").takeError()), "a '${' is not closed");
}

TEST(TextTest, WhatFillsAHoleIsNotExpandedAgain) {
  EXPECT_EQ(expand("${a}+${b}", {{"a", "${b}"}, {"b", "2"}}), Text("${b}+2"));
}

TEST(TextTest, AnUnboundHoleIsOneOfOurNames) {
  EXPECT_TRUE(expand("f(${acc})", {}).uses_name("acc"));
  EXPECT_FALSE(expand("f(${acc})", {{"acc", "given"}}).uses_name("acc"));
}

TEST(TextTest, IndentationAddsUpThroughHoles) {
  const Text text = expand("{\n\t${inner}\n}", {{"inner", expand("if (a)\n\tb;", {})}});
  std::vector<int> depths;
  for (const Piece& piece : text.pieces)
    if (piece.kind == Piece::Kind::line_break) depths.push_back(piece.depth);
  EXPECT_EQ(depths, (std::vector<int>{1, 2, 0}));
}

TEST(TextTest, JoinsWithASeparator) {
  EXPECT_EQ(join({Text("a"), Text("b"), Text("c")}, ", "), Text("a, b, c"));
  EXPECT_TRUE(join({}, ", ").empty());
}

}  // namespace
}  // namespace kernport

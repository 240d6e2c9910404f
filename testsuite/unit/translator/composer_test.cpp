#include "edit/composer.h"

#include <gtest/gtest.h>

namespace kernport {
namespace {

class ComposerTest : public testing::Test {
 protected:
  void given(const std::string& text) { file_.emplace("/input.cu", text, text); }

  Span at(const std::string& words) const {
    const auto begin = static_cast<unsigned>(file_->text().find(words));
    return {&*file_, begin, static_cast<unsigned>(begin + words.size())};
  }

  void edit(const std::string& words, Text text, std::string rule = "rule") {
    findings_.edits.insert({.span = at(words), .text = std::move(text), .rule = std::move(rule)});
  }

  std::string composed(size_t conflicts = 0) const {
    Composition composition = compose(findings_, {{"acc", "acc_"}});
    EXPECT_EQ(composition.conflicts.size(), conflicts);
    return composition.texts[&*file_];
  }

  std::optional<SourceFile> file_;
  Findings findings_;
};

TEST_F(ComposerTest, KeepsTheBytesOutsideEdits) {
  given("\xEF\xBB\xBF// caf\xE9\r\nint\ta;  ");
  edit("int", "long");
  EXPECT_EQ(composed(), "\xEF\xBB\xBF// caf\xE9\r\nlong\ta;  ");
}

TEST_F(ComposerTest, CopiedTextCarriesItsOwnEdits) {
  given("f(one, g(two));");
  edit("f(one, g(two))", Text("h(") + at("g(two)") + ", " + at("one") + ", " + at("one") + ")");
  edit("one", "1");
  edit("two", "2");
  EXPECT_EQ(composed(), "h(g(2), 1, 1);");
}

TEST_F(ComposerTest, EqualInsertionsAreAppliedOnce) {
  given("f(x);");
  edit("x", Text("&") + at("x"), "first");
  edit("x", Text("&") + at("x"), "second");
  EXPECT_EQ(composed(), "f(&x);");
}

TEST_F(ComposerTest, AWrapperGoesRoundAReplacement) {
  given("x;");
  edit("x", "y", "rename");
  edit("x", Text("wrap(") + at("x") + ")", "wrap");
  EXPECT_EQ(composed(), "wrap(y);");
}

TEST_F(ComposerTest, TwoReplacementsOfOneSpanConflict) {
  given("x;");
  edit("x", "a", "first");
  edit("x", "b", "second");
  EXPECT_EQ(composed(1), "a;");
}

TEST_F(ComposerTest, EditsThatOverlapInPartConflict) {
  given("a + b + c;");
  edit("a + b", "left");
  edit("b + c", "right");
  EXPECT_EQ(composed(1), "left + c;");
}

TEST_F(ComposerTest, AUsersEditWinsAtTheSameSpan) {
  given("x;");
  edit("x", "built_in");
  findings_.edits.insert({.span = at("x"), .text = "users", .rule = "mine", .is_users = true});
  EXPECT_EQ(composed(), "users;");
}

TEST_F(ComposerTest, AUsersEditIsNeverDroppedInSilence) {
  given("f(x);");
  edit("f(x)", "g()");
  findings_.edits.insert({.span = at("x"), .text = "y", .rule = "mine", .is_users = true});
  EXPECT_EQ(composed(1), "g();");
}

TEST_F(ComposerTest, CommentsInReplacedTextSurvive) {
  given("f(/* why */ x);");
  edit("f(/* why */ x)", "g()");
  EXPECT_EQ(composed(), "/* why */ g();");
}

TEST_F(ComposerTest, NewLinesFollowTheFilesStyle) {
  given("void f() {\r\n\tx;\r\n}\r\n");
  edit("x;", expand("{\n\t${body} ${acc};\n}", {{"body", at("x;")}}));
  EXPECT_EQ(composed(), "void f() {\r\n\t{\r\n\t\tx; acc_;\r\n\t}\r\n}\r\n");
}

TEST_F(ComposerTest, NewLinesInAMacroAreContinued) {
  given("#define M x\n");
  edit("x", expand("a;\nb", {}));
  EXPECT_EQ(composed(), "#define M a; \\\nb\n");
}

TEST_F(ComposerTest, ARawStringIsNotIndented) {
  given("f(R\"(a\nb)\",\nc);");
  edit(file_->text(), expand("{\n\t${all}\n}", {{"all", file_->whole()}}));
  EXPECT_EQ(composed(), "{\n  f(R\"(a\nb)\",\n  c);\n}");
}

TEST_F(ComposerTest, InsertedLinesComeInOrder) {
  given("a;\nb;\n");
  const Span place{&*file_, 3, 3};
  findings_.lines = {{place, 2, "#first by name"}, {place, 1, "#second by name"}};
  EXPECT_EQ(composed(), "a;\n#second by name\n#first by name\nb;\n");
}

}  // namespace
}  // namespace kernport

#include "edit/composer.h"

#include <gtest/gtest.h>

#include <random>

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

// Random edits that nest, made together with the text that they must give.
class RandomEdits {
 public:
  explicit RandomEdits(unsigned seed)
      : random_(seed), text_(some_text()), file_("/input.cu", text_, text_) {}

  unsigned below(size_t limit) { return random_() % limit; }
  const SourceFile& file() const { return file_; }

  // Spans run from one token to another, as those of rules do.
  Span span_of(llvm::ArrayRef<Token> tokens) const {
    return tokens.front().span.through(tokens.back().span);
  }
  llvm::ArrayRef<Token> some_of(llvm::ArrayRef<Token> tokens) {
    tokens = tokens.drop_front(below(tokens.size()));
    return tokens.take_front(1 + below(tokens.size()));
  }

  // Adds edits that lie strictly inside `span`, and gives what a copy of it must read.
  std::string edit_inside(Span span) {
    const auto tokens = file_.tokens_in(span);
    if (tokens.size() < 2 || below(4) == 0) return span.text().str();
    const Span chosen = span_of(some_of(tokens));
    if (chosen == span) return span.text().str();
    const std::string before = edit_inside({&file_, span.begin, chosen.begin});
    const std::string middle = edit(chosen);
    return before + middle + edit_inside({&file_, chosen.end, span.end});
  }

  Findings findings;

 private:
  std::string some_text() {
    const char* const words[] = {"a", "bc", "(", ")", ";", "1.5", "\"caf\xE9\""};
    const char* const gaps[] = {" ", " ", "\t", "\n", "\r\n", "  \n\n  "};
    std::string text = below(8) == 0 ? "\xEF\xBB\xBF" : "";
    for (unsigned count = 2 + below(30); count > 0; --count)
      text.append(words[below(std::size(words))]).append(gaps[below(std::size(gaps))]);
    return text;
  }

  std::string edit(Span span) {
    // The two halves may each be dropped with their edits, moved, or copied more than once.
    const auto tokens = file_.tokens_in(span);
    const size_t half = tokens.size() / 2;
    std::string result = "<" + std::to_string(findings.edits.size());
    Text text = result;
    if (half > 0) {
      const Span parts[] = {span_of(tokens.take_front(half)), span_of(tokens.drop_front(half))};
      const std::string copies[] = {edit_inside(parts[0]), edit_inside(parts[1])};
      for (unsigned count = below(4); count > 0; --count) {
        const unsigned i = below(2);
        text += Text(parts[i]) + ",";
        result += copies[i] + ",";
      }
    }
    // Several rules, or units, may ask for the same edit.
    for (unsigned count = 1 + below(3); count > 0; --count)
      findings.edits.insert({.span = span, .text = text, .rule = "rule" + std::to_string(count)});
    for (int layer = 0; below(4) == 0; ++layer) {
      const std::string open = std::to_string(layer) + "[";
      findings.edits.insert(
          {.span = span, .text = Text(open) + span + "]", .rule = "wrap", .layer = layer});
      result = open + result + "]";
    }
    return result;
  }

  std::mt19937 random_;
  std::string text_;
  SourceFile file_;
};

TEST(ComposerPropertyTest, NestedEditsGiveTheTextOfTheirTree) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    RandomEdits edits(seed);
    const std::string expected = edits.edit_inside(edits.file().whole());
    if (edits.findings.edits.empty()) continue;
    Composition composition = compose(edits.findings, {});
    ASSERT_EQ(composition.texts[&edits.file()], expected) << "seed " << seed;
    ASSERT_TRUE(composition.conflicts.empty()) << "seed " << seed;
  }
}

TEST(ComposerPropertyTest, NoEditIsLostInSilence) {
  for (unsigned seed = 0; seed < 3000; ++seed) {
    RandomEdits edits(seed);
    std::vector<Span> spans;
    for (unsigned count = 1 + edits.below(4); count > 0; --count) {
      spans.push_back(edits.span_of(edits.some_of(edits.file().tokens())));
      const std::string mark = "<" + std::to_string(spans.size()) + ">";
      edits.findings.edits.insert(
          {.span = spans.back(), .text = mark + Text(spans.back()), .rule = "rule"});
    }
    bool clash = false;
    for (const Span& a : spans)
      for (const Span& b : spans)
        clash |= &a != &b && (a == b || (a.begin < b.begin && b.begin < a.end && a.end < b.end));

    Composition composition = compose(edits.findings, {});
    ASSERT_EQ(!composition.conflicts.empty(), clash) << "seed " << seed;
    if (clash) continue;
    std::string text = composition.texts[&edits.file()];
    for (size_t i = 1; i <= spans.size(); ++i) {
      const size_t at = text.find("<" + std::to_string(i) + ">");
      ASSERT_NE(at, std::string::npos) << "seed " << seed;
      text.erase(at, 3);
    }
    ASSERT_EQ(text, edits.file().text()) << "seed " << seed;
  }
}

}  // namespace
}  // namespace kernport

// A declaration goes into a rule's namespace if its new text uses that namespace's names, or if it
// names a declaration that does.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "rewrite/layout/layout.h"

namespace kernport {
namespace {

constexpr llvm::StringRef spellings = "layout.namespace";
constexpr int outermost_layer = 1000;

// As a name with no further qualifier. A trailing * makes the word a prefix.
bool has_word(llvm::StringRef text, llvm::StringRef word) {
  const bool is_prefix = word.consume_back("*");
  const auto is_letter = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  for (size_t at = text.find(word); at != llvm::StringRef::npos; at = text.find(word, at + 1)) {
    const llvm::StringRef before = text.take_front(at), after = text.drop_front(at + word.size());
    if ((before.empty() || !(is_letter(before.back()) || before.ends_with("::"))) &&
        (is_prefix || after.empty() || !is_letter(after.front())))
      return true;
  }
  return false;
}

// A declaration that starts in one arm of an #if takes the whole chain with it.
Span with_whole_conditionals(Span span) {
  for (const Conditional& conditional : span.file->conditionals()) {
    Span lines = conditional.lines;
    lines.end = lines.begin + lines.text().rtrim().size();
    if (lines.end <= span.begin || span.end <= lines.begin || span.contains(lines) ||
        llvm::any_of(conditional.arms, [&](const Arm& arm) { return arm.body.contains(span); }))
      continue;
    return with_whole_conditionals(
        {span.file, std::min(span.begin, lines.begin), std::max(span.end, lines.end)});
  }
  return span;
}

// With the comments directly above it, and the one that ends its last line.
Span with_comments(Span span) {
  const SourceFile& file = *span.file;
  for (const Span comment : llvm::reverse(file.comments()))
    if (comment.end <= span.begin && comment.between(span).text().trim().empty() &&
        comment.between(span).text().count('\n') < 2 &&
        Span{&file, file.line_start(comment.begin), comment.begin}.text().trim().empty())
      span.begin = comment.begin;
  for (const Span comment : file.comments())
    if (comment.begin >= span.end && span.between(comment).text().trim(" \t").empty())
      span.end = comment.begin + comment.text().rtrim("\r").size();
  return span;
}

// Whether the inner edit's text is never written.
bool overrides(const Edit& outer, const Edit& inner) {
  return outer.span.contains(inner.span) &&
         (outer.span != inner.span || (outer.layer > inner.layer && !inner.wraps())) &&
         llvm::none_of(outer.text.pieces,
                       [&](const Piece& piece) { return piece.span.contains(inner.span); });
}

class Wrapper {
 public:
  Wrapper(const ProjectFacts& facts, const Rule& rule) : facts_(facts), rule_(rule) {
    for (const auto& [key, function] : facts.merged.graph.functions)
      for (const Signature& signature : function.signatures)
        if (function.space != Space::host && signature.whole)
          device_code_.push_back(signature.whole);
    Outline widened;
    for (const auto& [span, outer] : facts.merged.outline)
      widened[with_whole_conditionals(span)].merge(outer);
    for (const auto& [span, outer] : widened) {
      if (items_.empty() || items_.back().span.file != span.file ||
          items_.back().span.end <= span.begin)
        items_.push_back({span});
      items_.back().span.end = std::max(items_.back().span.end, span.end);
      items_.back().outer.merge(outer);
    }
  }

  void find_dependents(const std::set<Edit>& edits, const RuleSet& rules) {
    for (const Edit& edit : edits)
      if (Item* item = edit.text.empty() ? item_at(edit.span) : nullptr;
          item && edit.span.contains(item->span))
        item->is_removed = true;
    std::multimap<const SourceFile*, const Edit*> from_patterns;
    for (const Edit& edit : edits)
      if (const Rule* rule = rules.find(edit.rule); rule && rule->match.pattern)
        from_patterns.emplace(edit.span.file, &edit);
    for (const Edit& edit : edits) {
      if (llvm::any_of(llvm::make_range(from_patterns.equal_range(edit.span.file)),
                       [&](const auto& other) { return overrides(*other.second, edit); }))
        continue;
      const auto writes_it = [&](const std::string& word) { return writes(edit, word); };
      bool needs_namespace = llvm::any_of(rule_.wrap->words, writes_it);
      for (const auto& [word, header] : rule_.wrap->host_words) {
        if (!writes_it(word)) continue;
        first_uses_.try_emplace({edit.span.file, header}, edit.span);
        files_.insert(edit.span.file);
        needs_namespace |= !is_device_code(edit.span);
      }
      if (!needs_namespace) continue;
      const Directive* directive = edit.span.file->directive_at(edit.span.begin);
      if (directive && directive->name == "define")
        macros_.insert(directive->operands.front().name);
      else if (Item* item = item_at(edit.span))
        add(*item);
    }
    while (spread()) {
    }
  }

  void write(Rewriter& rewriter) const {
    for (const auto& [use, span] : first_uses_) include(span, use.second, rewriter);
    for (auto item = items_.begin(); item != items_.end(); ++item) {
      if (!item->is_dependent || item->is_removed) continue;
      if (const std::string* name = macro_replacement(*item)) {
        rename_macro(*item, *name, rewriter);
        continue;
      }
      const auto first = item;
      while (item + 1 != items_.end() && goes_with(*item, item[1])) ++item;
      while (item->is_removed) --item;
      const bool is_nested = first->outer.is_in_namespace;
      const Span run = with_comments(first->span.through(item->span));
      const Wrapping& wrap = *rule_.wrap;
      const bool ends_line =
          Span{run.file, run.end, run.file->next_line_start(run.end)}.text().trim().empty();
      Text text = rewriter.spell(
          {spellings, first->outer.is_pinned ? "pinned"
                      : is_nested            ? "nested"
                                             : "global"},
          {{"namespace", wrap.name}, {"nested", wrap.nested_name}, {"declarations", run}});
      if (!ends_line) text += expand("\n", {});
      for (const auto& [word, header] : wrap.host_words)
        if (is_nested && has_word(wrap.nested_name, word)) include(run, header, rewriter);
      rewriter.add({.span = run, .text = text, .rule = rule_.id, .layer = outermost_layer});
    }
  }

  const std::set<const SourceFile*>& files() const { return files_; }

 private:
  struct Item {
    Span span;
    OuterDeclaration outer;
    bool is_dependent = false, is_removed = false;
  };

  void include(Span use, const std::string& header, Rewriter& rewriter) const {
    if (!facts_.kernel_units.contains(use.file) ||
        rewriter.spell({"includes.toolkit", "kernel-unit"}) != Text(header))
      add_include(use, header, facts_.active, rewriter);
  }

  static bool writes(const Edit& edit, llvm::StringRef word) {
    return llvm::any_of(edit.text.pieces, [&](const Piece& piece) {
      return piece.kind == Piece::Kind::literal && has_word(piece.text, word);
    });
  }

  bool is_device_code(Span span) const {
    return llvm::any_of(device_code_, [&](Span code) {
      return code.file == span.file && code.begin < span.end && span.begin < code.end;
    });
  }

  Item* item_at(Span span) {
    const auto found = llvm::partition_point(items_, [&](const Item& item) {
      return item.span.file == span.file ? item.span.end <= span.begin : item.span < span;
    });
    return found != items_.end() && found->span.file == span.file && found->span.begin < span.end
               ? &*found
               : nullptr;
  }

  void add(Item& item) {
    item.is_dependent = true;
    files_.insert(item.span.file);
    entities_.insert(item.outer.declares.begin(), item.outer.declares.end());
    if (macro_replacement(item)) entities_.insert(item.outer.uses.begin(), item.outer.uses.end());
  }

  bool uses_macro(llvm::ArrayRef<Token> tokens) const {
    return !macros_.empty() &&
           llvm::any_of(tokens, [&](const Token& token) { return macros_.contains(token.name); });
  }

  // A file with such code is compiled once for each namespace, so what it gives the linker has to
  // differ too.
  bool depends(const Item& item) const {
    const auto is_dependent = [&](const std::string& name) { return entities_.contains(name); };
    return llvm::any_of(item.outer.declares, is_dependent) ||
           llvm::any_of(item.outer.uses, is_dependent) ||
           uses_macro(item.span.file->tokens_in(item.span)) ||
           (files_.contains(item.span.file) &&
            (macro_replacement(item) ||
             (item.outer.is_strong_definition && !item.outer.declares.contains("main"))));
  }

  // Whether anything was added.
  bool spread() {
    bool has_grown = false;
    for (const SourceFile* file : facts_.active.files)
      for (const Directive& directive : file->directives())
        if (directive.name == "define" && uses_macro(directive.operands))
          has_grown |= macros_.insert(directive.operands.front().name).second;
    for (const Inclusion& inclusion : facts_.inclusions)
      if (files_.contains(inclusion.file)) has_grown |= files_.insert(inclusion.name.file).second;
    for (Item& item : items_)
      if (!item.is_dependent && depends(item)) {
        add(item);
        has_grown = true;
      }
    return has_grown;
  }

  static const Token& first_token(const Item& item) {
    return *item.span.file->token_from(item.span.begin);
  }

  const std::string* macro_replacement(const Item& item) const {
    const auto found = rule_.wrap->macros.find(first_token(item).name.str());
    return found == rule_.wrap->macros.end() ? nullptr : &found->second;
  }

  bool goes_with(const Item& item, const Item& next) const {
    return next.is_dependent && next.span.file == item.span.file && !macro_replacement(next) &&
           next.outer.is_pinned == item.outer.is_pinned &&
           item.span.file->tokens_in(item.span.between(next.span)).empty();
  }

  void rename_macro(const Item& item, const std::string& name, Rewriter& rewriter) const {
    const Span macro = first_token(item).span;
    const auto is_nested = [](llvm::StringRef entity) {
      return entity.contains("::") && !entity.contains("(anonymous namespace)");
    };
    if (llvm::any_of(item.outer.uses, is_nested))
      rewriter.refuse(macro, rule_.id,
                      fmt::format("{} takes a class of the global namespace; move it there", name));
    else
      rewriter.add({macro, name, rule_.id});
  }

  const ProjectFacts& facts_;
  const Rule& rule_;
  std::vector<Item> items_;  // In order, and apart from each other.
  std::vector<Span> device_code_;
  std::map<std::pair<const SourceFile*, std::string>, Span> first_uses_;  // By file and header.
  std::set<std::string> entities_;
  std::set<llvm::StringRef> macros_;
  std::set<const SourceFile*> files_;
};

}  // namespace

std::set<const SourceFile*> wrap_declarations(const ProjectFacts& facts,
                                              const std::set<Edit>& edits, Rewriter& rewriter) {
  std::set<const SourceFile*> files;
  for (const Rule& rule : rewriter.rules().rules()) {
    if (!rule.wrap || rule.disabled) continue;
    Wrapper wrapper(facts, rule);
    wrapper.find_dependents(edits, rewriter.rules());
    wrapper.write(rewriter);
    files.insert(wrapper.files().begin(), wrapper.files().end());
  }
  return files;
}

}  // namespace kernport

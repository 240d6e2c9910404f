#include "analysis/kernels/items.h"

#include "analysis/kernels/arch_arms.h"
#include "analysis/kernels/open_chains.h"

namespace kernport {

using namespace clang;

char Refusal::ID;

namespace {

Span trimmed(Span span) {
  const StringRef text = span.text();
  span.end = span.begin + text.rtrim().size();
  span.begin = std::min<unsigned>(span.end, span.begin + text.size() - text.ltrim().size());
  return span;
}

Span with_semicolon(Span span) {
  const Token* next = span.file->token_from(span.end);
  return next && next->is(tok::semi) && !span.text().ends_with(";") ? span.through(next->span)
                                                                    : span;
}

// Clang starts `__shared__ alignas(16) int s;` at its second word.
Span with_qualifier(const ParsedUnit& unit, const Stmt& statement) {
  Span own = unit.locator.extent(statement.getSourceRange());
  const auto* declarations = dyn_cast<DeclStmt>(&statement);
  const auto* shared =
      declarations ? (*declarations->decl_begin())->getAttr<CUDASharedAttr>() : nullptr;
  if (const Span word = shared ? unit.locator.position(shared->getLocation()) : Span();
      word && word.file == own.file && word.file->token_before(own.begin)->span.begin == word.begin)
    own.begin = word.begin;
  return own;
}

void add_declarators(const ParsedUnit& unit, const Item& whole, std::vector<Item>& items) {
  const auto* statement = whole.is_plain ? dyn_cast<DeclStmt>(whole.statement()) : nullptr;
  std::vector<Item> parts;
  for (const Decl* declaration :
       statement ? statement->decls() : DeclStmt::decl_const_range(nullptr, nullptr)) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (!variable || !variable->hasLocalStorage() || isa<DecompositionDecl>(variable)) break;
    Item part = whole;
    if (parts.empty()) {
      part.declarator = declarator_of(unit, *variable);
    } else {
      const Declarator& previous = *parts.back().declarator;
      const Token* comma = whole.text.file->token_from(previous.whole.end);
      if (!comma->is(tok::comma)) break;
      part.declarator = declarator_of(unit, *variable, previous.specifiers, comma[1].span.begin);
      part.lead = parts.back().trail = {};
      part.after_blank_line = false;
    }
    if (!part.declarator) break;
    part.is_split = !statement->isSingleDecl();
    parts.push_back(part);
  }
  if (statement && parts.size() == llvm::range_size(statement->decls()))
    llvm::append_range(items, parts);
  else
    items.push_back(whole);
}

// Widens a statement to the #if chains in the block that hold it, or hold a part of it.
Span with_conditionals(Span span, Span block, ArrayRef<OpenChain> open) {
  for (const Conditional& conditional : span.file->conditionals()) {
    const Span lines = trimmed(conditional.lines);
    if (block.contains(lines) && overlap(lines, span) && !is_opened(conditional, open))
      span = {span.file, std::min(span.begin, lines.begin), std::max(span.end, lines.end)};
  }
  return span;
}

// An #if chain with no active statement is an item too, since each thread must run its other arms.
llvm::Error add_dormant_items(const ParsedUnit& unit, const Stmt& block, Span inside,
                              ArrayRef<OpenChain> open, std::vector<Item>& items) {
  for (const Conditional& conditional : llvm::reverse(inside.file->conditionals())) {
    if (!inside.contains(conditional.lines) || is_opened(conditional, open)) continue;
    const Span text = trimmed(conditional.lines);
    const auto next = llvm::find_if(items, [&](auto& item) { return text.begin < item.text.end; });
    if (next != items.end() && next->text.begin < text.end) continue;
    if (text.text().contains(arch_macro))
      return llvm::make_error<Refusal>(text, "a statement depends on the architecture");
    const Token* last = nullptr;
    for (const Dormant& code : unit.dormant.in(conditional.lines))
      for (const Token* token : code.tokens)
        if (token->directive < 0) last = token;
    if (!last) continue;
    if (!llvm::is_contained({tok::semi, tok::r_brace, tok::r_paren}, last->kind))
      return llvm::make_error<Refusal>(text, "an #if holds part of a statement");
    const Stmt* nothing = new (unit.ast) NullStmt(block.getBeginLoc());
    items.insert(next, {.statements = {nothing}, .text = text, .is_plain = false});
  }
  return llvm::Error::success();
}

// So is the use of a macro that is empty under these flags alone.
llvm::Error add_empty_macros(const ParsedUnit& unit, const Stmt& block, Span inside,
                             std::vector<Item>& items) {
  for (const Dormant& macro : unit.dormant.in(inside)) {
    if (!macro.is_macro || macro.kind < Dormant::Kind::operand) continue;
    const auto next = llvm::partition_point(
        items, [&](auto& item) { return item.text.end <= macro.place.begin; });
    if (next != items.end() && next->text.begin <= macro.place.begin) continue;
    if (next != items.end() && next->text.text() == ";" &&
        macro.place.between(next->text).text().trim().empty()) {
      next->text.begin = macro.place.begin;
      next->is_plain = false;
    } else if (!macro.tokens.empty() &&
               llvm::is_contained({tok::semi, tok::r_brace}, macro.tokens.back()->kind)) {
      const Stmt* nothing = new (unit.ast) NullStmt(block.getBeginLoc());
      items.insert(next, {.statements = {nothing}, .text = macro.place, .is_plain = false});
    } else {
      return llvm::make_error<Refusal>(macro.place,
                                       "under other flags a macro holds part of a statement");
    }
  }
  return llvm::Error::success();
}

void add_directive_items(const ParsedUnit& unit, const Stmt& block, Span inside,
                         ArrayRef<OpenChain> open, std::vector<Item>& items) {
  const auto add = [&](Span text) {
    if (text.empty() || llvm::any_of(items, [&](auto& item) { return item.text.contains(text); }))
      return;
    const Stmt* nothing = new (unit.ast) NullStmt(block.getBeginLoc());
    items.insert(llvm::find_if(items, [&](auto& item) { return text.begin < item.text.end; }),
                 {.statements = {nothing}, .text = text, .is_plain = false, .is_directive = true});
  };
  for (const OpenChain& chain : open)
    for (const Span lines : {chain.head, chain.tail}) add(trimmed(lines));
  for (const Directive& directive : inside.file->directives())
    if (inside.contains(directive.span) && changes_macros(directive)) add(directive.span);
}

bool is_settled(const Item& item, ArrayRef<OpenChain> open) {
  return llvm::any_of(open, [&](const OpenChain& chain) {
    return chain.is_settled && (chain.head.contains(item.text) || chain.tail.contains(item.text));
  });
}

// Shares out the text between two statements, and gives where the first one's part ends.
unsigned end_of_trail(Span gap) {
  unsigned end = gap.begin;
  for (const Span comment : gap.file->comments_in(gap))
    if (gap.file->line(comment.begin) == gap.file->line(gap.begin)) end = comment.end;
  return end;
}

}  // namespace

llvm::Error refuse(const ParsedUnit& unit, SourceLocation where, std::string reason) {
  return llvm::make_error<Refusal>(unit.locator.position(where), std::move(reason));
}

llvm::Error refuse_macro(const ParsedUnit& unit, SourceLocation where) {
  return llvm::make_error<Refusal>(unit.locator.extent(where),
                                   "a macro or an #if hides the structure", where.isMacroID());
}

bool Declarator::sets_value() const {
  const auto* construction = dyn_cast_or_null<CXXConstructExpr>(variable->getInit());
  return initialiser || (construction && !construction->getConstructor()->isTrivial());
}

std::optional<Declarator> declarator_of(const ParsedUnit& unit, const VarDecl& variable,
                                        Span specifiers, unsigned begin) {
  const Span all = unit.locator.extent(variable.getSourceRange());
  if (!all || !variable.getLocation().isFileID()) return std::nullopt;
  const SourceFile& file = *all.file;
  Declarator found{&variable, specifiers, all, unit.locator.token(variable.getLocation())};
  const Token* name = file.token_from(found.name.begin);
  if (!specifiers) {
    const Token* first = name;
    for (const Token* token = name - 1; token->span.begin > all.begin; --token) {
      if (token->is(tok::star) || token->is(tok::amp) || token->is(tok::ampamp))
        first = token;
      else if (!is_qualifier(token->name))
        break;
    }
    if (first->span.begin <= all.begin || first[-1].is(tok::l_paren)) return std::nullopt;
    found.specifiers = {&file, all.begin, first[-1].span.end};
    begin = first->span.begin;
  }
  found.whole.begin = begin;
  if (file.token_from(begin)->is(tok::l_paren)) return std::nullopt;
  found.extents = {&file, found.name.end, found.name.end};
  const Token* next = name + 1;
  for (int depth = 0; next->is(tok::l_square) || depth > 0; ++next) {
    depth += next->is(tok::l_square) - next->is(tok::r_square);
    found.extents.end = next->span.end;
  }
  // The range of `int x(1)` stops before its closing parenthesis.
  if (const Token* close = next->is(tok::l_paren) ? file.closing(*next) : nullptr)
    found.whole.end = close->span.end;
  if (next->span.begin < found.whole.end)
    found.initialiser = {&file, (next->is(tok::equal) ? next + 1 : next)->span.begin,
                         found.whole.end};
  return found;
}

SmallVector<const Stmt*, 1> Item::code() const {
  if (!declarator) return statements;
  if (const Expr* initialiser = declarator->variable->getInit()) return {initialiser};
  return {};
}

Item item_of(const ParsedUnit& unit, const Stmt& statement) {
  Item item{{&statement}, {}, with_semicolon(unit.locator.extent(statement.getSourceRange()))};
  item.is_plain = statement.getBeginLoc().isFileID() || isa<Expr, DeclStmt>(statement);
  return item;
}

llvm::Expected<Items> items_of(const ParsedUnit& unit, const Stmt& body) {
  const Span outer = unit.locator.extent(body.getSourceRange());
  if (!outer) return refuse(unit, body.getBeginLoc(), "the code is in several files");
  const auto* block = dyn_cast<CompoundStmt>(&body);
  Items result;
  if (!block || body.getBeginLoc().isMacroID() || body.getEndLoc().isMacroID()) {
    add_declarators(unit, item_of(unit, body), result.items);
    return result;
  }

  const Span inside{outer.file, outer.begin + 1, outer.end - 1};
  const std::vector<OpenChain> open = find_open_chains(unit, *block, inside);
  std::vector<Item> wholes;
  for (const Stmt* statement : block->body()) {
    const Span own = with_qualifier(unit, *statement);
    if (!inside.contains(own))
      return refuse(unit, body.getBeginLoc(), "the code is in several files");
    const Span text = with_conditionals(with_semicolon(own), inside, open);
    if (text != with_semicolon(own) && text.text().contains(arch_macro))
      return refuse(unit, statement->getBeginLoc(), "a statement depends on the architecture");
    if (!wholes.empty() && text.begin < wholes.back().text.end) {
      wholes.back().text.end = std::max(wholes.back().text.end, text.end);
      if (isa<NullStmt>(statement)) continue;
      wholes.back().statements.push_back(statement);
      wholes.back().is_plain = false;
      continue;
    }
    Item item{{statement}, {}, text};
    item.is_plain = text == with_semicolon(own) &&
                    (statement->getBeginLoc().isFileID() || isa<Expr, DeclStmt>(statement));
    wholes.push_back(item);
  }
  if (llvm::Error error = add_dormant_items(unit, body, inside, open, wholes)) return error;
  if (llvm::Error error = add_empty_macros(unit, body, inside, wholes)) return error;
  add_directive_items(unit, body, inside, open, wholes);

  unsigned done = inside.begin;
  for (size_t i = 0; i < wholes.size(); ++i) {
    Item& item = wholes[i];
    const Span gap{inside.file, done, item.text.begin};
    item.lead = trimmed(gap);
    item.after_blank_line =
        i > 0 &&
        Span{inside.file, done, item.lead.empty() ? gap.end : item.lead.begin}.text().count('\n') >
            1;
    done = end_of_trail({inside.file, item.text.end,
                         i + 1 < wholes.size() ? wholes[i + 1].text.begin : inside.end});
    item.trail = {inside.file, item.text.end, done};
    if (i > 0 && is_settled(wholes[i - 1], open)) {
      item.after_blank_line |= wholes[i - 1].after_blank_line;
      if (item.lead.empty()) item.lead = wholes[i - 1].lead;
    }
    if (!is_settled(item, open)) add_declarators(unit, item, result.items);
  }
  result.closing_comments = trimmed({inside.file, done, inside.end});
  return result;
}

llvm::Expected<std::vector<Item>> header_items(const ParsedUnit& unit, const Stmt& part) {
  const Span text = unit.locator.extent(part.getSourceRange());
  if (!text) return refuse_macro(unit, part.getBeginLoc());
  std::vector<Item> items;
  add_declarators(unit, {.statements = {&part}, .text = text, .is_header = true}, items);
  return items;
}

const VarDecl* declared_directly_in(const Stmt& block, StringRef name) {
  if (!isa<CompoundStmt>(block)) return nullptr;
  for (const Stmt* child : block.children())
    if (const auto* statement = dyn_cast<DeclStmt>(child))
      for (const Decl* declaration : statement->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration); name_of(variable) == name)
          return variable;
  return nullptr;
}

}  // namespace kernport

// __shared__ and __device__ variables, where renaming the qualifier is not enough.

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ParentMapContext.h>

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef dynamic_rule = "shared.dynamic", alignment_rule = "shared.alignment";
// nvcc gives dynamic shared memory no less.
constexpr unsigned usual_alignment = 16;

bool is_dynamic_shared(const Decl* declaration) {
  const auto* variable = dyn_cast<VarDecl>(declaration);
  return variable && variable->hasAttr<CUDASharedAttr>() && variable->hasExternalStorage();
}

// The declaration's tokens from its first qualifier to the end of this declarator.
Span declaration_span(const ParsedUnit& unit, const VarDecl& variable) {
  return unit.locator.span_in(unit.locator.frame(variable.getEndLoc()),
                              {variable.getBeginLoc(), variable.getEndLoc()});
}

// The declaration without its name, storage class and attributes, such as `float[][16]`.
std::optional<Text> array_type(const ParsedUnit& unit, const VarDecl& variable, Span whole) {
  const Span name =
      unit.locator.span_in(unit.locator.frame(variable.getEndLoc()), variable.getLocation());
  if (!whole.contains(name)) return std::nullopt;
  const SourceFile& file = *whole.file;
  std::vector<Text> runs;
  Span run;
  int storage_words = 0;
  const auto words = file.tokens_in({&file, whole.begin, name.begin});
  for (const Token* word = words.begin(); word < words.end(); ++word) {
    const bool is_storage = word->name == "extern" || word->name == "__shared__";
    const bool is_attribute =
        word->name == "__align__" || word->name == "alignas" || word->name == "__attribute__";
    storage_words += is_storage;
    if (word->is(tok::r_square)) return std::nullopt;
    if (!is_storage && !is_attribute && word->name != "__device__") {
      run = run ? run.through(word->span) : word->span;
      continue;
    }
    if (is_attribute) word = file.closing(word[1]);
    if (!word) return std::nullopt;
    if (run) runs.emplace_back(std::exchange(run, {}));
  }
  if (run) runs.emplace_back(run);
  if (storage_words != 1 + variable.hasExternalStorage()) return std::nullopt;
  return join(runs, " ") + Span{&file, name.end, whole.end};
}

class DynamicShared {
 public:
  DynamicShared(const ParsedUnit& unit, Rewriter& rewriter) : unit_(unit), rewriter_(rewriter) {}

  void rewrite(const UnitIndex& index) {
    std::map<SourceLocation, std::vector<const NameUse*>> uses;
    for (const NameUse& use : index.names)
      if (use.targets.size() == 1 && is_dynamic_shared(use.targets[0]))
        uses[use.targets[0]->getLocation()].push_back(&use);
    for (const NamedDecl* declaration : index.declarations)
      if (is_dynamic_shared(declaration)) note_alignment(*declaration);
    // A template's own declaration comes first, and speaks for its instantiations.
    std::set<SourceLocation> done;
    for (const NamedDecl* declaration : index.declarations)
      if (is_dynamic_shared(declaration) && done.insert(declaration->getLocation()).second)
        rewrite(*cast<VarDecl>(declaration), uses[declaration->getLocation()]);
  }

 private:
  // One that depends on a template's parameters is the largest that an instantiation asks for.
  void note_alignment(const Decl& declaration) {
    unsigned& bytes = alignments_[declaration.getLocation()];
    for (const auto* attribute : declaration.specific_attrs<AlignedAttr>())
      if (!attribute->isAlignmentDependent())
        bytes = std::max(bytes, attribute->getAlignment(unit_.ast) / CHAR_BIT);
  }

  void rewrite(const VarDecl& variable, ArrayRef<const NameUse*> uses) {
    const Span whole = declaration_span(unit_, variable);
    std::optional<Text> type = whole ? array_type(unit_, variable, whole) : std::nullopt;
    const Token* end = type ? whole.file->token_from(whole.end) : nullptr;
    if (!end || end->is(tok::comma))
      return rewriter_.hidden(unit_.locator.position(variable.getBeginLoc()),
                              "this extern __shared__ declaration, which must declare one array,");
    if (const unsigned bytes = alignments_[variable.getLocation()];
        bytes > usual_alignment && !rewriter_.rules().is_disabled(alignment_rule))
      type = rewriter_.spell({alignment_rule, "type"},
                             {{"type", *type}, {"bytes", std::to_string(bytes)}});

    const Context home = context_of(unit_, DynTypedNode::create(variable));
    const bool is_local = variable.isLocalVarDecl() && llvm::all_of(uses, [&](const NameUse* use) {
                            return context_of(unit_, use->node) == home;
                          });
    if (is_local) {
      const Span name =
          unit_.locator.span_in(unit_.locator.frame(variable.getEndLoc()), variable.getLocation());
      return rewriter_.replace(whole, {dynamic_rule, "declaration"},
                               {{"type", *type}, {"name", name}}, home);
    }
    if (whole.file->directive_at(whole.begin) || !end->is(tok::semi))
      return rewriter_.hidden(unit_.locator.position(variable.getBeginLoc()),
                              "this extern __shared__ declaration");
    // Block form copies a function's statements one by one, without their lines.
    const Span statement = whole.through(end->span);
    rewriter_.remove(variable.isLocalVarDecl() ? statement : whole.file->with_blank_line(statement),
                     dynamic_rule);
    for (const NameUse* use : uses) {
      const SourceLocation start = use->qualifier.isValid() ? use->qualifier : use->name;
      if (const Span span =
              unit_.locator.span_in(unit_.locator.frame(use->name), {start, use->name}))
        rewriter_.replace(span, {dynamic_rule, "use"}, {{"type", *type}},
                          context_of(unit_, use->node));
      else
        rewriter_.hidden(unit_.locator.position(use->name), "this use of dynamic shared memory");
    }
  }

  const ParsedUnit& unit_;
  Rewriter& rewriter_;
  std::map<SourceLocation, unsigned> alignments_;
};

// Shared memory is static by itself, and the word may not be there twice.
void remove_static(const ParsedUnit& unit, const VarDecl& variable, Rewriter& rewriter) {
  const Span whole = declaration_span(unit, variable);
  const auto words = whole ? whole.file->tokens_in(whole) : ArrayRef<Token>();
  const auto* word =
      llvm::find_if(words, [](const Token& token) { return token.name == "static"; });
  if (word != words.end())
    rewriter.remove_words(word->span, "shared.static");
  else
    rewriter.hidden(unit.locator.position(variable.getBeginLoc()),
                    "this static __shared__ variable");
}

// The qualifier becomes a storage class, which alignas may not follow.
void move_alignment(const ParsedUnit& unit, const VarDecl& variable, Rewriter& rewriter) {
  const Span qualifier = unit.locator.position(variable.getAttr<CUDASharedAttr>()->getLocation());
  const Token* next = qualifier ? qualifier.file->token_from(qualifier.end) : nullptr;
  if (!next || next->name != "alignas" || variable.hasExternalStorage()) return;
  if (const Token* close = qualifier.file->closing(next[1]))
    rewriter.replace(qualifier.through(close->span), {"shared.alignas", "declaration"},
                     {{"qualifier", qualifier}, {"alignment", next->span.through(close->span)}});
}

// Whether a use of a shared variable means the same if the name is a local reference. A lambda that
// captures by value would copy the variable, and block form makes such lambdas of initialisers.
bool suits_reference(const ParsedUnit& unit, const Stmt& use) {
  bool is_consumed = false;
  for (DynTypedNode node = DynTypedNode::create(use); !node.get<FunctionDecl>();) {
    const auto parents = unit.ast.getParents(node);
    if (parents.empty()) return false;
    node = parents[0];
    const auto* conversion = node.get<ImplicitCastExpr>();
    is_consumed |= conversion && conversion->getCastKind() == CK_LValueToRValue;
    if (node.get<TypeLoc>() || node.get<LambdaExpr>() || node.get<CXXMethodDecl>() ||
        (node.get<VarDecl>() && !is_consumed))
      return false;
  }
  return true;
}

// Whether the type means the same before the kernel's body, under any flags.
bool has_outer_type(const ParsedUnit& unit, const VarDecl& variable, const Stmt& body, Span whole) {
  const Span before = unit.locator.extent(body.getSourceRange()).through(whole);
  if (llvm::any_of(before.file->tokens_in(before), [](auto& t) { return t.directive >= 0; }))
    return false;
  for (const Stmt* statement : body.children())
    if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
      if (!llvm::all_of(declarations->decls(), llvm::IsaPred<VarDecl>)) return false;
      if (llvm::is_contained(declarations->decls(), &variable)) break;
    }
  struct LocalNames : DynamicRecursiveASTVisitor {
    bool VisitDeclRefExpr(DeclRefExpr* name) override {
      const auto* named = dyn_cast<VarDecl>(name->getDecl());
      return !named || !named->isLocalVarDeclOrParm();
    }
  };
  return LocalNames().TraverseTypeLoc(variable.getTypeSourceInfo()->getTypeLoc());
}

// A pack may declare the plain shared variables of a kernel in block form by a call.
void declare_by_call(const ParsedUnit& unit, const VarDecl& variable, Rewriter& rewriter,
                     UnitFacts& facts) {
  constexpr StringRef rule = "shared.declared";
  const bool is_scratch = rewriter.rules().has(Capability::parallel_loops);
  const auto* kernel = dyn_cast<FunctionDecl>(variable.getDeclContext());
  if (!(is_scratch || rewriter.rules().has(Capability::declared_shared)) || !kernel ||
      space_of(*kernel) != Space::kernel || isa<CXXMethodDecl>(kernel) ||
      &pattern_of(*kernel) != kernel || variable.hasExternalStorage() ||
      variable.hasAttr<AlignedAttr>() || variable.getLocation().isMacroID() ||
      variable.getEndLoc().isMacroID() || contains<GotoStmt>(kernel->getBody()))
    return;
  const QualType element = unit.ast.getBaseElementType(variable.getType());
  const auto is_its_statement = [&](const Stmt* node) {
    const auto* statement = dyn_cast<DeclStmt>(node);
    return statement && statement->isSingleDecl() && statement->getSingleDecl() == &variable;
  };
  bool suits = (is_scratch || element->isArithmeticType() || element->isTemplateTypeParmType()) &&
               !element.hasQualifiers() &&
               llvm::any_of(kernel->getBody()->children(), is_its_statement);
  size_t mentions = 1;
  for_each<DeclRefExpr>(kernel->getBody(), [&](const DeclRefExpr& use) {
    if (use.getDecl() != &variable) return;
    ++mentions;
    suits = suits && suits_reference(unit, use);
  });
  const Span whole = declaration_span(unit, variable),
             name = unit.locator.token(variable.getLocation());
  const Span body = unit.locator.extent(kernel->getBody()->getSourceRange());
  const auto count = [](Span text, StringRef word) -> size_t {
    return llvm::count_if(text.file->tokens_in(text), [&](auto& t) { return t.name == word; });
  };
  // A mention that is no expression of this AST is in a type or in an inactive arm.
  if (!suits || !whole || !body || count(body, variable.getName()) > mentions ||
      count(whole, "static") > 0)
    return;
  const std::optional<Text> type = array_type(unit, variable, whole);
  if (type && !is_scratch)
    rewriter.add({whole, rewriter.spell({rule, "declaration"}, {{"name", name}, {"type", *type}}),
                  rule.str(), Side::block});
  else if (type && has_outer_type(unit, variable, *kernel->getBody(), whole))
    facts.scratch_variables[whole] = {name, *type};
}

}  // namespace

void rewrite_variables(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                       UnitFacts& facts) {
  DynamicShared(unit, rewriter).rewrite(index);
  for (const NamedDecl* declaration : index.declarations) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (!variable) continue;
    if (variable->hasAttr<CUDASharedAttr>()) {
      // Clang makes every shared variable static, so the text must tell whether the user did.
      const Span extent = unit.locator.extent({variable->getBeginLoc(), variable->getLocation()});
      if (extent && llvm::any_of(extent.file->tokens_in(extent),
                                 [](const Token& token) { return token.name == "static"; }))
        remove_static(unit, *variable, rewriter);
      move_alignment(unit, *variable, rewriter);
      declare_by_call(unit, *variable, rewriter, facts);
    }
    for (const auto* device : variable->specific_attrs<CUDADeviceAttr>())
      if (const Span word = unit.locator.position(device->getLocation());
          word && word.text() == "__device__")
        rewriter.add({.span = word,
                      .text = rewriter.spell({"qualifiers.variables", "device"}),
                      .rule = "qualifiers.variables",
                      .layer = 1});
  }
}

}  // namespace kernport

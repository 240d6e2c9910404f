#include "analysis/core/host_graph.h"

#include "analysis/core/local_variables.h"
#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

Span removable_text(const ParsedUnit& unit, const FunctionDecl& function) {
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  if (function.isMain() || !function.getIdentifier() || (method && method->isVirtual()) ||
      function.getTemplatedKind() != FunctionDecl::TK_NonTemplate)
    return {};
  const Span text = unit.locator.span(full_range(unit, function));
  const Token* next = text ? text.file->token_from(text.end) : nullptr;
  return next && next->is(tok::semi) ? text.through(next->span) : text;
}

bool may_skip_parts(const Stmt* node) {
  const auto* binary = dyn_cast<BinaryOperator>(node);
  return isa<AbstractConditionalOperator, SwitchCase>(node) || (binary && binary->isLogicalOp());
}

void find_certain(const ParsedUnit& unit, const FunctionDecl& caller, const LocalVariables& locals,
                  const CallExpr& source, HostGraph::Call& call) {
  const Stmt *statement = &source, *parent = locals.parent(statement);
  for (; isa<Expr, DeclStmt, ReturnStmt>(parent); parent = locals.parent(statement = parent))
    if (may_skip_parts(parent)) return;
  const auto* branch = dyn_cast<IfStmt>(parent);
  if (branch && (statement == branch->getThen() || statement == branch->getElse()))
    call.certain = statement_span(unit, *statement);
  const auto* block = dyn_cast<CompoundStmt>(parent);
  if (!block || contains<SwitchCase, LabelStmt>(block)) return;
  const auto* first = llvm::find(block->body(), statement);
  while (first != block->body_begin() && !jumps_out_of(first[-1]).any()) --first;
  const Span start = unit.locator.position((*first)->getBeginLoc());
  const Span close = unit.locator.position(block->getRBracLoc());
  if (start.file != close.file || !block->getRBracLoc().isFileID()) return;
  call.certain = start.through(close.file->token_before(close.begin)->span);
  call.is_whole_body = block == caller.getBody() && first == block->body_begin();
}

}  // namespace

void HostGraph::merge(const HostGraph& other) {
  for (const auto& [name, theirs] : other.functions) {
    Function& ours = functions[name];
    ours.name = theirs.name;
    ours.is_defined |= theirs.is_defined;
    ours.is_inline |= theirs.is_inline;
    ours.declarations.insert(theirs.declarations.begin(), theirs.declarations.end());
  }
  calls.insert(other.calls.begin(), other.calls.end());
  called_keys.insert(other.called_keys.begin(), other.called_keys.end());
  keys_in_cxx.insert(other.keys_in_cxx.begin(), other.keys_in_cxx.end());
}

HostGraph find_host_graph(const ParsedUnit& unit, const UnitIndex& index) {
  HostGraph graph;
  for (const FunctionDecl* function : index.functions) {
    if (function->isDependentContext()) continue;
    HostGraph::Function& facts = graph.functions[full_name(*function)];
    facts.name = function->getNameAsString();
    if (const FunctionDecl* definition = function->getDefinition()) {
      facts.is_defined = true;
      facts.is_inline |= definition->isInlined() || definition->isTemplateInstantiation();
    }
    if (const Span text = removable_text(unit, *function)) facts.declarations.insert(text);
  }
  for (const FunctionDecl* function : index.concrete_functions) {
    if (!unit.ast.getLangOpts().CUDA) graph.keys_in_cxx.insert(key_of(unit, *function));
    if (space_of(*function) != Space::host) continue;
    const LocalVariables locals(unit, *function);
    const std::string caller = full_name(*function);
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& source) {
      const FunctionDecl* callee = source.getDirectCallee();
      if (!callee || !needs_definition(unit, *callee) || !locals.parent(&source)) return;
      HostGraph::Call call{caller, full_name(*callee), unit.locator.position(source.getExprLoc())};
      // The text of a template is not this instantiation's alone.
      if (!function->isTemplateInstantiation()) find_certain(unit, *function, locals, source, call);
      graph.calls.insert(call);
      graph.called_keys.insert(key_of(unit, *callee));
    });
  }
  return graph;
}

}  // namespace kernport

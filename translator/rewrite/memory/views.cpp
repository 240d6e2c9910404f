#include "rewrite/memory/views.h"

#include "analysis/core/effects.h"
#include "analysis/core/side_effects.h"

namespace kernport {

using namespace clang;

namespace {

// A view reads stars and brackets as its rank, and has to be able to assign its elements.
bool suits_view(const ASTContext& ast, QualType element) {
  constexpr unsigned most_alignment = 64;
  const auto is_assignable = [](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    return !part.hasQualifiers() && !part->isReferenceType() &&
           (!record || (record->hasSimpleCopyAssignment() && record->hasSimpleCopyConstructor() &&
                        record->hasDefaultConstructor()));
  };
  return !element->isIncompleteType() && !element->isPointerType() && !element->isArrayType() &&
         element.isTriviallyCopyableType(ast) &&
         ast.getTypeAlignInChars(element).getQuantity() <= most_alignment &&
         !has_part(element, std::not_fn(is_assignable));
}

bool ends_program(const Stmt* code, int depth) {
  return find_node(code, [&](const Stmt* node) {
    const auto* call = dyn_cast<CallExpr>(node);
    const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
    return callee && (callee->isNoReturn() || (depth > 0 && callee->getBody() &&
                                               ends_program(callee->getBody(), depth - 1)));
  });
}

}  // namespace

const char* objection_to_views(const ParsedUnit& unit, const UnitIndex& index) {
  const bool asks = llvm::any_of(index.calls, [&](const CallExpr* call) {
    return llvm::is_contained({"cudaPointerGetAttributes", "cudaHostGetDevicePointer"},
                              api_name(unit, call));
  });
  return asks ? "the program asks about pointers, which the target cannot trace to a view" : "";
}

const char* objection_to_view(const ParsedUnit& unit, const Owner& owner) {
  if (owner.element.type.isNull()) return "";
  if (owner.element.kind != ElementType::Kind::bytes && !suits_view(unit.ast, owner.element.type))
    return "a view cannot hold elements of its type";
  for (const Creation& creation : owner.creations) {
    if (creation.resource != owner.creations.front().resource)
      return "it holds more than one kind of memory";
    if (creation.loop) return "it is made in a loop";
    if (owner.form == Owner::Form::beside && creation.status_is_used &&
        !fatal_check_round(*creation.mention->function, creation.mention->call()))
      return "it has to stay a pointer, and its status is used";
  }
  return "";
}

bool is_host_view(const Owner& owner) {
  return owner.holder->kind == Holder::Kind::local && !owner.creations.empty() &&
         owner.creations.front().resource != Resource::device;
}

Text view_type(const Rewriter& rewriter, const Owner& owner, const Text& element) {
  const Resource kind = owner.creations.empty() ? Resource::device : owner.creations[0].resource;
  return rewriter.spell({views_rule, kind == Resource::device ? "device"
                                     : kind == Resource::host ? "host"
                                                              : "managed"},
                        {{"element", element}});
}

Span fatal_check_round(const HostFunction& function, const CallExpr& call) {
  const Stmt* statement = function.written_statement(&call);
  const bool is_written_out = isa<IfStmt>(statement) && statement->getBeginLoc().isFileID();
  // Checks tend to be a macro that calls a function, which may report through another.
  constexpr int most_calls = 2;
  return statement != &call && !is_written_out && function.block_of(statement) &&
                 only_checks(function.unit, *statement, call) && !jumps_out_of(statement).any() &&
                 ends_program(statement, most_calls)
             ? function.statement_text(statement)
             : Span{};
}

std::optional<Edit> spell_view_copy(const Rewriter& rewriter, const TypedCopy& copy,
                                    const Text& count, OwnerFacts& facts) {
  const ParsedUnit& unit = copy.function->unit;
  const Owner& owner = *(copy.target.owner ? copy.target : copy.source).owner;
  const auto is_view = [](const CopySide& side) {
    return side.owner || (side.is_flat && side.is_on_device.has_value());
  };
  // The count may be written twice.
  if (owner.element.kind == ElementType::Kind::bytes || !is_view(copy.target) ||
      SideEffects(unit).may_write(*copy.node->getArg(2)) ||
      (copy.is_fill ? copy.source.text.text() != "0" || !owner.element.type->isBuiltinType()
                    : !is_view(copy.source)))
    return std::nullopt;

  const CopySide& measure = copy.source.is_whole ? copy.source : copy.target;
  if (!measure.is_whole && copy.count.kind != ElementCount::Kind::product) return std::nullopt;
  const Text length = measure.is_whole ? rewriter.spell({views_rule, "length"},
                                                        {{"name", measure.text.text().str()}})
                                       : count;
  const auto spell = [&](const CopySide& side) {
    if (!side.owner)
      return rewriter.spell(
          {views_rule, side.is_on_device == true ? "device-pointer" : "host-pointer"},
          {{"pointer", side.text}, {"count", length}});
    const Text name = side.text.text().str();
    return side.is_whole ? name
                         : rewriter.spell({views_rule, "part"},
                                          {{"name", name},
                                           {"offset", side.offset ? Text(side.offset) : "0"},
                                           {"count", length}});
  };
  Bindings bindings{{"target", spell(copy.target)},
                    {"source", copy.is_fill ? copy.source.text : spell(copy.source)}};
  if (copy.queue) bindings["queue"] = copy.queue;
  const Text call = rewriter.spell({views_rule, copy.is_queued ? "queued-copy" : "copy"}, bindings);
  const std::string rule = "memory.typed-copy";
  if (copy.function->extent(copy.function->written_statement(copy.node)) == copy.call)
    return Edit{copy.call, call, rule};
  Edit checked{copy.call, rewriter.spell({views_rule, "status"}, {{"work", call}}), rule};
  const Span check = fatal_check_round(*copy.function, *copy.node);
  if (!check) return checked;
  return facts.checked_copies.emplace(Edit{check, call + ";", rule}, checked).first->first;
}

}  // namespace kernport

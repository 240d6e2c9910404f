// In text that users own, a twin is an overload. In derived text it has a name of its own, made
// from its text, so a function can have any number of them and units never disagree about one.
#include "derive/twins.h"

#include "derive/body.h"
#include "derive/printing.h"

namespace kernport {

using namespace clang;

namespace {

std::string hash_of(const Text& text) {
  std::string bytes;
  for (const Piece& piece : text.pieces)
    bytes += piece.text + (piece.span ? piece.span.text().str() : "") + '\0';
  return content_hash(bytes).substr(0, 12);
}

bool is_explicit_specialisation(const FunctionDecl& function) {
  return function.getTemplateSpecializationKind() == TSK_ExplicitSpecialization;
}

bool is_member_of_local_class(const FunctionDecl& function) {
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  return method && method->getParent()->isLocalClass();
}

// One key stands for all of a template's instantiations, some of which may not wait.
bool always_waits(EffectCache& effects, const FunctionDecl& function) {
  if (!function.isTemplateInstantiation()) return has(effects.of(function), Effects::waits);
  return llvm::any_of(function.getBody()->children(),
                      [](const Stmt* statement) { return tag_of_call(statement) == Tag::barrier; });
}

// Null unless it can be written between the brackets of a per_thread.
Span plain_result(const ParsedUnit& unit, const FunctionDecl& written) {
  const Span type = unit.locator.span(written.getReturnTypeSourceRange());
  const QualType result = written.getDeclaredReturnType();
  return type && type < unit.locator.position(written.getLocation()) && !result->isPointerType() &&
                 !result->getContainedAutoType()
             ? type
             : Span();
}

Text template_headers(const ParsedUnit& unit, const FunctionDecl& declaration) {
  Text text;
  const auto add = [&](const TemplateParameterList* list) {
    text += Text(unit.locator.extent(list->getSourceRange())) + " ";
  };
  if (is_explicit_specialisation(declaration)) return text;
  for (unsigned i = 0; i < declaration.getNumTemplateParameterLists(); ++i)
    add(declaration.getTemplateParameterList(i));
  if (const FunctionTemplateDecl* generic = declaration.getDescribedFunctionTemplate())
    add(generic->getTemplateParameters());
  return text;
}

// Those that are written, first to last.
SmallVector<const FunctionDecl*> declarations_of(const ParsedUnit& unit,
                                                 const FunctionDecl& function) {
  SmallVector<const FunctionDecl*> all;
  for (const FunctionDecl* one = pattern_of(function).getDefinition(); one;
       one = one->getPreviousDecl())
    if (one->getFunctionTypeLoc() && one->getLocation().isFileID() && !one->getFriendObjectKind() &&
        !one->isLocalExternDecl() && unit.locator.is_user(one->getLocation()) &&
        (!is_explicit_specialisation(function) || one->getNumTemplateParameterLists() > 0))
      all.insert(all.begin(), one);
  return all;
}

}  // namespace

Text TwinSpeller::parameter_list(const BlockPlan& twin, const FunctionDecl& declaration) {
  const BlockVariables variables(unit_, twin, rewriter_);
  Text list = spell(region_rule, "parameter");
  const ArrayRef<Shape> shapes = twin.parameter_shapes;
  // An overload keeps the comments and the line breaks between its parameters.
  const FunctionTypeLoc type = declaration.getFunctionTypeLoc();
  const Span open = unit_.is_owned ? Span() : unit_.locator.position(type.getLParenLoc());
  Span last = open;
  for (const auto [i, parameter] : llvm::enumerate(twin.function->parameters())) {
    const ParmVarDecl& source = *declaration.getParamDecl(i);
    Span text = unit_.locator.extent(source.getSourceRange());
    list += !open ? Text(", ")
                  : (i == 0 ? list_separator(open, true) : Text()) +
                        Text(last.between(text), Side::block);
    last = text;
    const QualType value = parameter->getType().getNonReferenceType();
    if (shapes[i] > Shape::uniform) {
      const bool is_changed = parameter->getType()->isReferenceType() && !value.isConstQualified();
      list += (is_changed ? "" : "const ") +
              variables.holder_type(*parameter, variables.layout(shapes[i], value, false)) + "& " +
              parameter->getNameAsString();
    } else if (twin.masks.contains(parameter)) {
      list += spell("block.masks", "parameter", {{"name", parameter->getNameAsString()}});
    } else {
      if (source.hasDefaultArg() && !source.hasInheritedDefaultArg() &&
          *llvm::max_element(shapes.drop_front(i)) > Shape::uniform)
        text.end = text.file->token_before(unit_.locator.extent(source.getDefaultArgRange()).begin)
                       ->span.begin;
      list += Text(text, Side::block);
    }
  }
  if (open && last != open)
    list += Text(last.between(unit_.locator.position(type.getRParenLoc())), Side::block);
  return list;
}

Text TwinSpeller::body_of_twin(const BlockPlan& twin, const Text& result) {
  SpellingState state;
  const Text body = BodySpeller({unit_, twin, rewriter_, kernel_, state}, result).body();
  if (!state_.failure) state_.failure = state.failure;
  return body;
}

void TwinSpeller::add_overload(const BlockPlan& twin, const Stmt& call) {
  const FunctionDecl& function = *twin.function;
  const FunctionDecl& written = pattern_of(function);
  const Span whole = unit_.locator.extent(full_range(unit_, written));
  const Span type = plain_result(unit_, written), name = unit_.locator.token(written.getLocation());
  if (!whole.contains(type) || function.getReturnType()->isPointerType())
    return fail(call, "a function that waits has no plain return type");
  const auto is_written_out = [](const ParmVarDecl* one) {
    return one->getEndLoc().isFileID() || one->hasDefaultArg();
  };
  const FunctionTypeLoc prototype = written.getFunctionTypeLoc();
  if (!prototype || !prototype.getRParenLoc().isFileID() ||
      !llvm::all_of(written.parameters(), is_written_out))
    return fail(call, "a macro declares the parameters of a function that waits");
  const Text parameters = parameter_list(twin, written);
  Span qualifiers = unit_.locator.position(prototype.getRParenLoc())
                        .between(unit_.locator.position(written.getBody()->getBeginLoc()));
  qualifiers.begin = qualifiers.end - qualifiers.text().ltrim().size();
  const Text text =
      spell(twins_rule, "definition",
            {{"head", Span{whole.file, whole.begin, type.begin}},
             {"result", function.getReturnType()->isVoidType()
                            ? Text(type)
                            : spell(variables_rule, "type", {{"type", type}, {"layout", ""}})},
             {"name", Span{whole.file, type.end, name.end}},
             {"parameters", parameters},
             {"body", Text(qualifiers) + body_of_twin(twin, type)}});
  const std::string key = key_of(unit_, function);
  kernel_.form.twins.insert({whole, 0, parameters, text, key});
  kernel_.form.twin_readings[{whole, parameters}].merge(reading_of(kernel_.planner, function));
  if (always_waits(kernel_.planner.effects(), function)) kernel_.form.twinned.insert(key);
}

void TwinSpeller::add_named(const BlockPlan& twin) {
  const FunctionDecl& function = *twin.function;
  const SmallVector<const FunctionDecl*> declarations = declarations_of(unit_, function);
  const auto result_in = [&](const FunctionDecl& declaration) {
    const Span type = plain_result(unit_, declaration);
    return type ? Text(type)
                : BlockVariables(unit_, twin, rewriter_).printed(function.getReturnType());
  };
  const FunctionDecl& definition = *declarations.back();
  const size_t outer_depth = std::exchange(kernel_.depth, 0);
  Text body = body_of_twin(twin, result_in(definition));
  const size_t depth = kernel_.depth;
  kernel_.depth = outer_depth;
  // A kernel's text cannot tell its instantiations apart by a class that has no global name.
  Text identity;
  if (is_member_of_local_class(function))
    for (const Shape shape : twin.parameter_shapes)
      identity += std::to_string(static_cast<int>(shape));
  else
    identity =
        key_of(unit_, function) + parameter_list(twin, definition) + result_in(definition) + body;
  const std::string name = fmt::format("kp_{}_{}", name_of(&function), hash_of(identity));
  kernel_.twins[&twin] = {name, depth};

  for (const FunctionDecl* declaration : declarations) {
    const Span whole = unit_.locator.extent(full_range(unit_, *declaration));
    const bool is_definition = declaration == &definition;
    const Text result =
        function.getReturnType()->isVoidType()
            ? "void"
            : spell(variables_rule, "type", {{"type", result_in(*declaration)}, {"layout", ""}});
    const Text text = spell(
        members_rule, "twin",
        {{"template", template_headers(unit_, *declaration)},
         {"static", isa<CXXMethodDecl>(declaration) && declaration->isOutOfLine() ? "" : "static "},
         {"result", result},
         {"name",
          Text(unit_.locator.extent(declaration->getQualifierLoc().getSourceRange())) + name},
         {"parameters", parameter_list(twin, *declaration)},
         {"body", is_definition ? body : ";"}});
    kernel_.form.twins.insert(
        {is_definition ? whole : whole.through(whole.file->token_from(whole.end)->span), depth,
         name, text});
  }
}

// The runtime finds a function at the unit's end when it is instantiated there.
Text TwinSpeller::call_of_later(const BlockPlan& twin, const CallExpr& call) {
  const FunctionDecl& function = *twin.function;
  const std::string& name = kernel_.twins.at(&twin).name;
  const std::optional<std::string> target =
      global_name(function, name, !is_explicit_specialisation(function));
  if (!target)
    fail(call, "a function that waits is declared after its caller, with a type that has no name");
  const std::string id = "0x" + content_hash(target.value_or("")).substr(0, 12);
  kernel_.form.at_end.insert(
      spell(members_rule, "later", {{"id", id}, {"target", target.value_or("")}}));
  const Text result =
      function.getReturnType()->isVoidType()
          ? "void"
          : spell(variables_rule, "type",
                  {{"type", variables_.printed(function.getReturnType())}, {"layout", ""}});
  return spell(members_rule, "later-call", {{"id", id}, {"result", result}});
}

void TwinSpeller::add(const BlockPlan& twin, const Stmt& use) {
  const auto is_rival = [&](const auto& other) {
    return other.first != &twin && other.first->function == twin.function;
  };
  if (declares_static_variable(*twin.function) && llvm::any_of(kernel_.twins, is_rival))
    fail(use, "a function with shared variables would need two twins");
  if (kernel_.twins.try_emplace(&twin).second)
    unit_.is_owned ? add_named(twin) : add_overload(twin, use);
}

Text TwinSpeller::closure_of(const BlockPlan& twin, const Expr& argument) {
  add(twin, argument);
  const auto& name = *cast<DeclRefExpr>(find_node(&argument, llvm::IsaPred<DeclRefExpr>));
  kernel_.form.twin_calls.insert(unit_.locator.position(name.getLocation()));
  kernel_.form.callbacks.insert({key_of(unit_, *twin.function), exact_span(name)});
  return spell(twins_rule, "closure", {{"function", Text(exact_span(name), Side::block)}});
}

Text TwinSpeller::call_of(const BlockPlan& twin, const CallExpr& call) {
  add(twin, call);
  const Span whole = exact_span(*call.getCallee());
  if (!unit_.is_owned) {
    kernel_.form.twin_calls.insert(whole.file->token_from(whole.end)->span);
    return Text(whole, Side::block) + "(";
  }
  const auto& [name, depth] = kernel_.twins.at(&twin);
  kernel_.depth = std::max(kernel_.depth, depth + 1);

  const Expr* callee = call.getCallee()->IgnoreImpCasts();
  const auto* reference = dyn_cast<DeclRefExpr>(callee);
  const auto* member = dyn_cast<MemberExpr>(callee);
  const Span first =
      unit_.locator.position(declarations_of(unit_, *twin.function).front()->getLocation());
  if (!member && (!reference || isa<UsingShadowDecl>(reference->getFoundDecl()) ||
                  (whole < first && !isa<CXXMethodDecl>(twin.function))))
    return call_of_later(twin, call);
  const Span word =
      unit_.locator.position(member ? member->getMemberLoc() : reference->getLocation());
  // An object may have a value for each thread, and a static function needs only its class.
  const Text before = member ? variables_.printed(unit_.ast.getCanonicalTagType(
                                   cast<CXXMethodDecl>(twin.function)->getParent())) +
                                   "::"
                             : Text({whole.file, whole.begin, word.begin});
  return before + name +
         (is_explicit_specialisation(*twin.function) ? Text()
                                                     : Text({whole.file, word.end, whole.end})) +
         "(";
}

}  // namespace kernport

#include "analysis/kernels/kernel_facts.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Tooling/Inclusions/StandardLibrary.h>

#include "analysis/core/effects.h"
#include "analysis/core/host_function.h"
#include "analysis/core/side_effects.h"
#include "analysis/core/unit_index.h"
#include "parse/child_launches.h"

namespace kernport {

using namespace clang;

namespace {

// Reads the parts of one construct out of a single frame, and notes if any is not there.
class Parts {
 public:
  Parts(const Locator& locator, SourceLocation anchor)
      : locator_(locator), frame_(locator.frame(anchor)) {}

  Span operator()(SourceRange range) {
    const Span span = locator_.span_in(frame_, range);
    complete &= static_cast<bool>(span);
    return span;
  }
  Span token(SourceLocation location, tok::TokenKind kind) {
    const Span span = locator_.frame(location) == frame_ ? locator_.token(location) : Span{};
    complete &= span && span.file->token_from(span.begin)->is(kind);
    return span;
  }

  bool complete = true;

 private:
  const Locator& locator_;
  Locator::Frame frame_;
};

KernelParameter describe_parameter(Parts& parts, const NamedDecl& declaration, bool has_default) {
  KernelParameter parameter{name_of(&declaration).str()};
  parameter.is_pack = declaration.isParameterPack();
  if (const auto* variable = dyn_cast<ParmVarDecl>(&declaration))
    parameter.is_reference = variable->getType().getNonPackExpansionType()->isReferenceType();
  if (!parameter.name.empty() && !has_default && isa<ParmVarDecl>(declaration)) return parameter;
  parameter.whole = parameter.without_default = parts(declaration.getSourceRange());
  if (!parameter.whole) return parameter;
  const SourceFile& file = *parameter.whole.file;
  if (parameter.is_pack && parameter.name.empty())
    if (const Token* next = file.token_from(parameter.whole.end); next->is(tok::ellipsis))
      parameter.whole = parameter.without_default = parameter.whole.through(next->span);
  if (has_default) {
    const auto tokens = file.tokens_in(parameter.whole);
    const auto* equal = llvm::find_if(tokens, [](const Token& t) { return t.is(tok::equal); });
    parts.complete &= equal != tokens.end();
    if (parts.complete) parameter.without_default.end = equal[-1].span.end;
  }
  unsigned name_place = parameter.without_default.end;
  if (isa<ParmVarDecl>(declaration) && parameter.name.empty())
    name_place = std::min(name_place, parts(declaration.getLocation()).begin);
  if (parts.complete) parameter.before_name = file.token_before(name_place)->span;
  return parameter;
}

bool has_default(const NamedDecl& parameter) {
  const auto written = [](const auto* typed) {
    return typed && typed->hasDefaultArgument() && !typed->defaultArgumentWasInherited();
  };
  return written(dyn_cast<TemplateTypeParmDecl>(&parameter)) ||
         written(dyn_cast<NonTypeTemplateParmDecl>(&parameter)) ||
         written(dyn_cast<TemplateTemplateParmDecl>(&parameter));
}

const AnnotateAttr* annotation(const Decl& declaration, StringRef name) {
  for (const auto* attribute : declaration.specific_attrs<AnnotateAttr>())
    if (attribute->getAnnotation() == name) return attribute;
  return nullptr;
}

Span describe_limit(const ParsedUnit& unit, const Expr* limit, KernelDefinition& kernel) {
  // PyTorch's macros give their argument if it is in range.
  if (const auto* checked =
          limit ? dyn_cast<ConditionalOperator>(limit->IgnoreParenImpCasts()) : nullptr;
      checked && unit.locator.is_spelled_by_system(checked->getQuestionLoc()))
    limit = checked->getTrueExpr()->IgnoreParenImpCasts();
  const Span span = limit ? unit.locator.span(limit->getSourceRange()) : Span{};
  if (!span) return span;
  kernel.has_dependent_bounds |= limit->isInstantiationDependent();
  // A limit that comes from elsewhere may name a macro's parameters, so the macro is expanded.
  if (!kernel.whole.contains(span) && span.file->directive_at(span.begin) &&
      !limit->isEvaluatable(unit.ast))
    kernel.whole = {};
  return span;
}

void describe_limits(const ParsedUnit& unit, const FunctionDecl& function,
                     KernelDefinition& kernel) {
  const auto* bounds = function.getAttr<CUDALaunchBoundsAttr>();
  if (!bounds) {
    if (const AnnotateAttr* registers = annotation(function, "kernport.max-registers"))
      kernel.max_registers = describe_limit(unit, *registers->args_begin(), kernel);
    return;
  }
  for (const Expr* bound : {bounds->getMaxThreads(), bounds->getMinBlocks()}) {
    const Span span = describe_limit(unit, bound, kernel);
    if (!span) return;
    kernel.launch_bounds.push_back(span);
  }
}

// The parameters whose declared type the function asks for.
class TypeQueries : public DynamicRecursiveASTVisitor {
 public:
  explicit TypeQueries(const FunctionDecl& function) {
    TraverseDecl(const_cast<FunctionDecl*>(&function));
  }
  bool VisitDecltypeTypeLoc(DecltypeTypeLoc type) override {
    return note(type.getUnderlyingExpr());
  }
  bool VisitVarDecl(VarDecl* variable) override {
    const AutoType* type = variable->getType()->getContainedAutoType();
    return !type || !type->isDecltypeAuto() || !variable->hasInit() ||
           note(variable->getInit()->IgnoreUnlessSpelledInSource());
  }
  bool asks_for(const ParmVarDecl* parameter) const { return asked_.contains(parameter); }

 private:
  bool note(const Expr* operand) {
    if (const auto* name = dyn_cast<DeclRefExpr>(operand)) asked_.insert(name->getDecl());
    return true;
  }

  std::set<const Decl*> asked_;
};

void describe_qualifiers(const FunctionDecl& function, KernelDefinition& kernel) {
  std::optional<TypeQueries> queries;
  for (const auto [declaration, parameter] : llvm::zip(function.parameters(), kernel.parameters)) {
    const QualType type = declaration->getOriginalType();
    const bool is_restricted = type.isRestrictQualified() && !type.isVolatileQualified();
    const bool is_grid_constant = annotation(*declaration, "kernport.grid-constant") &&
                                  type.isConstQualified() && !type->isPointerType();
    if (!(is_restricted || is_grid_constant) || type->isReferenceType() || type->isArrayType())
      continue;
    if (!queries) queries.emplace(function);
    if (queries->asks_for(declaration)) continue;
    parameter.is_restricted = is_restricted;
    parameter.is_grid_constant = !is_restricted;
  }
}

// Making a pointer's target constant changes no instruction.
bool converts_arguments(const ASTContext& ast, const CallExpr& launch) {
  return llvm::any_of(launch.arguments(), [&](const Expr* argument) {
    const QualType given = argument->IgnoreImplicit()->getType(), taken = argument->getType();
    return !ast.hasSameUnqualifiedType(given, taken) &&
           !(taken->isPointerType() && (given->isPointerType() || given->isArrayType()));
  });
}

KernelDefinition describe_definition(const ParsedUnit& unit, const FunctionDecl& function) {
  KernelDefinition kernel{unit.locator.position(function.getLocation()),
                          function.getQualifiedNameAsString(), function.getNameAsString(),
                          key_of(unit, function)};
  const FunctionTypeLoc type = function.getFunctionTypeLoc();
  if (!type || !function.getBody()) return kernel;
  Parts parts(unit.locator, type.getLParenLoc());
  const Span whole = parts(full_range(unit, function));
  kernel.open_paren = parts.token(type.getLParenLoc(), tok::l_paren);
  kernel.close_paren = parts.token(type.getRParenLoc(), tok::r_paren);
  const bool has_arrow = function.getType()->castAs<FunctionProtoType>()->hasTrailingReturn();
  kernel.signature_end = has_arrow ? parts(type.getReturnLoc().getEndLoc()) : kernel.close_paren;
  kernel.body = parts(function.getBody()->getSourceRange());
  kernel.written_name = parts(function.getLocation());
  if (const NestedNameSpecifierLoc qualifier = function.getQualifierLoc())
    kernel.qualifier = parts(qualifier.getSourceRange());
  kernel.is_static = !function.isExternallyVisible() && !function.isInAnonymousNamespace();
  for (const DeclContext* scope = function.getLexicalDeclContext(); scope;
       scope = scope->getLexicalParent())
    if (const auto* linkage = dyn_cast<LinkageSpecDecl>(scope))
      kernel.is_in_c_block |= linkage->hasBraces() && linkage->isExternCContext();
  kernel.is_specialisation = function.getPrimaryTemplate() != nullptr;

  if (const TemplateParameterList* list = function.getDescribedTemplateParams()) {
    kernel.template_header = parts(list->getSourceRange());
    for (const NamedDecl* parameter : *list)
      kernel.template_parameters.push_back(
          describe_parameter(parts, *parameter, has_default(*parameter)));
  }
  for (const ParmVarDecl* parameter : function.parameters()) {
    kernel.parameters.push_back(describe_parameter(
        parts, *parameter, parameter->hasDefaultArg() && !parameter->hasInheritedDefaultArg()));
    const Span name = kernel.parameters.back().position =
        unit.locator.position(parameter->getLocation());
    if (name && parameter->getLocation().isFileID()) {
      const Token* last = name.file->token_before(name.begin);
      kernel.parameters.back().type_end = (last->is(tok::ellipsis) ? last - 1 : last)->span;
    }
  }
  if (!parts.complete) return kernel;

  kernel.whole = whole;
  const SourceFile& file = *whole.file;
  kernel.head = whole.through(kernel.signature_end);
  if (kernel.template_header)
    kernel.head.begin = file.token_from(kernel.template_header.end)->span.begin;
  kernel.specialisation =
      kernel.written_name.through(file.token_before(kernel.open_paren.begin)->span);
  describe_limits(unit, function, kernel);
  describe_qualifiers(function, kernel);
  for_each<PredefinedExpr>(function.getBody(), [&](const PredefinedExpr& name) {
    if (const Span span = unit.locator.token(name.getLocation()); kernel.body.contains(span))
      kernel.own_name_uses.push_back(span);
  });
  return kernel;
}

// Whether a struct of the kernel's name would clash with, or be hidden by, another declaration.
bool shares_its_name(const ParsedUnit& unit, const UnitIndex& index, const FunctionDecl& kernel) {
  SmallVector<const DeclContext*> scopes;
  for (const DeclContext* scope = kernel.getDeclContext(); scope; scope = scope->getParent())
    scopes.push_back(scope->getRedeclContext());
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* directive = dyn_cast<UsingDirectiveDecl>(declaration))
      scopes.push_back(directive->getNominatedNamespace());
  scopes.push_back(unit.ast.getTranslationUnitDecl());
  return llvm::any_of(scopes, [&](const DeclContext* scope) {
    // A back end's headers may declare more of the standard library than the unit has seen.
    if (scope->isStdNamespace() && tooling::stdlib::Symbol::named("std::", name_of(&kernel)))
      return true;
    return llvm::any_of(scope->lookup(kernel.getDeclName()), [&](const NamedDecl* other) {
      const FunctionDecl* function = other->getUnderlyingDecl()->getAsFunction();
      return !function || function->getCanonicalDecl() != kernel.getCanonicalDecl();
    });
  });
}

// With no names, which could hide those of the class.
std::string header_of(const TemplateParameterList& list) {
  std::vector<std::string> items;
  for (const NamedDecl* parameter : list) {
    const auto* value = dyn_cast<NonTypeTemplateParmDecl>(parameter);
    const auto* nested = dyn_cast<TemplateTemplateParmDecl>(parameter);
    items.push_back(
        value    ? value->getType().getAsString(parameter->getASTContext().getPrintingPolicy())
        : nested ? header_of(*nested->getTemplateParameters()) + "class"
                 : "class");
    if (parameter->isParameterPack()) items.back() += "...";
  }
  return fmt::format("template <{}> ", fmt::join(items, ", "));
}

void add_friendship(const ParsedUnit& unit, const FunctionDecl& declaration, KernelFacts& facts) {
  const FunctionTemplateDecl* described = declaration.getDescribedFunctionTemplate();
  const Decl& named = described ? static_cast<const Decl&>(*described) : declaration;
  const Span whole = unit.locator.span(full_range(unit, declaration));
  if (named.getFriendObjectKind() == Decl::FOK_None || !whole) return;
  if (described) {
    const Span header = unit.locator.span(described->getTemplateParameters()->getSourceRange());
    facts.uses[key_of(unit, declaration)].friendships[whole] =
        header ? header.text().str() + " " : "";
    return;
  }
  // The friend of one specialisation, as in `friend void kernel<T>(T*)`, is that of all functors.
  SmallVector<const FunctionTemplateDecl*> templates;
  if (const auto* dependent = declaration.getDependentSpecializationInfo())
    llvm::append_range(templates, dependent->getCandidates());
  else if (declaration.getPrimaryTemplate())
    templates.push_back(declaration.getPrimaryTemplate());
  else
    facts.uses[key_of(unit, declaration)].friendships[whole];
  for (const FunctionTemplateDecl* primary : templates)
    facts.uses[key_of(unit, *primary->getTemplatedDecl())].friendships.try_emplace(
        whole, header_of(*primary->getTemplateParameters()));
}

void describe_arguments(const ParsedUnit& unit, const CUDAKernelCallExpr& call, Launch& launch) {
  const Locator::Frame frame = unit.locator.frame(call.getRParenLoc());
  for (const Expr* argument : call.arguments()) {
    const Expr* written = argument->IgnoreUnlessSpelledInSource();
    const auto* construction = dyn_cast<CXXConstructExpr>(argument->IgnoreImplicit());
    const bool braced =
        isa<InitListExpr>(written) || (construction && !isa<CXXTemporaryObjectExpr>(construction) &&
                                       construction->isListInitialization());
    if (isa<CXXDefaultArgExpr>(argument) || braced || written->getType()->isFunctionType() ||
        written->refersToBitField()) {
      launch.needs_call = true;
    } else if (argument->isTypeDependent() || call.isTypeDependent()) {
      continue;
    } else if (argument->getType()->isPointerType() && written->getType()->isIntegerType()) {
      const Span span = unit.locator.span_in(frame, written->getSourceRange());
      launch.null_arguments.insert(span);
      launch.needs_call |= !span || span.file->directive_at(span.begin);
    } else if (argument->getType()->isRecordType() || written->getType()->isRecordType()) {
      launch.needs_call |=
          !unit.ast.hasSameUnqualifiedType(argument->getType(), written->getType());
    }
  }
}

bool is_more_than_bytes(const ParmVarDecl* parameter) {
  const QualType type = parameter->getType();
  const CXXRecordDecl* record = type->isDependentType() ? nullptr : type->getAsCXXRecordDecl();
  return type->isReferenceType() ||
         (record && record->hasDefinition() &&
          (record->isLambda() || !type.isTriviallyCopyableType(parameter->getASTContext())));
}

bool binds_no_reference(const Expr* argument) {
  const Expr* written = argument->IgnoreUnlessSpelledInSource();
  const auto* member = dyn_cast<MemberExpr>(written);
  const auto* name = dyn_cast<DeclRefExpr>(written);
  const ValueDecl* named = member ? member->getMemberDecl() : name ? name->getDecl() : nullptr;
  if (const auto* field = dyn_cast_or_null<FieldDecl>(named))
    return field->hasAttr<PackedAttr>() || field->getParent()->hasAttr<PackedAttr>();
  const auto* variable = dyn_cast_or_null<VarDecl>(named);
  return variable && variable->isStaticDataMember() && !variable->getDefinition();
}

void describe_sizes(const ParsedUnit& unit, const CallExpr& configuration, Launch& launch) {
  if (configuration.getNumArgs() < 2) return;
  const auto is_number = [&](unsigned i) {
    return configuration.getArg(i)->IgnoreUnlessSpelledInSource()->getType()->isIntegerType();
  };
  const auto text = [&](unsigned i) {
    const Span span = unit.locator.span_in(unit.locator.frame(configuration.getBeginLoc()),
                                           configuration.getArg(i)->getSourceRange());
    // The parser reads a braced list as one in parentheses.
    return launch.sizes.contains(span) && !span.text().starts_with("{") ? span : Span{};
  };
  const bool has_bytes =
      configuration.getNumArgs() > 2 && !isa<CXXDefaultArgExpr>(configuration.getArg(2));
  if (!text(0) || !text(1) || text(0) == text(1) || (has_bytes && !text(2))) return;
  launch.grid = text(0);
  launch.block = text(1);
  if (has_bytes && text(2).text() != "0") launch.shared = text(2);
  launch.is_flat = is_number(0) && is_number(1);
}

// Whether an #if among the launch's sizes may change how many there are.
bool has_uneven_arms(Span configuration) {
  const auto commas = [](const Arm& arm) {
    int depth = 0;
    return llvm::count_if(arm.body.file->tokens_in(arm.body), [&](const Token& token) {
      depth += token.is(tok::l_paren) + token.is(tok::l_brace) - token.is(tok::r_paren) -
               token.is(tok::r_brace);
      return depth == 0 && token.is(tok::comma);
    });
  };
  return llvm::any_of(configuration.file->conditionals(), [&](const Conditional& conditional) {
    return configuration.contains(conditional.lines) &&
           (!llvm::all_equal(llvm::map_range(conditional.arms, commas)) ||
            (conditional.arms.back().directive->name != "else" && commas(conditional.arms[0]) > 0));
  });
}

Launch describe_launch(const ParsedUnit& unit, SideEffects& effects,
                       const CUDAKernelCallExpr& call) {
  const CallExpr& configuration = *call.getConfig();
  Launch launch{unit.locator.position(configuration.getBeginLoc())};
  describe_arguments(unit, call, launch);
  launch.is_child = is_child_launch(call);

  Parts parts(unit.locator, configuration.getBeginLoc());
  const Span open = unit.locator.token(configuration.getBeginLoc());
  const Span close = parts(configuration.getRParenLoc());
  const Span end = parts.token(call.getRParenLoc(), tok::r_paren);
  launch.callee = parts(call.getCallee()->getSourceRange());
  launch.bare_callee = parts(call.getCallee()->IgnoreParenImpCasts()->getSourceRange());
  const Expr* stream = configuration.getNumArgs() > 3 ? configuration.getArg(3) : nullptr;
  if (stream && !isa<CXXDefaultArgExpr>(stream)) launch.stream = parts(stream->getSourceRange());
  if (!parts.complete || !open || !close.text().starts_with(">")) return launch;

  const SourceFile& file = *open.file;
  const Token* paren = file.token_from(close.begin + 3);
  if (paren->is(tok::greater)) ++paren;
  if (!paren->is(tok::l_paren)) return launch;
  const auto trimmed = [&](unsigned begin, unsigned end) {
    const StringRef text = Span{&file, begin, end}.text();
    constexpr StringRef blank = " \t\r\n\\";
    return Span{&file, static_cast<unsigned>(end - text.ltrim(blank).size()),
                static_cast<unsigned>(begin + text.rtrim(blank).size())};
  };
  launch.arguments = paren->span.between(end);
  launch.has_arguments =
      !paren[1].is(tok::r_paren) && (call.getNumArgs() > 0 || paren->directive < 0);
  launch.configuration = {&file, open.begin + 3, close.begin};
  launch.configuration_size = llvm::count_if(configuration.arguments(), [](const Expr* argument) {
    return !isa<CXXDefaultArgExpr>(argument);
  });
  launch.is_ordered = effects.may_interfere(llvm::to_vector(configuration.arguments()),
                                            llvm::to_vector(call.arguments()));
  const auto tokens = file.tokens_in(launch.configuration);
  if (llvm::any_of(tokens,
                   [&](const Token& token) { return token.directive != paren->directive; })) {
    launch.sizes = launch.configuration;
    launch.has_varying_configuration = launch.stream || has_uneven_arms(launch.configuration);
    launch.whole = launch.callee.through(end);
    return launch;
  }
  launch.configuration = trimmed(launch.configuration.begin, tokens.back().span.end);
  const Token* comma = launch.stream ? file.token_before(launch.stream.begin) : nullptr;
  if (comma && !comma->is(tok::comma)) return launch;
  const Span last = file.token_before(comma ? comma->span.begin : close.begin)->span;
  launch.sizes = trimmed(open.begin + 3, last.end);
  describe_sizes(unit, configuration, launch);
  // What only spells out a default is left out.
  if (launch.stream && llvm::is_contained({"0", "NULL", "nullptr"}, launch.stream.text()))
    launch.stream = {};
  if (launch.block && !launch.shared) launch.sizes.end = launch.block.end;
  if (const Span comment = trailing_comment(launch.sizes);
      comment && comment.text().starts_with("/*"))
    launch.sizes.end = comment.end;
  launch.whole = launch.callee.through(end);
  return launch;
}

SmallVector<const FunctionDecl*> kernels_among(const NameUse& use) {
  SmallVector<const FunctionDecl*> kernels;
  for (const NamedDecl* target : use.targets)
    if (const FunctionDecl* function = target->getAsFunction())
      if (space_of(*function) == Space::kernel) kernels.push_back(function);
  return kernels;
}

void add_use(const ParsedUnit& unit, const NameUse& use, Launch* launch, KernelFacts& facts) {
  for (const FunctionDecl* kernel : kernels_among(use)) {
    const std::string key = key_of(unit, *kernel);
    KernelUses& uses = facts.uses[key];
    uses.needs_function |= !launch || launch->needs_call;
    if (!launch) continue;
    uses.launched = true;
    const auto* reference = use.node.get<DeclRefExpr>();
    const auto* overloads = use.node.get<OverloadExpr>();
    if (!reference && !overloads) continue;
    const unsigned written =
        reference ? reference->getNumTemplateArgs() : overloads->getNumTemplateArgs();
    uses.written_template_arguments.insert(written);
    // An empty <> cannot follow the name of a struct that is no template.
    uses.needs_function |= written == 0 && (reference ? reference->hasExplicitTemplateArgs()
                                                      : overloads->hasExplicitTemplateArgs());
    launch->kernels.insert(key);
  }
}

}  // namespace

void KernelFacts::add(Launch launch) {
  const auto [entry, is_new] = launches.try_emplace({launch.position, launch.whole}, launch);
  if (is_new) return;
  entry->second.kernels.merge(launch.kernels);
  entry->second.null_arguments.merge(launch.null_arguments);
  entry->second.is_flat &= launch.is_flat;
  entry->second.is_ordered |= launch.is_ordered;
  entry->second.needs_call |=
      launch.needs_call || launch.has_arguments != entry->second.has_arguments;
}

void KernelFacts::merge(const KernelFacts& other) {
  definitions.insert(other.definitions.begin(), other.definitions.end());
  for (const auto& [key, theirs] : other.uses) {
    KernelUses& ours = uses[key];
    ours.launched |= theirs.launched;
    ours.is_overloaded |= theirs.is_overloaded;
    ours.needs_function |= theirs.needs_function;
    ours.has_awkward_arguments |= theirs.has_awkward_arguments;
    ours.converts_arguments |= theirs.converts_arguments;
    ours.bitwise_parameters.insert(theirs.bitwise_parameters.begin(),
                                   theirs.bitwise_parameters.end());
    ours.friendships.insert(theirs.friendships.begin(), theirs.friendships.end());
    ours.written_template_arguments.insert(theirs.written_template_arguments.begin(),
                                           theirs.written_template_arguments.end());
  }
  for (const auto& [position, theirs] : other.units)
    units[position].insert(theirs.begin(), theirs.end());
  for (const auto& [place, launch] : other.launches) add(launch);
}

KernelFacts find_kernels(const ParsedUnit& unit, const UnitIndex& index) {
  KernelFacts facts;
  for (const FunctionDecl* function : index.functions) {
    if (space_of(*function) != Space::kernel) continue;
    KernelUses& uses = facts.uses[key_of(unit, *function)];
    uses.needs_function |=
        isTemplateExplicitInstantiationOrSpecialization(function->getTemplateSpecializationKind());
    uses.has_awkward_arguments |= llvm::any_of(function->parameters(), is_more_than_bytes);
    // The elements of a pack share its text.
    const size_t written = pattern_of(*function).getNumParams();
    for (const auto [i, parameter] : llvm::enumerate(function->parameters()))
      if (is_bitwise_parameter(parameter)) uses.bitwise_parameters.insert(std::min(i, written - 1));
    if (&pattern_of(*function) != function) continue;
    if (function->doesThisDeclarationHaveABody()) {
      const Span position =
          facts.definitions.insert(describe_definition(unit, *function)).first->position;
      facts.units[position].insert(unit.locator.file(unit.ast.getSourceManager().getMainFileID()));
    } else {
      add_friendship(unit, *function, facts);
    }
    const bool is_shared = shares_its_name(unit, index, *function);
    uses.needs_function |= !function->doesThisDeclarationHaveABody() || is_shared;
    uses.is_overloaded |= function->isTemplated() || is_shared;
  }

  llvm::MapVector<const Expr*, Launch> launches;
  SideEffects effects(unit);
  for (const CallExpr* call : index.calls)
    if (const auto* launch = dyn_cast<CUDAKernelCallExpr>(call)) {
      launches.insert(
          {launch->getCallee()->IgnoreParenImpCasts(), describe_launch(unit, effects, *launch)});
      if (call->getDirectCallee() && converts_arguments(unit.ast, *call))
        facts.uses[key_of(unit, *call->getDirectCallee())].converts_arguments = true;
      if (call->getDirectCallee() && llvm::any_of(call->arguments(), binds_no_reference))
        facts.uses[key_of(unit, *call->getDirectCallee())].has_awkward_arguments = true;
    }
  for (const NameUse& use : index.names) {
    const auto found = launches.find(use.node.get<Expr>());
    add_use(unit, use, found == launches.end() ? nullptr : &found->second, facts);
  }
  for (auto& [callee, launch] : launches) facts.add(std::move(launch));
  return facts;
}

}  // namespace kernport

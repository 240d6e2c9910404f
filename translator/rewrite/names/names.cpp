// Renames by table, wherever the AST shows that a name is CUDA's.

#include "analysis/core/unit_index.h"
#include "parse/kernel_lookup.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

// All that one written token refers to, over its macro expansions and template instantiations.
struct Meanings {
  const NameRule* entry = nullptr;
  std::vector<const NameUse*> uses;
  bool cuda = false, user = false;
  bool cuda_candidate = false, user_candidate = false;
};

class NameRewriter {
 public:
  NameRewriter(const ParsedUnit& unit, Rewriter& rewriter, UnitFacts& facts)
      : unit_(unit), locator_(unit.locator), rewriter_(rewriter), facts_(facts) {}

  void rewrite_uses(const UnitIndex& index) {
    for (const NameUse& use : index.names) collect(use);
    for (const auto& [token, meanings] : meanings_) rewrite(token, meanings);
  }

  // Macros that change only in device code; the others need no context and are renamed as text.
  void rewrite_macros(const UnitIndex& index) {
    for (const auto& [token, location] : unit_.preprocessor.system_macro_uses) {
      const NameRule* entry = rewriter_.rules().name(token.text());
      if (!entry || !entry->rule->table.only_in_device) continue;
      const Span position = locator_.position(location);
      if (llvm::any_of(index.functions, [&](const FunctionDecl* function) {
            return space_of(*function) != Space::host && has_device_qualifier(*function) &&
                   locator_.extent(function->getSourceRange()).contains(position);
          }))
        rename(rewriter_, *entry, token, {});
    }
  }

  // The output's own global names, such as its namespace, push the user's aside.
  void free_reserved_names(const UnitIndex& index) {
    for (const Rule& rule : rewriter_.rules().rules()) {
      for (const std::string& name : rule.table.reserved) free_name(index, rule, name, true);
      if (rule.wrap && !rule.disabled)
        for (const std::string& word : rule.wrap->words) free_name(index, rule, word, false);
    }
  }

 private:
  void free_name(const UnitIndex& index, const Rule& rule, const std::string& name,
                 bool of_any_type) {
    const auto clashes = [&](const NamedDecl* declaration) {
      return name_of(declaration) == name && locator_.is_user(declaration->getLocation()) &&
             !isa<NamespaceDecl>(declaration) &&
             ((declaration->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
               (of_any_type || !declaration->isTemplateParameter())) ||
              (of_any_type && isa<TypeDecl>(declaration)));
    };
    const auto move_aside = [&](SourceLocation location) {
      if (const Span token = locator_.token(location); token && token.text() == name)
        rewriter_.add({token, rewriter_.fill("${" + name + "}"), rule.id});
    };
    for (const NamedDecl* declaration : index.declarations)
      if (clashes(declaration) || (isa<CXXConstructorDecl>(declaration) &&
                                   clashes(cast<CXXConstructorDecl>(declaration)->getParent())))
        move_aside(declaration->getLocation());
    for (const NameUse& use : index.names)
      if (llvm::any_of(use.targets, clashes)) move_aside(use.name);
  }

  // A constexpr function is callable from the device without having been written for it.
  static bool has_device_qualifier(const FunctionDecl& function) {
    const auto* device = function.getAttr<CUDADeviceAttr>();
    return function.hasAttr<CUDAGlobalAttr>() || (device && !device->isImplicit());
  }

  // A key with a qualifier is for that one declaration, whoever wrote it.
  const NameRule* qualified_entry(const NamedDecl& declaration, StringRef prefix = "") const {
    const RuleSet& rules = rewriter_.rules();
    return rules.ends_qualified_name(name_of(&declaration)) &&
                   !declaration.getDeclContext()->isTranslationUnit()
               ? rules.name(prefix.str() + declaration.getQualifiedNameAsString())
               : nullptr;
  }

  // Its members keep their names.
  void rename_namespace(const NamedDecl& space, SourceLocation name) {
    const NameRule* entry = qualified_entry(space, "namespace ");
    if (!entry && locator_.is_cuda(*space.getCanonicalDecl()) &&
        space.getDeclContext()->isTranslationUnit())
      entry = rewriter_.rules().name("namespace " + name_of(&space).str());
    if (!entry) return;
    const Span token = locator_.token(name);
    // The type of a lambda's capture has the captured name at its place.
    if (token && token.text() != name_of(&space)) return;
    if (entry->kind == NameRule::Kind::unsupported)
      refuse_name(rewriter_, entry, locator_.position(name), name_of(&space));
    else if (token)
      rename(rewriter_, *entry, token, {});
    else
      rewriter_.hidden(locator_.position(name), "this namespace");
  }

  // Arguments lead to a function, but not to a functor.
  void qualify_kernel(const NamedDecl& kernel, Span name) {
    Text text = name;
    for (const auto* space = dyn_cast<NamespaceDecl>(kernel.getDeclContext()); space;
         space = dyn_cast<NamespaceDecl>(space->getParent())) {
      const NameRule* entry = qualified_entry(*space, "namespace ");
      if (!space->isAnonymousNamespace())
        text = Text(entry ? entry->replacement : space->getName().str()) + "::" + text;
    }
    rewriter_.add({name, text, "kernel.launch"});
  }

  void collect(const NameUse& use) {
    if (use.targets.empty() || locator_.is_spelled_by_system(use.name) ||
        !locator_.is_user(use.name))
      return;
    const NamedDecl& first = *use.targets.front();
    if (isa<NamespaceBaseDecl>(first)) return rename_namespace(first, use.name);
    if (lacks_qualifier(first, locator_.token(use.name)))
      qualify_kernel(first, locator_.token(use.name));
    const NameRule* qualified = qualified_entry(first);
    const NameRule* entry = qualified ? qualified : rewriter_.rules().name(name_of(&first));
    const Span token = locator_.token(use.name);
    if (!entry) {
      if (locator_.is_cuda(*first.getCanonicalDecl()) && !name_of(&first).empty() &&
          first.getDeclContext()->getRedeclContext()->isTranslationUnit() && token &&
          token.text() == name_of(&first))
        refuse_name(rewriter_, nullptr, locator_.position(use.name), name_of(&first));
      return;
    }
    if (entry->kind == NameRule::Kind::keep) return;
    // An implicit use, such as the call that <<< stands for, has some other token at its place.
    if (token && token.file->token_from(token.begin)->name != name_of(&first)) return;

    Meanings& meanings = meanings_[{token ? token : locator_.position(use.name), name_of(&first)}];
    meanings.entry = entry;
    meanings.uses.push_back(&use);
    for (const NamedDecl* target : use.targets) {
      const bool from_library = !locator_.is_user(target->getCanonicalDecl()->getLocation());
      // C declares a function by calling it.
      const bool is_undeclared = !unit_.ast.getLangOpts().CPlusPlus && target->isImplicit();
      const bool is_meant = (entry->rule->is_users && !entry->rule->table.only_cuda_names) ||
                            qualified || is_undeclared ||
                            (from_library && entry->rule->table.cuda_only) ||
                            locator_.is_cuda(*target->getCanonicalDecl()) ||
                            (from_library && entry->rule->table.only_in_device &&
                             !locator_.is_from_runtime(target->getLocation()));
      if (use.resolved)
        (is_meant ? meanings.cuda : meanings.user) = true;
      else
        (is_meant ? meanings.cuda_candidate : meanings.user_candidate) = true;
    }
  }

  // A call that is kept may return CUDA's own status to code that now has the runtime's.
  void convert_status(const NameUse& use) {
    const FunctionDecl* function = use.targets.front()->getAsFunction();
    if (!function || name_of(function->getReturnType()->getAsTagDecl()) != "cudaError") return;
    const Span name = locator_.token(use.name);
    const Token* open = name ? name.file->token_from(name.end) : nullptr;
    if (const Token* close = open ? name.file->closing(*open) : nullptr)
      rewriter_.replace(name.through(close->span), {"cuda-only.status", "status"},
                        {{"call", name.through(close->span)}});
  }

  void rewrite(const std::pair<Span, StringRef>& token, const Meanings& meanings) {
    const auto& [place, name] = token;
    facts_.resolved_names.insert(place);
    const bool is_resolved = meanings.cuda || meanings.user;
    if (!(is_resolved ? meanings.cuda : meanings.cuda_candidate)) return;
    const bool is_shared = is_resolved ? meanings.user : meanings.user_candidate;
    const NameRule& entry = *meanings.entry;

    for (const NameUse* use : meanings.uses) {
      const Span position = locator_.position(use->name);
      const Context context = context_of(unit_, use->node);
      if (entry.rule->table.only_in_device && context.space == Space::host) continue;
      if (entry.kind == NameRule::Kind::unsupported) {
        refuse_name(rewriter_, &entry, position, name);
        if (rewriter_.rules().keeps_for_cuda(entry)) convert_status(*use);
      } else if (is_shared && use->targets.front()->getAsFunction()) {
        facts_.overloaded_cuda_names.insert(name.str());
      } else if (use->node.get<UsingDecl>()) {
        if (!entry.rule->table.only_in_device)
          rewriter_.refuse(position, entry.rule->id,
                           fmt::format("a using-declaration of '{}' cannot be kept", name));
      } else {
        Span span = locator_.token(use->name);
        if (span && use->qualifier.isValid())
          span = locator_.span_in(locator_.frame(use->name), {use->qualifier, use->name});
        if (!span || is_shared || !rename(rewriter_, entry, span, context))
          rewriter_.hidden(position, fmt::format("this use of '{}'", name));
      }
    }
  }

  const ParsedUnit& unit_;
  const Locator& locator_;
  Rewriter& rewriter_;
  UnitFacts& facts_;
  std::map<std::pair<Span, StringRef>, Meanings> meanings_;
};

}  // namespace

bool rename(Rewriter& rewriter, const NameRule& entry, Span name, const Context& context) {
  const Rule& rule = *entry.rule;
  Edit edit{.span = name,
            .text = rewriter.fill(entry.replacement),
            .rule = rule.id,
            .is_users = rule.is_users,
            .context = context};
  // The name's `::` may be all that parts it from a word, as in `return::name()`.
  if (name.text().starts_with("::") && name.begin > 0 &&
      clang::isAsciiIdentifierContinue(name.file->text()[name.begin - 1]))
    edit.text = " " + edit.text;
  if (!rule.table.first_template_argument.empty()) {
    const Token* open = name.file->token_from(name.end);
    if (!open || !open->is(tok::less)) return false;
    edit.span = name.through(open->span);
    edit.text += Text(Span{name.file, name.end, open->span.end}) +
                 rewriter.fill(rule.table.first_template_argument) +
                 list_separator(open->span, !open[1].is(tok::greater));
  } else if (!rule.table.first_argument.empty()) {
    const Token* open = name.file->token_from(name.end);
    if (!open || !open->is(tok::l_paren) || !name.file->closing(*open)) return false;
    edit.span = name.through(open->span);
    edit.text += Text(Span{name.file, name.end, open->span.end}) +
                 rewriter.fill(rule.table.first_argument) +
                 list_separator(open->span, !open[1].is(tok::r_paren));
  }
  rewriter.add(std::move(edit));
  return true;
}

void refuse_name(Rewriter& rewriter, const NameRule* entry, Span where, StringRef name) {
  if (entry && rewriter.rules().keeps_for_cuda(*entry)) {
    // The edit changes nothing, but brings in the rule's includes.
    rewriter.add({where, where, entry->rule->id});
    rewriter.report(where, Severity::warning, "cuda-only.kept",
                    fmt::format("'{}' is kept, for the CUDA back end alone", name));
  } else if (!entry) {
    rewriter.refuse(where, "unsupported.name", fmt::format("no rule translates '{}'", name));
  } else if (entry->rule->disabled) {
    rewriter.refuse(where, entry->rule->id,
                    fmt::format("'{}' is left as it is, since its rule is switched off", name));
  } else {
    rewriter.refuse(where, entry->rule->id,
                    fmt::format("'{}' is not supported. {}", name, entry->rule->doc));
  }
}

void rewrite_names(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                   UnitFacts& facts) {
  for (const NamedDecl* declaration : index.declarations)
    if (const StringRef name = name_of(declaration);
        !name.empty() && rewriter.rules().name(name) &&
        !unit.locator.is_cuda(*declaration->getCanonicalDecl()))
      facts.declared_names.insert(name.str());
  const auto note_respelling = [&](const NamedDecl* declaration) {
    if (const StringRef name = name_of(declaration);
        !with_targets_word(rewriter.rules(), name).empty())
      (unit.locator.is_user(declaration->getCanonicalDecl()->getLocation()) ? facts.names_to_respell
                                                                            : facts.foreign_names)
          .insert(name.str());
  };
  llvm::for_each(index.declarations, note_respelling);
  for (const NameUse& use : index.names) llvm::for_each(use.targets, note_respelling);
  NameRewriter names(unit, rewriter, facts);
  names.rewrite_uses(index);
  names.rewrite_macros(index);
  names.free_reserved_names(index);
}

}  // namespace kernport

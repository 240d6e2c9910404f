// The toolkit's headers give way to the runtime's, and rules add those that their text needs.

#include <clang/Tooling/Inclusions/StandardLibrary.h>
#include <llvm/ADT/STLExtras.h>

#include "project/optional_library.h"
#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef rule = "includes.toolkit";
enum Order { first_include, rule_includes, forwarders };

Span header_name(const Directive& directive) {
  return directive.name == "include" && !directive.operands.empty()
             ? directive.operands.front().span.through(directive.span)
             : Span{};
}

const Arm* innermost_arm(Span span) {
  for (const Conditional& conditional : span.file->conditionals())
    for (const Arm& arm : conditional.arms)
      if (arm.body.contains(span)) return &arm;
  return nullptr;
}

// After the last of the file's opening directives that is in force at `use`.
Span place_for_include(Span use) {
  const SourceFile& file = *use.file;
  Span place = top_of(file);
  for (const Token& token : file.tokens()) {
    if (token.directive < 0 || token.span.begin >= use.begin) break;
    const Directive& directive = file.directives()[token.directive];
    const Arm* arm = innermost_arm(directive.span);
    const bool is_guard = token.directive == 1 && directive.name == "define" &&
                          directive.operands.size() == 1 && arm && arm->directive->name == "ifndef";
    if ((header_name(directive) || directive.span.text().ends_with("once") || is_guard) &&
        directive.span.end <= use.begin && (!arm || arm->body.contains(use)))
      place.begin = place.end = file.next_line_start(directive.span.end);
  }
  return place;
}

bool lacks_include(const SourceFile& file, const Text& header) {
  const auto is_left = [](const Token& token) { return is_off(token.span); };
  return (file.off_regions().empty() || !llvm::all_of(file.tokens(), is_left)) &&
         llvm::none_of(file.directives(), [&](const Directive& directive) {
           const Span name = header_name(directive);
           return name && Text(name.text().str()) == header;
         });
}

// nvcc reads the toolkit's header before all else. So ours takes the place of the one that a kernel
// unit names only if nothing but the standard library comes first, less the header that defines I.
Span replaced_by_kernel_header(const ProjectFacts& facts, const SourceFile& file,
                               const std::set<Span>& own_headers, const Rewriter& rewriter) {
  const auto unit = facts.kernel_units.find(&file);
  if (unit == facts.kernel_units.end() || !unit->second.empty() ||
      !lacks_include(file, rewriter.spell({rule, "kernel-unit"})))
    return {};
  for (const Token& token : file.tokens()) {
    const Span name =
        token.directive < 0 ? Span{} : header_name(file.directives()[token.directive]);
    if (!name || is_off(name) || own_headers.contains(name)) break;
    const NameRule* entry = rewriter.rules().header(name.text().trim("<>\""));
    if (entry)
      return entry->rule->id == rule && entry->kind == NameRule::Kind::rename ? name : Span{};
    if (name.text() == "<complex.h>" || !clang::tooling::stdlib::Header::named(name.text())) break;
  }
  return {};
}

// The header that an #include names, also through a macro.
llvm::StringRef header_meant(const ProjectFacts& facts, Span name) {
  if (name.text().starts_with("<") || name.text().starts_with("\""))
    return name.text().trim("<>\"");
  const auto found =
      llvm::find_if(facts.inclusions, [&](const Inclusion& i) { return i.name == name; });
  return found == facts.inclusions.end() ? llvm::StringRef() : found->written;
}

// Where the macro is plainly the header's name, its definition changes, since others may differ.
bool redefine_header_macro(const ProjectFacts& facts, Span macro, const Text& header,
                           const Rule& by, Rewriter& rewriter) {
  bool is_done = false;
  for (const SourceFile* file : facts.active.files)
    for (const Directive& directive : file->directives()) {
      if (!is_definition(directive) || directive.operands.size() < 2 ||
          directive.operands[0].name != macro.text())
        continue;
      const Span body = directive.operands[1].span.through(directive.span);
      if (body.text().trim("<>\"") != header_meant(facts, macro)) continue;
      rewriter.add({body, header, by.id});
      is_done = true;
    }
  return is_done;
}

// These two are empty if C has no counterpart of the runtime's header.
std::string library_header_for_c(llvm::StringRef header) {
  static const std::vector<OptionalLibrary> libraries = optional_libraries();
  for (const OptionalLibrary& library : libraries)
    if (header.trim("<>") == library.header && !library.c_header.empty())
      return '<' + library.header_for_c() + '>';
  return {};
}

Text header_for_c(llvm::StringRef header, const Rewriter& rewriter) {
  const Text host_api = rewriter.spell({rule, "c"});
  const bool is_in_host_api =
      llvm::is_contained(llvm::split(rewriter.rules().template_of(rule, "in-c-api"), '\n'), header);
  return host_api.empty() || is_in_host_api ? host_api : Text(library_header_for_c(header));
}

void replace_toolkit_headers(const ProjectFacts& facts, const SourceFile& file,
                             const std::set<Span>& own_headers, Rewriter& rewriter) {
  const Span replaced = replaced_by_kernel_header(facts, file, own_headers, rewriter);
  std::set<std::pair<const Arm*, Text>> included;
  for (const Directive& directive : file.directives()) {
    const Span name = header_name(directive);
    const NameRule* entry = name && !own_headers.contains(name)
                                ? rewriter.rules().header(header_meant(facts, name))
                                : nullptr;
    if (!entry) continue;
    const bool is_active = !facts.active.inactive_arm(name);
    if (entry->kind == NameRule::Kind::unsupported) {
      if (is_active) refuse_name(rewriter, entry, name, header_meant(facts, name));
      continue;
    }
    // The header stays, and those of its rule prepare for it.
    if (entry->replacement.empty()) {
      for (const std::string& header : entry->rule->includes)
        if (included.insert({innermost_arm(name), header}).second && lacks_include(file, header))
          rewriter.insert_line({&file, directive.span.begin, directive.span.begin}, rule_includes,
                               rewriter.spell({rule, "directive"}, {{"header", header}}));
      continue;
    }
    const bool is_host_api = entry->rule->id == rule;
    Text header = entry->replacement;
    if (facts.active_in_c.contains(name) && entry->replacement.ends_with(".hpp>")) {
      header = header_for_c(entry->replacement, rewriter);
      if (header.empty()) {
        rewriter.refuse(
            name, entry->rule->id,
            "this header's counterpart is C++; rename the file so that it is compiled as C++");
        header = entry->replacement;
      }
    }
    if (!directive.operands[0].name.empty() &&
        redefine_header_macro(facts, name, header, *entry->rule, rewriter))
      continue;
    if (name == replaced)
      rewriter.replace(name, {rule, "kernel-unit"});
    else if ((is_host_api && facts.kernel_units.contains(&file)) ||
             !included.insert({innermost_arm(name), header}).second)
      rewriter.remove(file.with_blank_line(directive.span), entry->rule->id);
    else
      rewriter.add({name, header, entry->rule->id});
  }
}

// The test for a header that is replaced is one for its counterpart.
void replace_header_tests(const SourceFile& file, Rewriter& rewriter) {
  for (const Directive& directive : file.directives())
    for (const Token& token : directive.operands) {
      const bool is_test = token.name == "__has_include" && &token != &directive.operands.back();
      const Token* close = is_test ? file.closing((&token)[1]) : nullptr;
      const Span name = close ? (&token)[1].span.between(close->span) : Span{};
      const NameRule* entry = name ? rewriter.rules().header(name.text().trim("<>\" ")) : nullptr;
      if (entry && entry->kind == NameRule::Kind::rename && !entry->replacement.empty())
        rewriter.add({name, entry->replacement, rule.str()});
    }
}

void add_rule_includes(const ProjectFacts& facts, const std::set<Edit>& edits, Rewriter& rewriter) {
  std::set<std::pair<const SourceFile*, std::string>> present;
  for (const Edit& edit : edits) {
    const Rule* made_by = rewriter.rules().find(edit.rule);
    if (!made_by) continue;
    for (std::string header : made_by->includes) {
      if (header.ends_with(".hpp>") && facts.active_in_c.contains(edit.span)) {
        // The header of the C API stands for all the C++ ones but the libraries'.
        header = library_header_for_c(header);
        if (header.empty()) continue;
      }
      if (present.insert({edit.span.file, header}).second)
        add_include(edit.span, header, facts.active, rewriter);
    }
  }
}

// A unit that never instantiates a template cannot tell what its calls mean, and another may have.
bool is_renamed_everywhere(const ProjectFacts& facts, const std::set<Edit>& edits,
                           const std::string& name, const Rule& rule) {
  for (const SourceFile* file : facts.active.files)
    for (const Token& token : file->tokens())
      if (token.name == name &&
          std::none_of(edits.lower_bound({token.span}),
                       edits.lower_bound({{file, token.span.end, token.span.end}}),
                       [&](const Edit& edit) { return edit.rule == rule.id; }))
        return false;
  return true;
}

}  // namespace

// That is after a comment that heads the file rather than its first token.
Span top_of(const SourceFile& file) {
  if (file.tokens().empty()) return {&file, 0, 0};
  const Token& first = file.tokens().front();
  unsigned start = first.span.begin;
  if (first.directive < 0)
    for (const Span comment : llvm::reverse(file.comments()))
      if (comment.end <= start && file.line(comment.end) + 1 >= file.line(start))
        start = comment.begin;
  if (is_off({&file, start, start})) start = file.off_regions().front().begin;
  return {&file, start, start};
}

void add_include(Span use, const std::string& header, const ActiveCode& readers,
                 Rewriter& rewriter) {
  const auto names_it = [&](const Directive& directive) {
    const Span name = header_name(directive);
    if (name && readers.contains(use) && !readers.contains(name)) return false;
    const NameRule* entry = name ? rewriter.rules().header(name.text().trim("<>\"")) : nullptr;
    return name && (name.text() == header || (entry && entry->replacement == header));
  };
  if (llvm::none_of(use.file->directives(), names_it))
    rewriter.insert_line(place_for_include(use), rule_includes,
                         rewriter.spell({rule, "directive"}, {{"header", header}}));
}

void rewrite_includes(const ProjectFacts& facts, const std::set<Edit>& edits, Rewriter& rewriter) {
  std::set<Span> own_headers;
  for (const Inclusion& inclusion : facts.inclusions) {
    if (!inclusion.is_user_file) continue;
    own_headers.insert(inclusion.name);
    const Span name = inclusion.name, stem{name.file, name.begin, name.end - 3};
    if (facts.renames_files && name.text().drop_back().ends_with_insensitive(".cu"))
      rewriter.add({name, stem.text().str() + "cpp" + name.text().back(), rule.str()});
  }
  for (const SourceFile* file : facts.active.files) {
    replace_toolkit_headers(facts, *file, own_headers, rewriter);
    replace_header_tests(*file, rewriter);
  }
  add_rule_includes(facts, edits, rewriter);

  const bool tests_toolkit =
      llvm::any_of(edits, [](const Edit& edit) { return edit.rule == "toolkit.macros"; });
  std::set<std::string> forwarded = facts.merged.overloaded_cuda_names;
  std::erase_if(forwarded, [&](auto& name) {
    return is_renamed_everywhere(facts, edits, name, *rewriter.rules().name(name)->rule);
  });
  for (const auto& [file, overloaded] : facts.kernel_units) {
    const Span top = top_of(*file);
    const bool is_among_directives = !file->tokens().empty() && file->tokens()[0].directive >= 0;
    Text mark = tests_toolkit ? rewriter.spell({rule, "kernel-unit-mark"}) : Text();
    const Text include = mark + rewriter.spell({rule, "directive"},
                                               {{"header", rewriter.spell({rule, "kernel-unit"})}});
    if (const Span replaced = replaced_by_kernel_header(facts, *file, own_headers, rewriter)) {
      if (!mark.empty() && mark.pieces.back().kind == Piece::Kind::line_break)
        mark.pieces.pop_back();
      if (!mark.empty()) rewriter.insert_line(replaced, first_include, mark);
    } else if (lacks_include(*file, rewriter.spell({rule, "kernel-unit"}))) {
      rewriter.insert_line(top, first_include,
                           is_among_directives ? include : include + expand("\n", {}));
    }
    for (const std::string& name : overloaded) {
      if (!forwarded.contains(name)) continue;
      const NameRule& entry = *rewriter.rules().name(name);
      // A forwarder names its target, which an optional header may declare.
      if (!entry.rule->table.headers.empty())
        rewriter.insert_line(
            top, rule_includes,
            rewriter.spell({rule, "directive"},
                           {{"header", entry.rule->table.headers.begin()->second}}));
      const Bindings ambient{{"acc", rewriter.spell({"acc.ambient", "expression"})}};
      const std::string& first = entry.rule->table.first_argument;
      rewriter.insert_line(
          top, forwarders,
          rewriter.spell(
              {"names.overloaded", "forwarder"},
              {{"name", name},
               {"target", entry.replacement},
               {"first", first.empty() ? Text() : rewriter.fill(first, ambient) + ", "}}));
    }
  }
}

}  // namespace kernport

#include "cli/examples.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace kernport {
namespace {

using namespace clang;

template <class Use>
auto with_file(const std::string& code, Use use) -> decltype(use(fs::path())) {
  llvm::SmallString<128> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("kernport", folder))
    return llvm::errorCodeToError(error);
  const llvm::scope_exit remover([&] { fs::remove_all(folder.c_str()); });
  const fs::path file = real_path(folder.c_str()) / "example.cu";
  if (llvm::Error error = write_file(file, code + '\n')) return error;
  return use(file);
}

std::string call_of(const FunctionDecl& function) {
  PrintingPolicy policy = function.getASTContext().getPrintingPolicy();
  policy.SuppressTagKeyword = true;
  std::string code;
  llvm::raw_string_ostream out(code);
  if (const FunctionTemplateDecl* pattern = function.getDescribedFunctionTemplate())
    pattern->getTemplateParameters()->print(out, function.getASTContext(), policy);
  if (function.hasAttr<CUDADeviceAttr>() && !function.hasAttr<CUDAHostAttr>())
    out << "static __device__ ";
  out << (function.getReturnType()->isVoidType() ? "void" : "auto") << " example(";
  std::vector<std::string> arguments;
  for (const ParmVarDecl* parameter : function.parameters()) {
    if (!arguments.empty()) out << ", ";
    arguments.push_back(parameter->getName().empty()
                            ? std::string(1, static_cast<char>('a' + arguments.size()))
                            : parameter->getName().str());
    std::string declaration = arguments.back();
    parameter->getType().getAsStringInternal(declaration, policy);
    StringRef plain = declaration;
    plain.consume_front("enum ");
    out << plain;
    if (parameter->isParameterPack()) arguments.back() += "...";
  }
  out << fmt::format(") {{\n  {}{}({});\n}}",
                     function.getReturnType()->isVoidType() ? "" : "return ", function.getName(),
                     fmt::join(arguments, ", "));
  return code;
}

std::string use_of(const NamedDecl& declaration) {
  const StringRef name = declaration.getName();
  if (const FunctionDecl* function = declaration.getAsFunction()) return call_of(*function);
  if (isa<TypeDecl>(declaration)) return fmt::format("void example({}& value);", name);
  if (isa<VarDecl>(declaration) && declaration.hasAttr<CUDADeviceAttr>() &&
      cast<VarDecl>(declaration).getType()->isRecordType())
    return fmt::format("static __device__ auto example() {{ return {}.x; }}", name);
  return {};
}

// One for each declaration of the name, the plainest first.
llvm::Expected<std::vector<std::string>> declared_uses(const std::string& name,
                                                       const std::string& includes,
                                                       const TranslationSetup& setup) {
  return with_file(includes, [&](const fs::path& file) -> llvm::Expected<std::vector<std::string>> {
    std::vector<std::string> uses;
    SourceStore store;
    parse({{file, Language::cuda},
           Pass::host,
           setup.resources,
           store,
           [](StringRef) { return true; }},
          [&](const ParsedUnit& unit) {
            auto found = llvm::to_vector(
                unit.ast.getTranslationUnitDecl()->lookup(&unit.ast.Idents.get(name)));
            llvm::sort(found, [](const NamedDecl* a, const NamedDecl* b) {
              return std::pair(a->isTemplateDecl(), a->getLocation()) <
                     std::pair(b->isTemplateDecl(), b->getLocation());
            });
            for (const NamedDecl* declaration : found)
              if (std::string use = use_of(*declaration->getUnderlyingDecl()); !use.empty())
                uses.push_back(std::move(use));
          });
    return uses;
  });
}

}  // namespace

bool mentions(llvm::StringRef code, llvm::StringRef name) {
  const SourceFile file({}, code.str(), code.str());
  return llvm::any_of(file.tokens(), [&](const Token& token) { return token.name == name; });
}

llvm::Expected<Translation> translate_example(const std::string& code,
                                              const TranslationSetup& setup, bool derives) {
  return with_file(code, [&](const fs::path& file) {
    TranslateOptions options;
    options.derives = derives;
    options.project.inputs = {file};
    options.formats = options.checks_output = false;
    std::vector<fs::path>& headers = options.project.flags.system_include_dirs;
    for (const Rule& rule : setup.rules.rules())
      if (const fs::path dir = rule.file.parent_path() / "example-include";
          !llvm::is_contained(headers, dir) && fs::is_directory(dir))
        headers.push_back(dir);
    return translate(options, setup);
  });
}

llvm::Expected<Example> example_of_name(const std::string& name, const NameRule& entry,
                                        const TranslationSetup& setup) {
  const Rule& rule = *entry.rule;
  std::string includes;
  for (const StringRef line : llvm::split(rule.example_before, '\n'))
    if (line.starts_with("#include")) includes += line.str() + '\n';

  std::vector<std::string> candidates;
  if (&entry == setup.rules.header(name)) {
    candidates.push_back("#include <" + name + '>');
  } else {
    if (llvm::Error error = declared_uses(name, includes, setup).moveInto(candidates)) return error;
    for (std::string& use : candidates) use = includes + use;
    // What is left is a macro, for a value or a qualifier.
    candidates.push_back(fmt::format("{}auto example = {};", includes, name));
    const Rule* shortest = nullptr;
    for (const Rule& other : setup.rules.rules())
      if (!other.is_withheld && mentions(other.example_before, name) &&
          (!shortest || other.example_before.size() < shortest->example_before.size()))
        shortest = &other;
    if (shortest) candidates.push_back(shortest->example_before);
  }
  for (const std::string& code : candidates) {
    auto translation = translate_example(code, setup);
    if (!translation) return translation.takeError();
    if (translation->parsed &&
        translation->has_errors() == (entry.kind == NameRule::Kind::unsupported))
      return Example{code, StringRef(translation->tree.files.front().after).rtrim().str()};
  }
  if (entry.kind != NameRule::Kind::rename) return Example{name, name};
  if (rule.table.first_argument.empty()) return Example{name, entry.replacement};
  return Example{name + "(...)",
                 fmt::format("{}({}, ...)", entry.replacement, rule.table.first_argument)};
}

}  // namespace kernport

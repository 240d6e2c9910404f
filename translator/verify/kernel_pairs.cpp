#include "verify/kernel_pairs.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/Regex.h>

namespace kernport {
namespace {

using llvm::StringRef;

// A demangled name in parts, such as "scope::name", "<int, 3>" and "int*, int".
struct Name {
  std::string path, template_arguments, parameters;
};

std::string without(std::string text, StringRef pattern) {
  const llvm::Regex regex(pattern);
  while (regex.match(text)) text = regex.sub("", text);
  return text;
}

// The offset of the first of these characters that no brackets enclose.
size_t find_outer(StringRef text, StringRef wanted) {
  int depth = 0;
  for (const auto [i, c] : llvm::enumerate(text)) {
    if (depth == 0 && wanted.contains(c)) return i;
    depth += static_cast<int>(c == '<' || c == '(') - static_cast<int>(c == '>' || c == ')');
  }
  return text.size();
}

Name split_name(StringRef text) {
  text.consume_front("void ");
  const size_t arguments = find_outer(text, "<("), parameters = find_outer(text, "(");
  return {text.take_front(arguments).str(), text.slice(arguments, parameters).str(),
          text.substr(parameters + 1).rsplit(')').first.str()};
}

std::string plain(const std::string& name) { return without(name, R"(\(anonymous namespace\)::)"); }

// With relocatable code, nvcc puts __nv_static_, a length and a name for the file of that length
// before the symbol of a static kernel.
Name name_of(const MachineKernel& kernel) {
  StringRef symbol = kernel.symbol;
  if (size_t length = 0; symbol.consume_front("__nv_static_") && !symbol.consumeInteger(10, length))
    symbol = symbol.substr(length + 2);
  return split_name(plain(llvm::demangle(symbol)));
}

// A translated kernel is kp::kernels::NAME<Functor, Parameters...>.
Name functor_of(const MachineKernel& kernel) {
  Name native = name_of(kernel);
  if (!StringRef(native.path).starts_with("kp::kernels::")) return native;
  const StringRef arguments = StringRef(native.template_arguments).drop_front().drop_back();
  const size_t end = find_outer(arguments, ",");
  Name functor = split_name(arguments.take_front(end));
  functor.parameters = arguments.substr(end + 2);
  return functor;
}

// Where arguments are deduced, a pointer has the argument's qualifiers.
std::string unqualified(const std::string& types) { return without(types, " |const|restrict"); }

struct Candidate {
  const MachineKernel* kernel;
  size_t unit;
  Name name;
  std::string plain_arguments, plain_parameters;
};

// The more of the name agrees, the better. Code decides only between names that cannot.
auto likeness(const Candidate& original, const Candidate& translated) {
  return std::tuple(original.plain_arguments == translated.plain_arguments,
                    original.plain_parameters == translated.plain_parameters,
                    original.unit == translated.unit,
                    original.kernel->is_same_as(*translated.kernel));
}

std::multimap<std::string, Candidate> by_path(llvm::ArrayRef<std::vector<MachineKernel>> units,
                                              Name (*read)(const MachineKernel&)) {
  std::multimap<std::string, Candidate> candidates;
  for (const auto [unit, kernels] : llvm::enumerate(units))
    for (const MachineKernel& kernel : kernels) {
      const Name name = read(kernel);
      candidates.emplace(name.path,
                         Candidate{&kernel, unit, name, unqualified(name.template_arguments),
                                   unqualified(name.parameters)});
    }
  return candidates;
}

struct Option {
  decltype(likeness({}, {})) likeness;
  bool is_in_unit;  // Tells apart the sources of static kernels that have one name.
  size_t pair;
  const MachineKernel* translated;
  const KernelReport* source;
};

}  // namespace

std::vector<KernelPair> pair_kernels(const Translation& translation,
                                     llvm::ArrayRef<std::vector<MachineKernel>> originals,
                                     llvm::ArrayRef<std::vector<MachineKernel>> translated) {
  const auto kernels = by_path(originals, name_of), functors = by_path(translated, functor_of);
  std::vector<KernelPair> pairs;
  std::map<const MachineKernel*, size_t> pair_of;
  std::vector<Option> options;
  std::vector<fs::path> units;
  for (const TranslatedUnit& unit : translation.tree.units)
    if (unit.job.language == Language::cuda) units.push_back(unit.job.file);
  for (const KernelReport& source : translation.kernels) {
    const std::string path = plain(source.name), scope = path.substr(0, path.rfind(':') + 1);
    // Only the name of an extern "C" kernel lacks its scope.
    const auto namesakes = llvm::make_range(
        kernels.equal_range(kernels.contains(path) ? path : path.substr(scope.size())));
    for (const Candidate& kernel : llvm::make_second_range(namesakes)) {
      const bool is_overloaded = llvm::any_of(namesakes, [&](const auto& other) {
        return other.second.name.template_arguments == kernel.name.template_arguments &&
               other.second.name.parameters != kernel.name.parameters;
      });
      const auto [place, is_new] = pair_of.emplace(kernel.kernel, pairs.size());
      if (is_new)
        pairs.push_back({path + kernel.name.template_arguments +
                             (is_overloaded ? "(" + kernel.name.parameters + ")" : ""),
                         &source, kernel.kernel, nullptr});
      for (const auto& functor : llvm::make_range(functors.equal_range(scope + source.functor)))
        options.push_back({likeness(kernel, functor.second), units[kernel.unit] == source.file,
                           place->second, functor.second.kernel, &source});
    }
  }
  llvm::stable_sort(options, [](auto& one, auto& other) {
    return std::tie(one.likeness, one.is_in_unit) > std::tie(other.likeness, other.is_in_unit);
  });
  std::set<const MachineKernel*> taken;
  for (const Option& option : options)
    if (KernelPair& pair = pairs[option.pair];
        !pair.translated && taken.insert(option.translated).second) {
      pair.translated = option.translated;
      pair.source = option.source;
    }
  // Launches with other types of arguments give one kernel several translations.
  for (const Option& option : options)
    if (taken.insert(option.translated).second) {
      const KernelPair& first = pairs[option.pair];
      pairs.push_back({first.name, option.source, first.original, option.translated});
    }
  std::set<StringRef> original_symbols;
  for (const auto& [path, kernel] : kernels) original_symbols.insert(kernel.kernel->symbol);
  for (const auto& [path, functor] : functors)
    if (!taken.contains(functor.kernel) && !original_symbols.contains(functor.kernel->symbol) &&
        StringRef(name_of(*functor.kernel).path).starts_with("kp::kernels::") &&
        !StringRef(path).starts_with("kp::"))
      pairs.push_back({path + functor.name.template_arguments, nullptr, nullptr, functor.kernel});
  return pairs;
}

}  // namespace kernport

#include "verify/cubin.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/DataExtractor.h>

#include <map>

#include "project/diagnostic.h"
#include "project/process.h"

namespace kernport {
namespace {

using llvm::StringRef;
using llvm::object::ELFObjectFileBase;
using llvm::object::SectionRef;

constexpr uint8_t entry_flag = 0x10;  // In a symbol's st_other.

struct Function {
  MachineKernel facts;
  bool is_kernel = false;
  std::vector<std::string> references;  // The symbols that its relocations name.
};
using Functions = std::map<std::string, Function>;

template <class T>
T or_empty(llvm::Expected<T> value) {
  return llvm::expectedToOptional(std::move(value)).value_or(T());
}

enum Attribute : uint8_t { externs = 0x0f, frame_size = 0x11, register_count = 0x2f };

// An .nv.info section is a list of attributes: a format, a kind, and two bytes that are either a
// value or the length of the words that follow. This visits the latter.
void for_each_attribute(const SectionRef* section,
                        llvm::function_ref<void(uint8_t, llvm::ArrayRef<uint32_t>)> visit) {
  constexpr uint8_t with_length = 4;
  const llvm::DataExtractor data(section ? or_empty(section->getContents()) : "", true, 8);
  for (uint64_t at = 0; data.isValidOffsetForDataOfSize(at, 4);) {
    const uint8_t format = data.getU8(&at), kind = data.getU8(&at);
    const uint16_t length = data.getU16(&at);
    if (format != with_length) continue;
    uint64_t start = std::exchange(at, at + length);
    std::vector<uint32_t> words(length / sizeof(uint32_t));
    if (data.getU32(&start, words.data(), words.size())) visit(kind, words);
  }
}

llvm::Expected<Functions> read_functions(const fs::path& file) {
  auto binary = llvm::object::ObjectFile::createObjectFile(file.native());
  if (!binary) return binary.takeError();
  const auto* object = llvm::dyn_cast<ELFObjectFileBase>(binary->getBinary());
  if (!object) return fail("build.failed", "'{}' is no cubin", file.native());

  Functions functions;
  std::map<std::string, SectionRef> sections;
  for (const SectionRef section : object->sections()) {
    StringRef name = or_empty(section.getName());
    sections[name.str()] = section;
    if (name.consume_front(".text."))
      functions[name.str()].facts = {file, name.str(), or_empty(section.getContents()).str(),
                                     section.getSize()};
  }
  // The iterator leaves out the null symbol, which has the number 0.
  std::vector<std::string> symbols = {""};
  for (const llvm::object::ELFSymbolRef symbol : object->symbols()) {
    symbols.push_back(or_empty(symbol.getName()).str());
    if (const auto found = functions.find(symbols.back()); found != functions.end())
      found->second.is_kernel |= (symbol.getOther() & entry_flag) != 0;
  }
  const auto section = [&](const std::string& name) {
    const auto found = sections.find(name);
    return found == sections.end() ? nullptr : &found->second;
  };
  const auto symbol_at = [&](uint32_t index) {
    return symbols[index < symbols.size() ? index : 0];
  };
  for_each_attribute(section(".nv.info"), [&](uint8_t kind, llvm::ArrayRef<uint32_t> words) {
    const auto found = words.size() == 2 ? functions.find(symbol_at(words[0])) : functions.end();
    if (found == functions.end()) return;
    if (kind == register_count) found->second.facts.registers = words[1];
    if (kind == frame_size) found->second.facts.stack_bytes = words[1];
  });
  for (auto& [name, function] : functions) {
    if (const SectionRef* shared = section(".nv.shared." + name))
      function.facts.shared_bytes = shared->getSize();
    if (const SectionRef* literals = section(".nv.constant2." + name))
      function.facts.literals = or_empty(literals->getContents());
    for (const char* prefix : {".rel.text.", ".rela.text."})
      if (const SectionRef* list = section(prefix + name))
        for (const llvm::object::RelocationRef relocation : list->relocations())
          if (relocation.getSymbol() != object->symbol_end())
            function.references.push_back(or_empty(relocation.getSymbol()->getName()).str());
    for_each_attribute(
        section(".nv.info." + name), [&](uint8_t kind, llvm::ArrayRef<uint32_t> words) {
          for (const uint32_t word : words)
            function.facts.asserts |= kind == externs && symbol_at(word) == "__assertfail";
        });
  }
  return functions;
}

// A function of the caller's own file hides those of others.
const Function* callee(const std::string& name, const Functions& own,
                       const std::vector<Functions>& all) {
  if (const auto found = own.find(name); found != own.end()) return &found->second;
  for (const Functions& other : all)
    if (const auto found = other.find(name); found != other.end()) return &found->second;
  return nullptr;
}

MachineKernel with_callees(const Function& kernel, const std::vector<Functions>& all,
                           const std::vector<fs::path>& files) {
  MachineKernel whole = kernel.facts;
  llvm::SetVector<const Function*> reached;
  reached.insert(&kernel);
  for (size_t i = 0; i < reached.size(); ++i) {
    const Function& caller = *reached[i];
    const Functions& own = all[llvm::find(files, caller.facts.cubin) - files.begin()];
    for (const std::string& name : caller.references)
      if (const Function* next = callee(name, own, all);
          next && !next->is_kernel && reached.insert(next)) {
        whole.code += next->facts.code;
        whole.literals += next->facts.literals;
        whole.asserts |= next->facts.asserts;
      }
  }
  return whole;
}

}  // namespace

llvm::Expected<std::vector<std::vector<MachineKernel>>> read_cubins(
    const std::vector<fs::path>& files) {
  std::vector<Functions> all(files.size());
  for (const auto [file, functions] : llvm::zip(files, all))
    if (llvm::Error error = read_functions(file).moveInto(functions)) return error;
  std::vector<std::vector<MachineKernel>> kernels(files.size());
  for (const auto [functions, listed] : llvm::zip(all, kernels))
    for (const Function& function : llvm::make_second_range(functions))
      if (function.is_kernel) listed.push_back(with_callees(function, all, files));
  return kernels;
}

std::string Disassembler::instruction_at(const MachineKernel& kernel, size_t offset) {
  if (nvdisasm_.empty() || offset >= kernel.own_bytes) return {};
  std::string& listing = listings_[kernel.cubin];
  if (listing.empty()) listing = run_command({nvdisasm_, "--print-code", kernel.cubin}).output;
  const StringRef line = StringRef(listing)
                             .split("\n.text." + kernel.symbol + ":\n")
                             .second.split(fmt::format("/*{:04x}*/", offset))
                             .second.split(';')
                             .first;
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(line, words);
  return llvm::join(words, " ");
}

}  // namespace kernport

#include "variables.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

constexpr size_t alignment = KP_DETAIL_OBSERVED_ALIGNMENT;

// The runtime is linked last, so these keep other data out of the last variable's padding.
[[gnu::used, gnu::aligned(alignment), gnu::section(".data.kp_end")]] char kp_end_of_data = 1;
[[gnu::used, gnu::aligned(alignment), gnu::section(".bss.kp_end")]] char kp_end_of_zeros;
[[gnu::used, gnu::aligned(alignment),
  gnu::section(".rodata.kp_end")]] const char kp_end_of_constants = 1;
// This one has a section before that of shared variables, which gives the first some padding.
[[gnu::used]] __thread char kp_start_of_thread_locals = 1;

using Section = ElfW(Shdr);
using Symbol = ElfW(Sym);

// The mapping stays, since it holds the names.
const char* map_file(const char* path) {
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return nullptr;
  void* bytes = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  return bytes == MAP_FAILED ? nullptr : static_cast<const char*>(bytes);
}

// `covered` is where the section before this one ends. Data with no symbol may lie anywhere after
// the first ordinary variable, unless the section is all zeros.
void mark_device_variables(std::vector<Variable>& variables, const Section& section,
                           uintptr_t covered) {
  const bool is_zeros = section.sh_type == SHT_NOBITS;
  if (section.sh_addralign < alignment || (section.sh_flags & SHF_TLS && !is_zeros)) return;
  for (Variable& variable : variables) {
    if (variable.start % alignment == 0 && variable.start - covered <= alignment) {
      variable.is_on_device = true;
      variable.padding_before = variable.start - covered;
    } else if (!is_zeros) {
      return;
    }
    covered = variable.start + variable.bytes;
  }
}

void read_symbols(const char* file, Module& module) {
  const auto& header = *reinterpret_cast<const ElfW(Ehdr)*>(file);
  const auto* sections = reinterpret_cast<const Section*>(file + header.e_shoff);
  std::vector<std::vector<Variable>> by_section(header.e_shnum);
  for (const Section* table = sections; table != sections + header.e_shnum; ++table) {
    if (table->sh_type != SHT_SYMTAB) continue;
    const auto* symbols = reinterpret_cast<const Symbol*>(file + table->sh_offset);
    const char* names = file + sections[table->sh_link].sh_offset;
    for (size_t index = 0; index < table->sh_size / sizeof(Symbol); ++index) {
      const Symbol& symbol = symbols[index];
      const int type = ELF64_ST_TYPE(symbol.st_info);
      if ((type == STT_OBJECT || type == STT_TLS) && symbol.st_size != 0 &&
          symbol.st_shndx < header.e_shnum)
        by_section[symbol.st_shndx].push_back(
            {names + symbol.st_name, symbol.st_value, symbol.st_size});
    }
  }
  uintptr_t static_end = 0, thread_local_end = 0;
  for (size_t index = 0; index < by_section.size(); ++index) {
    const Section& section = sections[index];
    if (!(section.sh_flags & SHF_ALLOC)) continue;
    const bool is_thread_local = section.sh_flags & SHF_TLS;
    std::vector<Variable>& variables = by_section[index];
    std::sort(variables.begin(), variables.end(),
              [](const Variable& one, const Variable& other) { return one.start < other.start; });
    mark_device_variables(variables, section, is_thread_local ? thread_local_end : static_end);
    if (is_thread_local) thread_local_end += section.sh_size;
    if (!is_thread_local || section.sh_type != SHT_NOBITS)
      static_end = section.sh_addr + section.sh_size;
    const char* name = file + sections[header.e_shstrndx].sh_offset + section.sh_name;
    for (Variable& variable : variables) {
      if (!is_thread_local) variable.start += module.load_bias;
      variable.is_writable = section.sh_flags & SHF_WRITE && !strstr(name, ".rel.ro");
      if (strstr(variable.symbol, "kp_end_of_")) variable.bytes = 0;
      (is_thread_local ? module.thread_locals : module.statics).push_back(variable);
    }
  }
}

int add_module(dl_phdr_info* object, size_t, void* all) {
  Module module = {UINTPTR_MAX, 0, object->dlpi_addr, object->dlpi_tls_modid, 0, {}, {}};
  const bool is_program = object->dlpi_name[0] == '\0';
  bool is_observed = is_program;
  for (int index = 0; index < object->dlpi_phnum; ++index) {
    const auto& segment = object->dlpi_phdr[index];
    is_observed |= segment.p_align >= alignment;
    if (segment.p_type == PT_TLS) module.thread_local_bytes = segment.p_memsz;
    if (segment.p_type != PT_LOAD) continue;
    module.start = std::min<uintptr_t>(module.start, module.load_bias + segment.p_vaddr);
    module.end = module.load_bias + segment.p_vaddr + segment.p_memsz;
  }
  if (is_observed)
    if (const char* file = map_file(is_program ? "/proc/self/exe" : object->dlpi_name))
      read_symbols(file, module);
  static_cast<std::vector<Module>*>(all)->push_back(std::move(module));
  return 0;
}

}  // namespace

std::string Variable::name() const {
  char* readable =
      symbol[0] == '_' ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
  const std::string whole = readable ? readable : symbol;
  free(readable);
  const size_t scope = whole.rfind("::");
  return scope == std::string::npos ? whole : whole.substr(scope + 2);
}

const std::vector<Module>& modules() {
  static const auto* const all = [] {
    auto* found = new std::vector<Module>;
    dl_iterate_phdr(add_module, found);
    return found;
  }();
  return *all;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

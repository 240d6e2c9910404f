// The storage of device variables. It outlives a reset of the device, which only refills it.
#include <stdint.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include <kp/backend/variables.hpp>

#include "../../cpu/src/offload.hpp"
#include "../../cpu/src/status.hpp"

#if !KP_DETAIL_HAS_WORKERS
#include "report.hpp"
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

using Setter = void (*)(void* commands, void* address);

struct Variable {
  size_t bytes = 0;  // 0 until its definition is known.
  void* (*find)() = nullptr;
  MemoryType type = memory_type_device;
  char* storage = nullptr;
  std::vector<char> first_value;  // Empty for zeros.
  std::vector<Setter> setters;    // Those that have not been called yet.
};

class Variables {
 public:
  void define(Symbol symbol, void* (*find)()) {
    const std::lock_guard lock(mutex_);
    define_locked(symbol).find = find;
  }

  void add_setter(const void* name, Setter set) {
    const std::lock_guard lock(mutex_);
    by_name_[name].setters.push_back(set);
    is_ready_ = false;
  }

  void* make_managed(Symbol symbol) {
    const std::lock_guard lock(mutex_);
    Variable& variable = define_locked(symbol);
    variable.type = memory_type_managed;
    if (!variable.storage) give_storage(variable, offload::Commands());
    return variable.storage;
  }

  void prepare() {
    if (is_ready_) return;
    const std::lock_guard lock(mutex_);
    const offload::Commands commands;
    for (auto& [name, variable] : by_name_) {
#if !KP_DETAIL_HAS_WORKERS
      if (name == &report_name) variable.storage = reinterpret_cast<char*>(&shared_report());
#endif
      if (!variable.storage && variable.bytes != 0) give_storage(variable, commands);
      if (!variable.storage) continue;
      for (const Setter set : std::exchange(variable.setters, {}))
        commands.call([set, address = variable.storage](void* native) { set(native, address); });
    }
    is_ready_ = true;
  }

  void restore() {
    const std::lock_guard lock(mutex_);
    if (by_storage_.empty()) return;
    const offload::Commands commands;
    for (const auto& [start, variable] : by_storage_) fill(*variable, commands);
  }

  bool locate(Symbol& symbol) {
    prepare();
    const std::lock_guard lock(mutex_);
    const auto named = by_name_.find(symbol.address);
    const auto stored = by_storage_.find(key(symbol.address));
    const Variable* found =
        named != by_name_.end() ? &named->second
        : stored != by_storage_.end() && stored->second->type == memory_type_managed
            ? stored->second
            : nullptr;
    if (!found || !found->storage) return false;
    symbol = {found->storage, found->bytes};
    return true;
  }

  Region find(const void* address) {
    const std::lock_guard lock(mutex_);
    const auto after = by_storage_.upper_bound(key(address));
    if (after == by_storage_.begin()) return {};
    const auto [start, variable] = *std::prev(after);
    const size_t offset = key(address) - start;
    return offset < variable->bytes ? Region{variable->type, 0, variable->bytes - offset}
                                    : Region{};
  }

 private:
  static uintptr_t key(const void* address) { return reinterpret_cast<uintptr_t>(address); }

  Variable& define_locked(Symbol symbol) {
    Variable& variable = by_name_[symbol.address];
    if (variable.bytes != 0) return variable;
    const auto* const begin = static_cast<const char*>(symbol.address);
    const char* const end = begin + symbol.bytes;
    variable.bytes = symbol.bytes;
    if (std::any_of(begin, end, [](char byte) { return byte != 0; }))
      variable.first_value.assign(begin, end);
    is_ready_ = false;
    return variable;
  }

  static void fill(const Variable& variable, const offload::Commands& commands) {
    if (variable.first_value.empty())
      commands.fill(variable.storage, 0, variable.bytes);
    else
      commands.copy(variable.storage, true, variable.first_value.data(), false, variable.bytes);
  }

  void give_storage(Variable& variable, const offload::Commands& commands) {
    if (variable.find) {
      variable.storage = static_cast<char*>(variable.find());
      // The addresses in it are the device's own.
      if (!variable.first_value.empty())
        commands.copy(variable.first_value.data(), false, variable.storage, true, variable.bytes);
    } else {
      auto* const room = static_cast<char*>(
          offload::allocate(variable.bytes + allocation_alignment, variable.type));
      if (!room) fatal("the device has no room for a variable of %zu bytes", variable.bytes);
      variable.storage = room + -key(room) % allocation_alignment;
      fill(variable, commands);
    }
    by_storage_[key(variable.storage)] = &variable;
  }

  std::mutex mutex_;
  std::map<const void*, Variable> by_name_;
  std::map<uintptr_t, const Variable*> by_storage_;
  std::atomic<bool> is_ready_{true};
};

Variables& variables() { return immortal<Variables>(); }

}  // namespace

VariableRecord::VariableRecord(Symbol variable, void* (*find)()) {
  variables().define(variable, find);
}

VariableRecord::VariableRecord(const volatile void* variable, Setter set) {
  variables().add_setter(const_cast<const void*>(variable), set);
}

void* managed_storage(Symbol variable) { return variables().make_managed(variable); }

void offload::prepare_variables() { variables().prepare(); }
void offload::restore_variables() { variables().restore(); }
bool offload::locate_variable(Symbol& symbol) { return variables().locate(symbol); }
Region offload::find_variable(const void* address) { return variables().find(address); }

bool offload::is_on_device(const void* address) {
  const MemoryType type = find_region(address).type;
  return type == memory_type_unregistered ? find_variable(address).bytes_left != 0
                                          : type != memory_type_host;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

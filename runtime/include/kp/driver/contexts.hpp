// A context is a device, with the memory that the driver API has allocated in it.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include <kp/driver/devices.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {
namespace types {

struct ContextState {
  Device device;
  unsigned flags = 0;
  int holders = 0;  // Of a primary context.
  std::set<Address> allocations = {};
};

}  // namespace types

namespace detail {

struct Contexts {
  bool holds(Context context) const {
    return made.count(context) != 0 || (is_primary.count(context) != 0);
  }
  Context primary_of(Device device) {
    Context context = &primary.try_emplace(device, ContextState{device}).first->second;
    is_primary.insert(context);
    return context;
  }

  std::recursive_mutex mutex;
  std::map<Device, ContextState> primary;
  std::set<Context> made, is_primary;
};

inline Contexts& all_contexts() {
  static Contexts& all = *new Contexts;  // Calls may come from static destructors.
  return all;
}

template <class Use>
DriverResult with_contexts(const Use& use) {
  Contexts& all = all_contexts();
  const std::lock_guard lock(all.mutex);
  return use(all);
}

// A thread that has never chosen has the primary context of the runtime's device.
inline thread_local std::vector<Context> context_stack;
inline thread_local bool has_chosen_context = false;

// The runtime may have moved to another device since.
inline Context current_context(Contexts& all) {
  int device = 0;
  if (through_runtime([&] { return kp::get_device(&device); })) return nullptr;
  if (context_stack.empty()) return has_chosen_context ? nullptr : all.primary_of(device);
  if (!all.holds(context_stack.back())) return nullptr;
  return context_stack.back()->device == device ? context_stack.back() : all.primary_of(device);
}

template <class Use>
DriverResult with_current_context(const Use& use) {
  return with_contexts([&](Contexts& all) {
    Context context = current_context(all);
    return context ? use(*context) : error_invalid_context;
  });
}

template <class Use>
DriverResult with_primary_context(Device device, const Use& use) {
  if (const DriverResult result = driver::get_device(&device, device)) return result;
  return with_contexts([&](Contexts& all) { return use(*all.primary_of(device)); });
}

inline DriverResult follow_stack(const Contexts& all) {
  has_chosen_context = true;
  if (context_stack.empty() || !all.holds(context_stack.back())) return driver_success;
  return through_runtime([] { return set_device(context_stack.back()->device); });
}

inline DriverResult free_allocations(ContextState& context) {
  for (const Address address : std::exchange(context.allocations, {}))
    through_runtime([&] { return free_device(pointer_at(address)); });
  return driver_success;
}

template <class T>
DriverResult give(T* place, T value) {
  if (place) *place = value;
  return place ? driver_success : error_invalid_value;
}

}  // namespace detail

inline DriverResult push_context(Context context) {
  return detail::with_contexts([&](detail::Contexts& all) {
    if (!all.holds(context)) return error_invalid_context;
    detail::context_stack.push_back(context);
    return detail::follow_stack(all);
  });
}

inline DriverResult pop_context(Context* popped) {
  return detail::with_contexts([&](detail::Contexts& all) {
    Context top =
        detail::context_stack.empty() ? detail::current_context(all) : detail::context_stack.back();
    if (!top) return error_invalid_context;
    if (popped) *popped = top;
    if (!detail::context_stack.empty()) detail::context_stack.pop_back();
    return detail::follow_stack(all);
  });
}

// It takes the place of the top of the stack.
inline DriverResult set_context(Context context) {
  return detail::with_contexts([&](detail::Contexts& all) {
    if (context && !all.holds(context)) return error_invalid_context;
    if (!detail::context_stack.empty()) detail::context_stack.pop_back();
    return context ? driver::push_context(context) : detail::follow_stack(all);
  });
}

inline DriverResult get_context(Context* context) {
  return detail::with_contexts(
      [&](detail::Contexts& all) { return detail::give(context, detail::current_context(all)); });
}

inline DriverResult create_context(Context* context, unsigned flags, Device device) {
  if (const DriverResult result =
          context ? driver::get_device(&device, device) : error_invalid_value)
    return result;
  return detail::with_contexts([&](detail::Contexts& all) {
    all.made.insert(*context = new ContextState{device, flags});
    return driver::push_context(*context);
  });
}

inline DriverResult destroy_context(Context context) {
  return detail::with_contexts([&](detail::Contexts& all) {
    if (all.made.erase(context) == 0) return error_invalid_context;
    detail::free_allocations(*context);
    const bool is_current =
        !detail::context_stack.empty() && detail::context_stack.back() == context;
    delete context;
    if (is_current) detail::context_stack.pop_back();
    // The runtime may go on, and then has its primary context again.
    const DriverResult result = detail::follow_stack(all);
    detail::has_chosen_context = !detail::context_stack.empty();
    return result;
  });
}

inline DriverResult get_context_device(Device* device) {
  return detail::with_current_context(
      [&](ContextState& context) { return detail::give(device, context.device); });
}
inline DriverResult get_context_flags(unsigned* flags) {
  return detail::with_current_context(
      [&](ContextState& context) { return detail::give(flags, context.flags); });
}
inline DriverResult synchronize_context() {
  return detail::through_runtime([] { return synchronize_device(); });
}

inline DriverResult retain_primary_context(Context* context, Device device) {
  return detail::with_primary_context(device, [&](ContextState& primary) {
    primary.holders += context != nullptr;
    return detail::give(context, &primary);
  });
}
// The runtime holds it too, so it stays.
inline DriverResult release_primary_context(Device device) {
  return detail::with_primary_context(device, [](ContextState& primary) {
    if (primary.holders == 0) return error_invalid_context;
    --primary.holders;
    return driver_success;
  });
}
inline DriverResult reset_primary_context(Device device) {
  return detail::with_primary_context(device, detail::free_allocations);
}
inline DriverResult set_primary_flags(Device device, unsigned flags) {
  return detail::with_primary_context(
      device, [&](ContextState& primary) { return detail::give(&primary.flags, flags); });
}
inline DriverResult get_primary_state(Device device, unsigned* flags, int* is_active) {
  return detail::with_primary_context(device, [&](ContextState& primary) {
    return flags ? *flags = primary.flags,
                   detail::give(is_active, primary.holders > 0 ? 1 : 0) : error_invalid_value;
  });
}

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

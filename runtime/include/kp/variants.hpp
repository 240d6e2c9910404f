// A function that a program holds once for each back end, and picks among at run time. This header
// belongs to no back end, so any file can include it. See kp_kernel_variants in CMake.
//
//   inline kp::Variants<double(int)> solve;   // in a header
//   KP_ADD_VARIANT(solve, solve_here);        // in the file that is compiled for each back end
//   if (const auto* variant = solve.find("openmp")) variant->function(100);
#pragma once

#include <string.h>

#include <vector>

namespace kp {

template <class Function>
class Variants {
 public:
  struct Variant {
    const char* backend;
    Function* function;
    // Whether this machine has a device for it.
    bool (*is_available)();
    // Of two that are available, the higher is likely to be faster.
    int rank;
    Variant* next;
  };

  // The variant of that back end, or null if the program or the machine lacks it.
  const Variant* find(const char* backend) const {
    for (const Variant* variant = first_; variant; variant = variant->next)
      if (strcmp(variant->backend, backend) == 0)
        return variant->is_available() ? variant : nullptr;
    return nullptr;
  }

  // Those that this machine can run: GPUs first, and serial last.
  std::vector<Variant> available() const {
    std::vector<Variant> found;
    for (const Variant* variant = first_; variant; variant = variant->next)
      if (variant->is_available()) found.push_back(*variant);
    return found;
  }

  // For KP_ADD_VARIANT. A list needs no constructor, so it is ready before any unit's initialisers.
  bool add(Variant& variant) {
    Variant** place = &first_;
    while (*place && (*place)->rank >= variant.rank) place = &(*place)->next;
    variant.next = *place;
    *place = &variant;
    return true;
  }

 private:
  Variant* first_ = nullptr;
};

}  // namespace kp

#define KP_DETAIL_TEXT_OF(word) #word
#define KP_DETAIL_TEXT(word) KP_DETAIL_TEXT_OF(word)

// A back end's name is that of its namespace, after "on_".
#define KP_ADD_VARIANT(variants, function)                                                       \
  [[maybe_unused]] static const bool kp_has_variant_##function = [] {                            \
    constexpr const char* name = &KP_DETAIL_TEXT(KP_BACKEND_NAMESPACE)[3];                       \
    static decltype(variants)::Variant variant = {                                               \
        name, function, [] { return kp::devices().size() > 0; }, KP_DETAIL_PREFERENCE, nullptr}; \
    return (variants).add(variant);                                                              \
  }()

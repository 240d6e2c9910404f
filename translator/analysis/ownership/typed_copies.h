// The copies and fills that can be written in terms of buffers and elements.
#pragma once

#include "analysis/ownership/ownership.h"

namespace kernport {

struct CopySide {
  Span text;
  const Owner* owner = nullptr;  // Null for a plain pointer, array or value.
  Span offset;                   // In elements, for a part of a buffer.
  bool is_whole = false;         // The count is this buffer's.
  bool is_flat = true;           // It is, or decays to, a pointer to the elements that are copied.
  std::optional<bool> is_on_device;  // As the direction says.
};

struct TypedCopy {
  const HostFunction* function;
  const clang::CallExpr* node;
  Span call;
  bool is_fill = false, is_queued = false;
  CopySide target, source;  // A fill's source is its byte.
  Span queue;               // Empty for the default one.
  ElementCount count;
  bool is_whole = false;  // The count is the buffer's.
};

// `checks_arrays`: the target refuses a copy that runs over the end of an array.
std::vector<TypedCopy> find_typed_copies(const ParsedUnit& unit, const Ownership& ownership,
                                         bool checks_arrays);

}  // namespace kernport

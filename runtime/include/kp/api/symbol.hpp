// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/symbol.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/copy.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

Error memcpy_to_symbol(const void* symbol, const void* source, size_t bytes, size_t offset = 0, MemcpyKind kind = host_to_device) KP_DETAIL_QUEUED(memcpy_to_symbol);
Error memcpy_to_symbol_async(const void* symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_to_symbol_async);
Error memcpy_from_symbol(void* target, const void* symbol, size_t bytes, size_t offset = 0, MemcpyKind kind = device_to_host) KP_DETAIL_QUEUED(memcpy_from_symbol);
Error memcpy_from_symbol_async(void* target, const void* symbol, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_from_symbol_async);
Error get_symbol_address(void** address, const void* symbol);
Error get_symbol_size(size_t* bytes, const void* symbol);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

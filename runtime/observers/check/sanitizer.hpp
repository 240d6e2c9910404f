// The part of AddressSanitizer's interface that the checker uses. Its own headers are in a folder
// of each compiler's, which tools that read this code may lack.
#pragma once

#include <stddef.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void __asan_poison_memory_region(const volatile void* start, size_t bytes);
void __asan_unpoison_memory_region(const volatile void* start, size_t bytes);
void* __asan_region_is_poisoned(void* start, size_t bytes);
void __asan_get_shadow_mapping(size_t* scale, size_t* offset);
void* __asan_get_report_address();
const char* __asan_get_report_description();
void __asan_set_error_report_callback(void (*callback)(const char* report));
const char* __asan_default_options();
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void*, size_t),
                                              void (*freed)(const volatile void*));
void __sanitizer_start_switch_fiber(void** fake_stack, const void* bottom, size_t bytes);
void __sanitizer_finish_switch_fiber(void* fake_stack, const void** old_bottom, size_t* old_bytes);
void __sanitizer_symbolize_pc(void* address, const char* format, char* text, size_t room);
}
// NOLINTEND(bugprone-reserved-identifier)

// The status of a program that the checker stops. Naming it links the sanitizer's options.
extern "C" const int kp_defect_status;

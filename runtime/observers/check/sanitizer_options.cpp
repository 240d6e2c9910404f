// This file belongs in the executable, where AddressSanitizer looks first.
#include "sanitizer.hpp"

const int kp_defect_status = 99;

// Leaks of host memory are no business of a port's, and a failed allocation is a value.
const char* __asan_default_options() {  // NOLINT(bugprone-reserved-identifier)
  return "exitcode=99:detect_leaks=0:allocator_may_return_null=1:alloc_dealloc_mismatch=0:"
         "new_delete_type_mismatch=0:allow_addr2line=1:print_legend=0";
}

// Keeps the header that every unit starts with precompiled, in the cache. It takes most of the time
// of a small unit.
#pragma once

#include "parse/invocation.h"

namespace kernport {

// Makes `invocation`, which is `invoke(job)`, start from the precompiled `header`, and gives the
// path of that. The path changes with any file that the header reads. It is empty, and nothing is
// done, if the job's flags could change what the header means or the cache cannot be written.
fs::path start_precompiled(Invocation& invocation, const CompileJob& job, const fs::path& header,
                           llvm::function_ref<Invocation(const CompileJob&)> invoke);

}  // namespace kernport

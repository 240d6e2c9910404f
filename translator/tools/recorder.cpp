// Preloaded into every program of a build that --build records. A compiler or an archiver gives way
// to kernport as it starts, by whatever name or path it was run. Only the C library is used.
#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "project/recording.h"

namespace {

bool is_compiler(const char* path) {
  regex_t names;
  if (regcomp(&names,
              "[/"
              "-](ar|cc|c\\+\\+|gcc|g\\+\\+|clang|clang\\+\\+|nvcc|nvc|nvc\\+\\+|icx|icpx|icc|icpc)"
              "(-[0-9.]+)?$",
              REG_EXTENDED | REG_NOSUB) != 0)
    return false;
  const bool matches = regexec(&names, path, 0, nullptr, 0) == 0;
  regfree(&names);
  return matches;
}

// glibc passes the program's arguments to a library's constructors.
__attribute__((constructor)) void hand_over(int count, char** arguments) {
  const char* scratch = getenv(kernport::recording_variable);
  char self[PATH_MAX] = {}, step[PATH_MAX];
  if (!scratch || readlink("/proc/self/exe", self, sizeof self - 1) < 0 || !is_compiler(self))
    return;
  snprintf(step, sizeof step, "%s/%s", scratch, kernport::step_program);
  auto** words = static_cast<char**>(calloc(count + 3, sizeof(char*)));
  if (words) {
    words[0] = step;
    words[1] = self;
    for (int at = 0; at < count; ++at) words[at + 2] = arguments[at];
    setenv(kernport::step_variable, "1", 1);
    execv(step, words);
  }
  perror(step);
  _exit(EXIT_FAILURE);
}

}  // namespace

// Runs other programs, never through a shell.
#pragma once

#include <string>
#include <vector>

namespace kernport {

using Command = std::vector<std::string>;

struct Outcome {
  bool succeeded = false;
  std::string output;  // Standard output and standard error together.
};

// The program's path, or empty if it is not on PATH.
std::string find_program(const std::string& name);
Outcome run_command(const Command& command);
// Each of the `settings` is NAME=VALUE, for its environment.
Outcome run_in(const std::string& folder, const Command& settings, const Command& command);

}  // namespace kernport

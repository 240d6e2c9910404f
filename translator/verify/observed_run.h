// A program that is built with the runtime's verifier, and pauses after each launch.
#pragma once

#include <llvm/Support/Error.h>
#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "project/paths.h"
#include "project/process.h"

namespace kernport {

// Return addresses in the program's file, innermost first.
using CallTrace = std::vector<uint64_t>;

struct ChangedBuffer {
  std::string variable;  // Empty for an allocation.
  uint64_t number = 0;   // Which allocation, or which variable of that name.
  CallTrace allocated_at;
  uint64_t parameter = 0;      // The first that points into it, from 1, or else 0.
  uint64_t element_bytes = 0;  // 0 if it is not known to hold numbers of one type.
  bool is_floating = false;
  std::string before, after;
  bool is_corrected = false;  // The program is to go on with `after`, which has been changed.
};

struct ObservedLaunch {
  std::string kernel;
  CallTrace launched_at;
  std::vector<ChangedBuffer> buffers;
};

class ObservedRun {
 public:
  using Duration = std::chrono::steady_clock::duration;

  // `order` is "forward", "reverse" or a seed. With none the program is not observed.
  static llvm::Expected<std::unique_ptr<ObservedRun>> start(const fs::path& program,
                                                            const Command& arguments,
                                                            const std::string& order);
  ObservedRun() = default;
  ObservedRun(const ObservedRun&) = delete;
  ~ObservedRun();

  // Lets it run to the end of its next launch. There is none once it has ended, or has been stopped
  // for taking longer than `limit`.
  void advance(std::optional<Duration> limit);

  std::optional<ObservedLaunch> launch;
  // How it ended, such as "exits with status 0".
  std::string ending;
  bool has_crashed = false;

  std::string output() const { return contents(output_); }
  std::string errors() const { return contents(errors_); }

 private:
  static std::string contents(int file);
  void resume() const;
  void finish(bool is_late);

  pid_t process_ = 0;
  int socket_ = -1, output_ = -1, errors_ = -1;
};

}  // namespace kernport

// What the steps of one kernport-nvcc command share.
#pragma once

#include "nvcc/invocation.h"
#include "nvcc/toolkit.h"

namespace kernport::nvcc {

// A step failed, and has said why itself.
class StepFailed : public llvm::ErrorInfo<StepFailed> {
 public:
  explicit StepFailed(int exit_status) : status(exit_status) {}
  void log(llvm::raw_ostream&) const override {}
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }

  int status;
  static char ID;
};

// A folder for intermediate files, which goes with this object unless it is to be kept.
class Scratch {
 public:
  static llvm::Expected<std::unique_ptr<Scratch>> create(const Invocation& invocation);
  Scratch(fs::path path, bool keep) : path_(std::move(path)), keep_(keep) {}
  Scratch(const Scratch&) = delete;
  ~Scratch();

  // A path that no other call has given.
  fs::path fresh(const std::string& name);

 private:
  fs::path path_;
  bool keep_;
  int count_ = 0;
};

struct Session {
  const Invocation& invocation;
  const Resources& resources;
  Toolchain tools;
  Toolkit toolkit;
  std::string backend, host_compiler;
  std::unique_ptr<Scratch> scratch;

  // With this process's standard streams, and never through a shell.
  llvm::Error execute(const Command& command) const;
};

// The words as a shell would need them.
std::string quoted_line(const Command& command);

}  // namespace kernport::nvcc

// What a PyTorch extension means by asking where a tensor is: whether it only turns away what its
// kernels cannot read, or has a CPU operator of its own to choose.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

// A call of is_cuda() or is_cpu(), or a comparison with kCUDA or kCPU.
struct DeviceTest {
  enum class Use {
    unknown,  // No branch of the function depends on it.
    demands_gpu,
    demands_cpu,
    chooses,
  };

  const clang::Expr* whole;
  const clang::DeclRefExpr* constant;  // Of a comparison.
  bool names_gpu;
  bool holds_on_gpu;
  Use use = Use::unknown;
};

// Something about a function that may rest on a callee, whose body another unit may hold.
struct UnlessItReturns {
  bool holds = false;
  std::vector<const clang::FunctionDecl*> callees;  // It also holds if any of these never returns.
};

struct DeviceTests {
  std::vector<DeviceTest> tests;
  // No work is done for CPU tensors alone, other than on the way to an error.
  UnlessItReturns lacks_cpu_operator;
  UnlessItReturns never_returns;
};

DeviceTests find_device_tests(const ParsedUnit& unit, const clang::FunctionDecl& function);

// Whether it is this enumerator of c10::DeviceType, or the constant that stands for that.
bool is_device_type(const clang::NamedDecl& declaration, llvm::StringRef name);

}  // namespace kernport

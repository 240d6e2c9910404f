// Launches from device code, which Clang gives a configuration of another shape.
#pragma once

namespace clang {
class ASTContext;
class CUDAKernelCallExpr;
}  // namespace clang

namespace kernport {

bool is_child_launch(const clang::CUDAKernelCallExpr& launch);
// Leaves in each configuration only what the user wrote: grid, block, shared bytes and stream.
void reshape_child_launches(clang::ASTContext& ast);

}  // namespace kernport

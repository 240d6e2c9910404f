// The edits that turn a CPU's derived text into that for OpenMP target or SYCL. None adds a line.
#pragma once

#include "derive/sides.h"
#include "project/runtime_data.h"

namespace kernport {

inline constexpr llvm::StringRef offload_rule = "derive.offload";

// Makes each declaration of shared variables a type, of which the runtime keeps an object for a
// block.
void wrap_shared_variables(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter);
// Tells the runtime and the compiler of the variables that device code uses. The lines that it
// returns go at the end of the unit.
std::string declare_device_variables(const ParsedUnit& unit, const UnitIndex& index,
                                     const Sides& sides, Model model, Rewriter& rewriter);
// Gives each static local of SYCL's device code storage on the device, and returns the lines that
// declare it.
std::string move_static_locals(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                               Rewriter& rewriter);
// Marks the functions that other units may call, and takes host code out of device functions.
void mark_device_functions(const ParsedUnit& unit, const UnitIndex& index, Model model,
                           Rewriter& rewriter);
// Kernel units have OpenMP, which must not wake the program's own pragmas unless it asks for that.
void shield_host_openmp(const SourceFile& file, Rewriter& rewriter);

// Lines for the end of a unit, by which a program fails to link if only some threads of a block
// call another unit's function that waits.
std::string convergence_checks(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                               const Rewriter& rewriter);

// Whether a vector form might name a variable that these edits replace.
bool replaces_global_names(const UnitIndex& index);

}  // namespace kernport

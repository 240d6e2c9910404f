// Parses one compile job, twice if it has __CUDA_ARCH__ arms, and keeps all that later stages need.
#pragma once

#include "parse/parser.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

struct TranslationSetup {
  const Resources& resources;
  const RuleSet& rules;
};

struct UnitReading {
  UnitFacts facts;
  std::vector<PreprocessorRecord> passes;
  ArchArms arch;
  std::vector<Diagnostic> errors;  // Those that keep the unit from being translated.
  bool needs_device_linking = false;
};

UnitReading read_unit(const CompileJob& job, const TranslationSetup& setup, SourceStore& store);

}  // namespace kernport

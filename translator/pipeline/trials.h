// Tries to read the arms that hold CUDA and that no configuration enters.
#pragma once

#include "pipeline/rounds.h"
#include "project/arm_settings.h"

namespace kernport {

class Trials {
 public:
  explicit Trials(Project& project) : project_(project) {}

  // Jobs that may enter the round's unread arms, and that were not proposed before.
  std::vector<const CompileJob*> propose(const Round& round);

 private:
  Project& project_;
  std::map<fs::path, std::set<ArmSettings>> tried_;
};

// Whether the trial parses, needs no marker, and enters an arm that the round has not read.
bool is_worth_keeping(const UnitReading& trial, const Round& round);
// The trials that may have caused an error of the round other than those `expected`.
std::set<const CompileJob*> trials_to_blame(const Round& round,
                                            const std::set<Diagnostic>& expected);

}  // namespace kernport

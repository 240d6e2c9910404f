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
  // Remembers why a trial was dropped.
  void note_failure(const CompileJob* trial, const Diagnostic& error) {
    failures_.emplace(trial, error);
  }
  // Adds that to the warning for each arm that it was to enter.
  void explain(std::set<Diagnostic>& diagnostics) const;

 private:
  Project& project_;
  std::map<fs::path, std::map<ArmSettings, const CompileJob*>> tried_;
  struct Aim {
    std::string file;
    unsigned first_line, last_line;
    const CompileJob* trial;
  };
  std::vector<Aim> aims_;
  std::map<const CompileJob*, Diagnostic> failures_;
};

// The first that the round does not have by itself, or null.
const Diagnostic* first_error(const UnitReading& trial, const Round& round);
bool enters_unread_arm(const UnitReading& trial, const Round& round);
// The trials that may have caused an error of the round other than those `expected`.
std::map<const CompileJob*, Diagnostic> trials_to_blame(const Round& round,
                                                        const std::set<Diagnostic>& expected);

}  // namespace kernport

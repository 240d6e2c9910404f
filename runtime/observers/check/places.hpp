// From an address in the code to lines of the original CUDA source.
#pragma once

#include <string>
#include <vector>

#include "../launch_note.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

struct Place {
  enum class Owner {
    program,
    library,  // The runtime's headers, and Thrust.
    system,
    core,  // Or any other code that has no debugging information.
  };

  bool operator==(const Place& other) const {
    return line == other.line && column == other.column && file == other.file;
  }
  // As "file:line" in the original, if the tree's line map has it.
  std::string text() const;

  Owner owner;
  std::string function, file;  // The file is the translated one.
  unsigned line, column;       // Either may be 0, for unknown.
};

// Innermost first, with a place for each inlined call.
std::vector<Place> places_of(const Trace& trace);
std::vector<Place> program_places_of(const Trace& trace);

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

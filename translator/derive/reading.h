// What a block form was planned from. One that saw more of the #if arms can stand for another,
// since a plan holds under any flags for the code that it has seen.
#pragma once

#include <set>

#include "project/source.h"

namespace clang {
class FunctionDecl;
}

namespace kernport {

class BlockPlanner;

struct Reading {
  std::set<Span> arms;     // Those that are taken in the code that the kernel reaches.
  std::set<size_t> facts;  // Hashes of its instantiations, its variables' types and its waits.

  bool sees_more_than(const Reading& other) const;
  void merge(const Reading& other);
};

Reading reading_of(BlockPlanner& planner, const clang::FunctionDecl& kernel);

}  // namespace kernport

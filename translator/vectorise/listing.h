// The statements of a gang's function. It leaves out the values that nothing uses, declares the
// others, and keeps in the frame those that outlive a pause.
#pragma once

#include <map>

#include "vectorise/code_lines.h"
#include "vectorise/shapes.h"

namespace kernport::vectorise {

// A variable is a letter and a number, and any text that holds its name uses it.
class Listing {
 public:
  // `line` is for statements that have none of their own.
  Listing(const Shapes& shapes, unsigned line)
      : shapes_(shapes), own_line_(line), blocks_(shapes.code.order.size()) {}

  struct Pause {
    int number;                        // What the function returns, and is given to go on.
    std::string condition;             // Empty if it always pauses.
    std::vector<std::string> waiting;  // The variables of the pending blocks.
  };

  // The calls that follow add to this block. `arrival` comes before its label.
  void start_block(unsigned place, std::string arrival);
  // For a variable that the edges into a block assign.
  void declare(const std::string& name, const std::string& type);
  // For one that is assigned as the block starts, from `value` unless that is empty.
  void define_at_start(const std::string& name, const std::string& type, const std::string& value);
  void pause(Pause pause) { blocks_[current_].pause = std::move(pause); }
  void define(const std::string& name, const std::string& type, const std::string& value,
              unsigned line, bool has_effect);
  void add(const std::string& statement, unsigned line);

  // The function's body, and the members of its frame.
  CodeLines body();
  const std::string& frame() const { return frame_; }

 private:
  struct Statement {
    std::string variable, text;
    unsigned line;
    bool is_needed;
  };
  struct Block {
    std::string arrival;
    std::vector<Statement> start, statements;
    std::optional<Pause> pause;
    std::vector<std::string> restored, saved;
  };
  struct Variable {
    std::string type;
    std::optional<unsigned> block;  // Nothing if edges assign it.
    bool is_at_start = false;
    std::set<unsigned> uses;
    bool is_in_frame = false, is_stored_at_once = false;

    bool is_local() const { return block && !is_at_start && uses.size() == uses.count(*block); }
  };

  void find_uses();
  void find_kept(const std::string& name, Variable& variable);
  void write_block(unsigned place, CodeLines& lines) const;

  const Shapes& shapes_;
  unsigned own_line_, current_ = 0;
  std::vector<Block> blocks_;
  std::map<std::string, Variable, std::less<>> variables_;
  std::string frame_;
};

}  // namespace kernport::vectorise

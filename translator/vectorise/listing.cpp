#include "vectorise/listing.h"

#include <fmt/format.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

void Listing::start_block(unsigned place, std::string arrival) {
  blocks_[current_ = place].arrival = std::move(arrival);
}

void Listing::declare(const std::string& name, const std::string& type) {
  variables_[name] = {type};
}

void Listing::define_at_start(const std::string& name, const std::string& type,
                              const std::string& value) {
  variables_[name] = {type, current_, true};
  blocks_[current_].start.push_back({name, value});
}

void Listing::define(const std::string& name, const std::string& type, const std::string& value,
                     unsigned line, bool has_effect) {
  variables_[name] = {type, current_};
  blocks_[current_].statements.push_back({name, value, line, has_effect});
}

void Listing::add(const std::string& statement, unsigned line) {
  blocks_[current_].statements.push_back({"", statement, line, true});
}

// A value is defined before all its uses in the order, since edges assign the inputs of a phi.
void Listing::find_uses() {
  for (unsigned place = blocks_.size(); place-- != 0;)
    for (Statement& statement : reverse(blocks_[place].statements)) {
      statement.is_needed = statement.is_needed || !variables_.at(statement.variable).uses.empty();
      for (StringRef rest = statement.is_needed ? StringRef(statement.text) : ""; !rest.empty();) {
        const StringRef word =
            rest.take_while([](char c) { return isAlnum(c) || c == '_' || c == ':'; });
        rest = rest.substr(std::max<size_t>(word.size(), 1));
        if (const auto used = variables_.find(std::string_view(word)); used != variables_.end())
          used->second.uses.insert(place);
      }
    }
}

void Listing::find_kept(const std::string& name, Variable& variable) {
  const ThreadCode& code = shapes_.code;
  SetVector<unsigned> live;  // The blocks at whose start it is needed.
  for (const unsigned use : variable.uses)
    if (use != variable.block) live.insert(use);
  for (size_t i = 0; i < live.size(); ++i)
    for (const BasicBlock* from : predecessors(code.order[live[i]]))
      if (code.place.at(from) != variable.block) live.insert(code.place.at(from));
  for (auto [place, block] : enumerate(blocks_)) {
    if (!block.pause) continue;
    const bool is_own = variable.is_at_start && variable.block == place;
    if (!is_own && !live.contains(place) &&
        none_of(shapes_.divergence().pending[place],
                [&](unsigned other) { return live.contains(other); }))
      continue;
    // A loop changes its own variables more often than it pauses.
    variable.is_in_frame = true;
    variable.is_stored_at_once |= !is_own;
    block.restored.push_back(name);
    if (is_own) block.saved.push_back(name);
  }
}

void Listing::write_block(unsigned place, CodeLines& lines) const {
  const Block& block = blocks_[place];
  const auto store = [](const std::string& name) { return format(" frame.{0} = {0};", name); };
  const auto store_at_once = [&](const std::string& name) {
    return variables_.at(name).is_stored_at_once ? store(name) : "";
  };
  std::string text = format("{}b{}:", block.arrival, place);
  for (const Statement& statement : block.start)
    text +=
        (statement.text.empty() ? "" : format(" {} = {};", statement.variable, statement.text)) +
        store_at_once(statement.variable);
  if (const std::optional<Pause>& pause = block.pause) {
    text += pause->condition.empty() ? " {" : format(" if ({}) {{", pause->condition);
    for (const std::string& name : concat<const std::string>(block.saved, pause->waiting))
      text += store(name);
    text += format(" return {}; }} r{}:", pause->number, place);
  }
  text += " {";
  // Statements share a line as they did in the source.
  unsigned line = 0;
  for (const Statement& statement : block.statements) {
    if (!statement.is_needed) continue;
    if (line != 0 && statement.line != 0 && statement.line != line)
      lines.add(std::exchange(text, " "), line);
    if (statement.line != 0) line = statement.line;
    if (statement.variable.empty()) {
      text += ' ' + statement.text;
      continue;
    }
    const Variable& variable = variables_.at(statement.variable);
    text += format(" {}{} = {};{}", variable.is_local() ? format("const {} ", variable.type) : "",
                   statement.variable, statement.text, store_at_once(statement.variable));
  }
  lines.add(text + " }", line == 0 ? own_line_ : line);
}

CodeLines Listing::body() {
  find_uses();
  for (const Block& block : blocks_)
    for (const std::string& name : block.pause ? block.pause->waiting : std::vector<std::string>())
      variables_.at(name).is_in_frame = true;
  std::map<std::string, std::vector<std::string>> declared;
  for (auto& [name, variable] : variables_) {
    if (variable.is_local()) continue;
    if (variable.block && !variable.uses.empty()) find_kept(name, variable);
    declared[variable.type].push_back(name + "{}");
  }
  // With the most aligned first, a frame has no gaps.
  for (const bool is_lanes : {true, false})
    for (const auto& [name, variable] : variables_)
      if (variable.is_in_frame && variable.type.starts_with("Lanes") == is_lanes)
        frame_ += format(" {} {};", variable.type, name);

  CodeLines lines;
  for (const auto& [type, names] : declared)
    lines.add(format("  {} {};", type, join(names, ", ")), own_line_);
  std::string cases;
  for (const auto [place, block] : enumerate(blocks_)) {
    if (!block.pause) continue;
    cases += format(" case {}:", block.pause->number);
    for (const std::string& name : concat<const std::string>(block.restored, block.pause->waiting))
      cases += format(" {0} = frame.{0};", name);
    cases += format(" goto r{};", place);
  }
  if (!cases.empty()) lines.add(format("  switch (resume) {{{} }}", cases), own_line_);
  for (unsigned place = 0; place < blocks_.size(); ++place)
    if (!blocks_[place].statements.empty()) write_block(place, lines);
  return lines;
}

}  // namespace kernport::vectorise

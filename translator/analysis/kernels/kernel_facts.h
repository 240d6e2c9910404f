// The text of kernels, and how one unit uses them, in terms that outlive the AST.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "project/source.h"

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

struct KernelParameter {
  std::string name;  // Empty if the user gave none.
  Span before_name;  // The token after which a missing name belongs.
  Span position, whole, without_default;
  Span type_end;  // The last token of a parameter's type, unless a macro hides it.
  bool is_pack = false, is_reference = false;
  // Qualifiers that change a GPU's code. They are false where making the parameter a reference
  // could change what the body means.
  bool is_restricted = false, is_grid_constant = false;

  auto operator<=>(const KernelParameter&) const = default;
};

struct KernelDefinition {
  Span position;
  std::string qualified_name, name, key;
  // Empty if macros hide the structure; the spans below are then of no use.
  Span whole;
  Span template_header;
  Span head;  // After the template header, through the end of the signature.
  Span written_name, qualifier;
  Span specialisation;  // The name with its arguments, in an explicit specialisation.
  Span open_paren, close_paren, body;
  Span signature_end;  // The closing parenthesis, or the type in a trailing `-> void`.
  std::vector<KernelParameter> template_parameters, parameters;
  std::vector<Span> launch_bounds;
  Span max_registers;
  std::vector<Span> own_name_uses;  // Of __func__ and __FUNCTION__.
  bool is_static = false, is_specialisation = false, has_dependent_bounds = false;
  bool is_in_c_block = false;  // Within the braces of an extern "C".

  auto operator<=>(const KernelDefinition&) const = default;
};

struct KernelUses {
  bool launched = false;
  bool is_overloaded = false;  // Or a template: its name alone is not one function.
  // Something needs the kernel to be a function: its address, an overload, a declaration apart from
  // the definition, or an argument that only a call converts.
  bool needs_function = false;
  // A parameter is more than its bytes, or no reference can be bound to an argument.
  bool has_awkward_arguments = false;
  bool converts_arguments = false;  // A launch passes one that has another type than its parameter.
  std::set<size_t> bitwise_parameters;            // By position; see is_bitwise_parameter.
  std::set<unsigned> written_template_arguments;  // Their numbers, over all launches.
  // Each friend declaration, and the template header that a struct needs to be such a friend.
  std::map<Span, std::string> friendships;
};

struct Launch {
  Span position;
  std::set<std::string> kernels;  // Keys; none for a launch through a pointer.
  Span whole;                     // Empty if macros hide the structure.
  Span callee, bare_callee;       // With and without parentheses.
  Span sizes;                     // The grid, the block and the shared bytes.
  // The parts of `sizes`, where macros do not hide them. `shared` is empty for none or a plain 0.
  Span grid, block, shared;
  bool is_flat = false;  // The grid and the block are numbers.
  Span stream, arguments;
  Span configuration;  // All between the chevrons.
  size_t configuration_size = 0;
  bool has_varying_configuration = false;  // Under other flags it may have other parts.
  bool is_ordered = false;  // It may matter that the configuration is evaluated first.
  std::set<Span> null_arguments;
  bool has_arguments = false, is_child = false;  // A child is launched by device code.
  bool needs_call = false;  // Only a call expression resolves the callee or converts an argument.
};

struct KernelFacts {
  std::set<KernelDefinition> definitions;
  std::map<std::string, KernelUses> uses;  // By key.
  // The main files of the units that hold each definition, by its position.
  std::map<Span, std::set<const SourceFile*>> units;
  std::map<std::pair<Span, Span>, Launch> launches;

  void add(Launch launch);
  void merge(const KernelFacts& other);
};

KernelFacts find_kernels(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport

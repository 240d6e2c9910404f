#include "vectorise/effects.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "vectorise/accesses.h"
#include "vectorise/legalise.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

class AccessWriter {
 public:
  AccessWriter(ValueWriter& values, const Instruction& instruction, const ActiveMask& mask,
               Prefetch prefetch)
      : values_(values),
        instruction_(instruction),
        prefetch_(prefetch),
        mask_(mask),
        access_(values.accesses[instruction]),
        address_(address_of(instruction)),
        stored_(isa<StoreInst>(instruction) ? instruction.getOperand(0) : nullptr),
        array_(values.shapes.code.interleaved_array(instruction)),
        bytes_(accessed_bytes(instruction)),
        type_(format("{}{}",
                     (stored_ ? stored_ : &instruction)->getType()->isFloatingPointTy() ? 'f' : 'u',
                     8 * bytes_)) {}

  std::string text() const {
    if (access_.record) return stored_ ? stored_record() : field();
    switch (access_.kind) {
      case Access::Kind::uniform: return uniform();
      case Access::Kind::consecutive: return consecutive(first_address());
      default: return spread();
    }
  }

  std::string loaded_record() const {
    const Record& record = *access_.record;
    const int64_t back = access_.field * bytes_;
    return record.is_dense ? format("load_records<u{}, N, {}, {}>({}, {} - {})", 8 * bytes_,
                                    record.fields.size(), access_.stride / bytes_, mask_.argument(),
                                    first_address(), back)
                           : format("gather_records<u{}, N>({}, {})", 8 * bytes_, mask_.argument(),
                                    addresses(format(" - {}", back)));
  }

  // Empty if each lane is to call the function.
  std::string addition() const {
    const bool is_uniform = access_.kind == Access::Kind::uniform;
    const std::string value = values_.lanes(instruction_.getOperand(1));
    if (values_.shapes.code.tallies.additions.contains(&instruction_))
      return format("add_later(launch.tally, {}, {}, {})", mask_.argument(),
                    is_uniform ? values_.scalar(address_) : addresses(), value);
    return is_added_together(values_.shapes, instruction_)
               ? format("add_together({}, {}, {})", mask_.argument(), values_.scalar(address_),
                        value)
               : "";
  }

 private:
  std::string field() const {
    return format("as<{}>({}.fields[{}])", ValueWriter::word_of(instruction_.getType()),
                  record_variable(values_, *access_.record->carrier), access_.field);
  }

  std::string stored_record() const {
    if (access_.record->carrier != &instruction_) return {};
    std::string fields;
    for (const Instruction* store : access_.record->fields)
      fields += format(", as<u{}>({})", bytes_ == 8 ? 64 : 32, values_.lanes(store->getOperand(0)));
    return format("store_records<u{}, N>({}, {} - {}{})", 8 * bytes_, mask_.argument(),
                  first_address(), access_.field * bytes_, fields);
  }

  std::string array_address() const {
    return format("address_of(frame.array_{})", values_.number(array_));
  }

  // Of several stores to one place, the highest lane's is the last.
  std::string uniform() const {
    if (!stored_) return format("load_one<{}>({})", type_, values_.scalar(address_));
    return format("store_one<{}>({}, {})", type_, values_.scalar(address_),
                  values_.shapes[stored_].is_uniform()
                      ? values_.scalar(stored_)
                      : format("in_lane({}, last_lane({}))", values_.lanes(stored_), mask_.bits));
  }

  std::string first_address() const {
    if (array_) return format("{} + {} * N", array_address(), values_.scalar(address_));
    if (values_.shapes[address_].is_linear() || mask_.has_lane_0)
      return values_.in_lane(address_, "");
    const std::string lane = format("first_lane({})", mask_.bits);
    return format("{} - {} * {}LL", values_.in_lane(address_, lane), lane, access_.stride);
  }

  std::string consecutive(std::string address) const {
    const bool is_unshared = array_ || is_in_shared_memory(address_);
    if (!is_unshared && prefetch_ != Prefetch::none)
      address = format("prefetching<{}, N>({}{})", type_, address,
                       prefetch_ == Prefetch::by_last_step
                           ? format(", frame.last_{}", values_.number(&instruction_))
                           : "");
    if (!stored_)
      return format("load<{}, N>({}, {})", type_, is_unshared ? "AllLanes()" : mask_.argument(),
                    address);
    const bool is_whole = mask_.is_whole || (array_ && mask_.is_alone);
    return format("store{}<{}>({}, {}, {})", is_unshared && !is_whole ? "_unshared" : "", type_,
                  is_whole ? "AllLanes()" : mask_.bits, address, values_.lanes(stored_));
  }

  // Of an indexed access: its base, and its index as signed lanes.
  std::pair<std::string, std::string> base_and_index() const {
    if (array_)
      return {array_address(), format("as<i32>(convert<u32>({}) * N + ramp<N>(0U, {}))",
                                      values_.lanes(address_), bytes_)};
    std::string base = "0ULL";
    for (const Term& term : access_.base)
      base += term.factor == 1 ? " + " + values_.scalar(term.value)
                               : format(" + {} * {}ULL", values_.scalar(term.value),
                                        static_cast<uint64_t>(term.factor));
    const Value* index = access_.index->getOperand(0);
    const std::string lanes = values_.lanes(index);
    if (isa<SExtInst>(access_.index)) return {base, ValueWriter::as_signed(index, lanes)};
    if (bits_of(*index) < 32 || access_.index->hasNonNeg())
      return {base, format("as<i32>({})", lanes)};
    return {format("{} + ({}ULL << 31)", base, access_.scale),
            format("as<i32>({} ^ 1U << 31)", lanes)};
  }

  // `shift` is text that follows each.
  std::string addresses(const std::string& shift = "") const {
    if (access_.kind <= Access::Kind::strided)
      return format("Stepping{{{}{}, u64({})}}", first_address(), shift, access_.stride);
    if (access_.kind == Access::Kind::scattered) return values_.lanes(address_) + shift;
    const auto [base, index] = base_and_index();
    return format("indexed<{}>({}{}, {})", array_ ? 1 : access_.scale, base, shift, index);
  }

  std::string spread() const {
    const std::string mask = mask_.argument();
    std::string general = stored_
                              ? format("scatter<{}, N>({}, {}, {})", type_, mask, addresses(),
                                       values_.either(stored_))
                              : format("gather{}<{}, N>({}, {})", access_.hope ? "_in_loop" : "",
                                       type_, mask, addresses());
    if (!access_.hope) return general;
    const bool is_indexed = access_.kind == Access::Kind::indexed;
    const auto [base, index] =
        is_indexed ? base_and_index() : std::pair(std::string(), values_.lanes(address_));
    const int64_t stride = access_.hope == Access::Kind::uniform ? 0 : bytes_ / access_.scale;
    const std::string start = is_indexed ? format("{} + start_of({}, {}, {}) * {}", base, mask,
                                                  index, stride, access_.scale)
                                         : format("start_of({}, {}, {})", mask, index, stride);
    return format(
        "has_stride({}, {}, {}) ? {} : {}", mask, index, stride,
        stride == 0 ? format("splat<N>(load_one<{}>({}))", type_, start) : consecutive(start),
        general);
  }

  ValueWriter& values_;
  const Instruction& instruction_;
  const Prefetch prefetch_;
  const ActiveMask& mask_;
  const Access& access_;
  const Value *address_, *stored_;
  const AllocaInst* array_;
  const unsigned bytes_;
  const std::string type_;
};

// `call` names its arguments a0, a1 and so on.
std::string call_in_lanes(ValueWriter& values, const Instruction& instruction,
                          iterator_range<const Use*> operands, const std::string& call,
                          const ActiveMask& mask) {
  std::vector<std::string> parameters, arguments;
  for (const Value* operand : operands) {
    parameters.push_back(format("auto a{}", parameters.size()));
    arguments.push_back(values.either(operand));
  }
  const bool has_result = !instruction.use_empty();
  const std::string function =
      format("[]({}) {{ {}({}); }}", join(parameters, ", "),
             has_result ? "return from_result" : "static_cast<void>", call);
  if (has_result && values.shapes[&instruction].is_uniform())
    return format("{}({})", function, join(arguments, ", "));
  arguments.insert(arguments.begin(), {mask.argument(), function});
  return format("by_lanes<{}, N>({})",
                has_result ? ValueWriter::word_of(instruction.getType()) : "void",
                join(arguments, ", "));
}

bool is_device_atomic(StringRef name) {
  return name.starts_with("atomic_") && name.count('_') == 1;
}

std::string call_by_lanes(ValueWriter& values, const CallInst& call, const ActiveMask& mask) {
  std::string text =
      call.getCalledFunction()->getFnAttribute(call_attribute).getValueAsString().str();
  if (const StringRef name = atomic_of(&call);
      is_device_atomic(name) && is_in_shared_memory(call.getArgOperand(0)))
    text.insert(text.find(name), "shared_");
  for (unsigned extra = call.getFunctionType()->getNumParams(); extra < call.arg_size(); ++extra)
    text += format(", a{}", extra);
  return call_in_lanes(values, call, call.args(), text + ')', mask);
}

std::string only_lane(ValueWriter& values, const Value* value, const ActiveMask& mask) {
  const std::string lane = format("first_lane({})", mask.bits);
  if (slope_of(*value, [&](const Value& part) { return values.shapes[&part].stride; }))
    return values.in_lane(value, lane);
  return value->getType()->isIntegerTy(1) ? format("({} & {}) != 0", values.bits(value), mask.bits)
                                          : format("in_lane({}, {})", values.lanes(value), lane);
}

// A lane that is not there reads as 0.
std::string shuffle(ValueWriter& values, const CallInst& call, const ActiveMask& mask) {
  const Value *word = call.getArgOperand(2), *source = call.getArgOperand(3);
  const std::string lanes = mask.is_whole
                                ? values.lanes(word)
                                : format("select({}, {}, {{}})", mask.bits, values.lanes(word));
  return values.shapes[source].is_uniform()
             ? format("in_lane({}, {})", lanes, values.scalar(source))
             : format("shuffle({}, {})", lanes, values.lanes(source));
}

}  // namespace

std::string record_variable(ValueWriter& values, const Instruction& carrier) {
  return format("g{}", values.number(&carrier));
}

std::string spell_loaded_record(ValueWriter& values, const Instruction& instruction,
                                const ActiveMask& mask) {
  const Record* record = isa<LoadInst>(instruction) ? values.accesses[instruction].record : nullptr;
  return record && record->carrier == &instruction
             ? AccessWriter(values, instruction, mask, {}).loaded_record()
             : "";
}

std::string spell_instruction(ValueWriter& values, const Instruction& instruction,
                              const ActiveMask& mask, Prefetch prefetch) {
  if (isa<LoadInst, StoreInst>(instruction))
    return AccessWriter(values, instruction, mask, prefetch).text();
  if (atomic_of(&instruction) == "atomic_add")
    if (std::string text = AccessWriter(values, instruction, mask, {}).addition(); !text.empty())
      return text;
  if (instruction.getOpcode() == Instruction::FRem)
    return call_in_lanes(
        values, instruction, instruction.operands(),
        instruction.getType()->isFloatTy() ? "__builtin_fmodf(a0, a1)" : "__builtin_fmod(a0, a1)",
        mask);
  const auto* call = dyn_cast<CallInst>(&instruction);
  switch (primitive_of(&instruction)) {
    case Primitive::lane:
      return values.shapes[call].is_linear()
                 ? "0"
                 : "ramp<N>(gang.x + launch.size_x * (gang.y + launch.size_y * gang.z), 1) & 31";
    case Primitive::vote:
      return format("launch.votes += count_ones({} & {})", values.bits(call->getArgOperand(0)),
                    mask.bits);
    case Primitive::only_lane: return only_lane(values, call->getArgOperand(0), mask);
    case Primitive::counted: return "launch.counted_votes";
    case Primitive::converge:
    case Primitive::meet: return "keep_order()";
    case Primitive::shuffle: return shuffle(values, *call, mask);
    case Primitive::ballot:
      return format("{} & {}", values.bits(call->getArgOperand(2)), mask.bits);
    case Primitive::none:
      if (is_opaque_call(instruction)) return call_by_lanes(values, *call, mask);
      [[fallthrough]];
    default: return values.expression(instruction);
  }
}

}  // namespace kernport::vectorise

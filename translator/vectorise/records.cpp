#include "vectorise/records.h"

#include <map>

namespace kernport::vectorise {

using namespace llvm;

namespace {

// Beyond these numbers of elements in a dense record, single loads are cheaper than shuffles.
constexpr int64_t most_fields = 8, most_fields_for_one = 4;

// An address as a constant and a sum of multiples, as if no index wrapped round.
struct Place {
  const Instruction* access;
  std::map<const Value*, int64_t> multiples;
  int64_t offset = 0;
  uint64_t wrapping_bytes = 0;

  void add(Term term, int depth) {
    const auto* instruction = dyn_cast<Instruction>(term.value);
    const SmallVector<Term, 2> terms = terms_of(*term.value);
    if (const auto* constant = dyn_cast<ConstantInt>(term.value)) {
      offset = static_cast<int64_t>(
          offset + static_cast<uint64_t>(wrapped_product(constant->getSExtValue(), term.factor)));
    } else if (const Value* index = extended_index(*term.value)) {
      wrapping_bytes =
          least_limit(wrapping_bytes, wrapping_bytes_for(isInt<24>(term.factor) ? term.factor : 1));
      add({index, term.factor}, depth);
    } else if (depth > 0 && !terms.empty() && instruction->getOpcode() != Instruction::Xor) {
      for (const Term& inner : terms)
        add({inner.value, wrapped_product(inner.factor, term.factor)}, depth - 1);
    } else {
      int64_t& multiple = multiples[term.value];
      multiple = static_cast<int64_t>(multiple + static_cast<uint64_t>(term.factor));
    }
  }
};

class RecordFinder {
 public:
  RecordFinder(const ThreadCode& code, const Accesses& accesses)
      : code_(code), accesses_(accesses) {}

  // A load moves up past other loads, and a store down past those of its own record.
  std::vector<FoundRecord> run(const BasicBlock& block) && {
    for (const Instruction& instruction : block) {
      if (!instruction.mayReadOrWriteMemory() || argument_offset(instruction) ||
          code_.interleaved_array(instruction))
        continue;
      const bool is_load = isa<LoadInst>(instruction) && cast<LoadInst>(instruction).isSimple();
      const bool is_store = isa<StoreInst>(instruction) && cast<StoreInst>(instruction).isSimple();
      if (!is_load) close_loads();
      if ((!is_load && !is_store) || accesses_[instruction].usual_kind() < Access::Kind::strided) {
        stores_.clear();
        continue;
      }
      constexpr int most_depth = 10;
      Place place{&instruction};
      place.add({address_of(instruction), 1}, most_depth);
      if (is_load || !isInt<24>(place.offset) ||
          (!stores_.empty() && !are_alike(stores_.front(), place)))
        stores_.clear();
      if (isInt<24>(place.offset)) is_load ? add_load(place) : add_store(place);
    }
    close_loads();
    return std::move(found_);
  }

 private:
  bool are_alike(const Place& one, const Place& other) const {
    const unsigned bytes = accessed_bytes(*one.access);
    return one.multiples == other.multiples && bytes == accessed_bytes(*other.access) &&
           (one.offset - other.offset) % static_cast<int64_t>(bytes) == 0 &&
           accesses_[*one.access].stride == accesses_[*other.access].stride;
  }

  // The elements from one lane's record to the next, or 0 if it cannot be dense.
  int64_t dense_size(const Instruction& access) const {
    const int64_t stride = accesses_[access].stride, bytes = accessed_bytes(access);
    return stride > 0 && stride % bytes == 0 && stride / bytes <= most_fields ? stride / bytes : 0;
  }

  static void sort_by_offset(std::vector<Place>& places) {
    stable_sort(places,
                [](const Place& one, const Place& other) { return one.offset < other.offset; });
  }

  void add_record(ArrayRef<Place> places, size_t fields, bool is_dense) {
    const Instruction* first = places.front().access;
    FoundRecord found{{first, SmallVector<const Instruction*>(fields), is_dense}, {}, 0};
    for (const Place& place : places) {
      const unsigned field = (place.offset - places.front().offset) / accessed_bytes(*first);
      found.members.emplace_back(found.record.fields[field] = place.access, field);
      found.wrapping_bytes =
          least_limit(found.wrapping_bytes, places.size() > 1 ? place.wrapping_bytes : 0);
      if (place.access->comesBefore(found.record.carrier) == isa<LoadInst>(first))
        found.record.carrier = place.access;
    }
    found_.push_back(std::move(found));
  }

  void add_store(const Place& place) {
    if (is_contained(map_range(stores_, std::mem_fn(&Place::offset)), place.offset))
      stores_.clear();
    stores_.push_back(place);
    sort_by_offset(stores_);
    const int64_t size = dense_size(*place.access);
    if (std::ssize(stores_) != size) return;
    if (stores_.back().offset - stores_.front().offset ==
        (size - 1) * accessed_bytes(*place.access))
      add_record(stores_, size, true);
    stores_.clear();
  }

  void add_load(const Place& place) {
    const auto group =
        find_if(loads_, [&](auto& others) { return are_alike(others.front(), place); });
    (group == loads_.end() ? loads_.emplace_back() : *group).push_back(place);
  }

  void close_loads() {
    for (std::vector<Place>& group : loads_) {
      sort_by_offset(group);
      for (ArrayRef<Place> rest = group; !rest.empty();) rest = rest.drop_front(take_loads(rest));
    }
    loads_.clear();
  }

  // How many of them it has dealt with.
  size_t take_loads(ArrayRef<Place> places) {
    const Instruction& first = *places.front().access;
    const int64_t bytes = accessed_bytes(first), start = places.front().offset,
                  size = dense_size(first);
    const auto within = [&](int64_t span) {
      return places.take_while([&](const Place& one) { return one.offset < start + span; });
    };
    if (const ArrayRef<Place> dense = within(size * bytes);
        size > 0 && (dense.size() > 1 || size <= most_fields_for_one)) {
      add_record(dense, (dense.back().offset - start) / bytes + 1, true);
      return dense.size();
    }
    // The row may be read if it lies between two loads, or is aligned.
    const ArrayRef<Place> row = within(row_bytes);
    if (bytes < 4 || std::ssize(row) * bytes <= row_bytes / 2 ||
        (places.back().offset + bytes < start + row_bytes &&
         getLoadStoreAlignment(&first) < row_bytes))
      return 1;
    add_record(row, row_bytes / bytes, false);
    return row.size();
  }

  const ThreadCode& code_;
  const Accesses& accesses_;
  std::vector<std::vector<Place>> loads_;
  std::vector<Place> stores_;
  std::vector<FoundRecord> found_;
};

}  // namespace

std::vector<FoundRecord> find_records(const ThreadCode& code, const Accesses& accesses,
                                      const BasicBlock& block) {
  return RecordFinder(code, accesses).run(block);
}

}  // namespace kernport::vectorise

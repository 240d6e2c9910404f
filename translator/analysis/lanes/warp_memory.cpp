#include "analysis/lanes/warp_memory.h"

namespace kernport {

using namespace clang;

namespace {

constexpr int64_t word_bytes = 4, most_watched_bytes = 64;
// A hash table keeps the extreme values of its keys for itself.
constexpr int64_t most_offset = int64_t{1} << 48;
constexpr size_t most_accesses_kept = 8;

int64_t size_of(const ASTContext& ast, QualType type) {
  const auto size = type->isFunctionType() ? std::nullopt : ast.getTypeSizeInCharsIfKnown(type);
  return size ? std::max<int64_t>(size->getQuantity(), 1) : 1;
}

}  // namespace

WarpMemory::WarpMemory(const ASTContext& ast, const CallPath& calls, Exchanges& found,
                       int64_t least_argument)
    : ast_(ast), calls_(calls), found_(found), least_argument_(least_argument) {}

Sample WarpMemory::object(const void* key, Kind kind) {
  const auto [entry, is_new] = by_key_.try_emplace(key, objects_.size());
  if (is_new) objects_.push_back({kind});
  return Sample::of(0, Origin::exact, entry->second);
}

bool WarpMemory::is_private(const Sample& address) const {
  return objects_[address.object].kind <= Kind::argument;
}

// Pointers from different places point to different objects. Neighbouring numbers differ, and are
// small enough to serve as lanes.
Sample WarpMemory::made_up(const Sample& address, QualType type) {
  const std::pair place(address.object, address.numbers[0]);
  if (type->isPointerOrReferenceType()) {
    const auto [entry, is_new] = pointees_.try_emplace(place, objects_.size());
    if (is_new) objects_.push_back({Kind::global});
    return Sample::of(0, is_uniform(address, ~0U) ? Origin::exact : Origin::data, entry->second);
  }
  if (objects_[address.object].kind == Kind::argument) {
    const int64_t next = least_argument_ + 2 * static_cast<int64_t>(arguments_.size() % 8);
    return Sample::of(type->isBooleanType() ? 1 : arguments_.try_emplace(place, next).first->second,
                      Origin::argument);
  }
  Sample value{.origin = Origin::data};
  const uint64_t size = size_of(ast_, type);
  for (const auto [number, offset] : llvm::zip(value.numbers, address.numbers)) {
    const uint64_t index = offset / size;
    number = ((index + (index >> 5) + (index >> 10)) * 5 + address.object) %
             (type->isBooleanType() ? 2 : lane_count);
  }
  return value;
}

Sample WarpMemory::load(const Sample& address, const Request& request) {
  if (!is_private(address)) note(address, request, false, false);
  // An object is passed round by its address.
  if (request.type->isRecordType() || request.type->isArrayType()) return address;
  if (!is_private(address) || request.lanes == 0) return made_up(address, request.type);
  const auto& cells = objects_[address.object].cells;
  const auto first = cells.find(address.numbers[llvm::countr_zero(request.lanes)]);
  Sample value = first == cells.end() ? made_up(address, request.type) : first->second;
  value.origin = std::max(value.origin, address.origin);
  if (!is_uniform(address, request.lanes))
    for_each_lane(request.lanes, [&](unsigned lane) {
      if (const auto cell = cells.find(address.numbers[lane]); cell != cells.end())
        value.numbers[lane] = cell->second.numbers[lane];
    });
  return value;
}

void WarpMemory::copy_cells(const Sample& to, const Sample& from, const Request& request) {
  if (to.object == from.object) return;
  const unsigned lane = llvm::countr_zero(request.lanes);
  const int64_t start = to.numbers[lane], source = from.numbers[lane];
  const int64_t size = size_of(ast_, request.type);
  auto& cells = objects_[to.object].cells;
  const auto& copied = objects_[from.object].cells;
  cells.erase(cells.lower_bound(start), cells.lower_bound(start + size));
  for (auto cell = copied.lower_bound(source); cell != copied.lower_bound(source + size); ++cell)
    cells[cell->first - source + start] = cell->second;
  if (objects_[from.object].kind == Kind::argument) objects_[to.object].kind = Kind::argument;
}

void WarpMemory::store(const Sample& address, const Sample& value, const Request& request) {
  if (request.lanes == 0 || address.object == 0) return;
  if (!is_private(address)) return note(address, request, true, is_uniform(value, request.lanes));
  if (request.type->isRecordType() || request.type->isArrayType())
    return copy_cells(address, value, request);
  for (LaneMask rest = request.lanes, same = 0; rest != 0; rest &= ~same) {
    const int64_t offset = address.numbers[llvm::countr_zero(rest)];
    same = 0;
    for_each_lane(rest, [&](unsigned lane) { same |= (address.numbers[lane] == offset) << lane; });
    merge_into(objects_[address.object].cells[offset], value, same);
  }
}

Sample WarpMemory::update(const Sample& address, const Request& request, bool is_lock) {
  if (is_lock)
    synchronise();
  else if (objects_[address.object].kind == Kind::shared)
    note(address, request, true, false);
  Sample tickets{.origin = Origin::data};
  int64_t rank = 0;
  for_each_lane(request.lanes, [&](unsigned lane) {
    tickets.numbers[lane] = is_lock ? rank++ : tickets_[{address.object, address.numbers[lane]}]++;
  });
  return tickets;
}

void WarpMemory::enter_arm(unsigned branch) {
  arms_.push_back({arm_, branch, arms_[arm_].depth + 1});
  arm_ = arms_.size() - 1;
}

bool WarpMemory::are_apart(unsigned arm, unsigned other) const {
  while (arm != other && arms_[arm].branch != arms_[other].branch) {
    unsigned& deeper = arms_[arm].depth > arms_[other].depth ? arm : other;
    deeper = arms_[deeper].parent;
  }
  return arm != other;
}

void WarpMemory::note(const Sample& address, const Request& request, bool is_store,
                      bool has_one_value) {
  const Kind kind = objects_[address.object].kind;
  const bool is_volatile = request.type.isVolatileQualified();
  has_met_shared_data_ |= kind == Kind::shared || is_volatile || last_fence_ != 0;
  if (is_store) {
    paths_.push_back(calls_);
    paths_.back().back().expression = request.expression;
  }
  Access access{request.expression,
                static_cast<unsigned>(paths_.size()) - 1,
                arm_,
                ++time_,
                0,
                forced_depth > 0 ? Origin::data : address.origin,
                is_store,
                request.is_atomic,
                is_volatile,
                has_one_value};
  first_times_.try_emplace(request.expression, time_);
  const int64_t size = std::min(size_of(ast_, request.type), most_watched_bytes);
  llvm::SmallMapVector<int64_t, LaneMask, lane_count> lanes_at;
  for_each_lane(request.lanes, [&](unsigned lane) {
    lanes_at[address.numbers[lane] % most_offset] |= 1U << lane;
  });
  for (const auto& [start, lanes] : lanes_at)
    for (int64_t part = 0; part < size; part += word_bytes) {
      auto& earlier = recent_[{address.object, start + part}];
      access.lanes = lanes;
      const auto has_own = [&, own = lanes](bool of_store) {
        return llvm::any_of(earlier, [&](const Access& one) {
          return one.is_store == of_store && (own & ~one.lanes) == 0;
        });
      };
      const bool is_own_data = has_own(!is_store);
      for (const Access& one : earlier) {
        if (!is_exchange(kind, one, access, is_own_data)) continue;
        if (one.is_store) add_exchange(one, access);
        if (is_store && !access.is_atomic) add_exchange(access, one);
      }
      llvm::erase_if(earlier, [&](const Access& one) {
        return one.expression == access.expression && one.is_store == is_store &&
               one.lanes == lanes;
      });
      if (earlier.size() == most_accesses_kept)
        earlier.erase(
            llvm::min_element(earlier, [](auto& a, auto& b) { return a.is_store < b.is_store; }));
      earlier.push_back(access);
    }
}

// The later lanes have `is_own_data` if they read what they have written, or the reverse.
bool WarpMemory::is_exchange(Kind kind, const Access& earlier, const Access& later,
                             bool is_own_data) const {
  if ((!earlier.is_store && !later.is_store) || llvm::has_single_bit(earlier.lanes | later.lanes) ||
      are_apart(earlier.arm, later.arm))
    return false;
  const bool is_meant = earlier.is_volatile || later.is_volatile || earlier.time < last_fence_;
  const bool is_doubtful =
      std::max(earlier.origin, later.origin) == Origin::data ||
      (std::max(earlier.origin, later.origin) == Origin::argument && least_argument_ < lane_count);
  // A test that only spares an atomic is right whatever it reads.
  if (earlier.is_atomic || later.is_atomic)
    return !is_doubtful && (later.is_atomic ? earlier.is_store && !earlier.is_atomic
                                            : first_times_.lookup(later.expression) > earlier.time);
  if (earlier.is_store && later.is_store)
    return !is_doubtful && earlier.expression != later.expression && earlier.lanes != later.lanes &&
           (kind == Kind::shared || is_meant);
  if (is_doubtful)
    return (kind == Kind::shared || is_meant) && !is_own_data &&
           (earlier.is_store || least_argument_ >= lane_count);
  return later.is_store || !earlier.has_one_value || (later.lanes & ~earlier.lanes) != 0;
}

void WarpMemory::add_exchange(const Access& store, const Access& other) {
  const Exchange first{{}, other.expression, store.time < other.time};
  Exchange& exchange = found_.try_emplace(store.expression, first).first->second;
  exchange.updates_one_address |= store.expression == other.expression && !other.is_store;
  const CallPath& path = paths_[store.path];
  if (!llvm::is_contained(exchange.paths, path)) exchange.paths.push_back(path);
}

}  // namespace kernport

// The memory of a warp that runs on sample values. It keeps what the lanes store in their own
// variables, makes up all else, and notes where two lanes meet at an address.
#pragma once

#include <deque>
#include <map>

#include "analysis/lanes/exchanges.h"
#include "analysis/lanes/sample.h"

namespace kernport {

class WarpMemory {
 public:
  enum class Kind : uint8_t { local, argument, shared, global };
  struct Request {
    const clang::Expr* expression;
    clang::QualType type;
    LaneMask lanes;
    bool is_atomic = false;
  };

  // Integer arguments are `least_argument` or a little more. A run with small ones may contradict
  // the size of the block, so it is trusted only where a lane reads what it has not written.
  WarpMemory(const clang::ASTContext& ast, const CallPath& calls, Exchanges& found,
             int64_t least_argument);

  // The address of the object that the key stands for.
  Sample object(const void* key, Kind kind);
  bool is_private(const Sample& address) const;
  Sample load(const Sample& address, const Request& request);
  void store(const Sample& address, const Sample& value, const Request& request);
  // Gives each lane another ticket, as a counter or a lock does.
  Sample update(const Sample& address, const Request& request, bool is_lock);

  void synchronise() { recent_.clear(); }
  void fence() { last_fence_ = ++time_; }
  // Above zero, lanes run code that their values would not, so their addresses are as doubtful as
  // data.
  int forced_depth = 0;
  bool has_met_shared_data() const { return has_met_shared_data_; }

  // No order holds between the arms of one branch.
  unsigned begin_branch() { return ++time_; }
  void enter_arm(unsigned branch);
  void leave_arm() { arm_ = arms_[arm_].parent; }

  struct Access {
    const clang::Expr* expression;
    unsigned path, arm, time;
    LaneMask lanes;
    Origin origin;
    bool is_store, is_atomic, is_volatile, has_one_value;
  };
  // Those since the last synchronisation, by object and offset.
  using Recent = llvm::DenseMap<std::pair<unsigned, int64_t>, llvm::SmallVector<Access, 1>>;
  Recent& recent() { return recent_; }

 private:
  struct Object {
    Kind kind;
    std::map<int64_t, Sample> cells;
  };
  struct Arm {
    unsigned parent, branch, depth;
  };

  Sample made_up(const Sample& address, clang::QualType type);
  void copy_cells(const Sample& to, const Sample& from, const Request& request);
  void note(const Sample& address, const Request& request, bool is_store, bool has_one_value);
  bool is_exchange(Kind kind, const Access& earlier, const Access& later, bool is_own_data) const;
  bool are_apart(unsigned arm, unsigned other) const;
  void add_exchange(const Access& store, const Access& other);

  const clang::ASTContext& ast_;
  const CallPath& calls_;
  Exchanges& found_;
  const int64_t least_argument_;
  std::deque<Object> objects_ = {{Kind::local}};
  llvm::DenseMap<const void*, unsigned> by_key_;
  std::map<std::pair<unsigned, int64_t>, unsigned> pointees_;
  std::map<std::pair<unsigned, int64_t>, int64_t> arguments_, tickets_;
  llvm::DenseMap<const clang::Expr*, unsigned> first_times_;
  Recent recent_;
  std::vector<CallPath> paths_;
  std::vector<Arm> arms_ = {{}};
  unsigned arm_ = 0, time_ = 0, last_fence_ = 0;
  bool has_met_shared_data_ = false;
};

}  // namespace kernport

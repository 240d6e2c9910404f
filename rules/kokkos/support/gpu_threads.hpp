// On a GPU a block is a team with a thread for each of CUDA's. Kokkos numbers teams and threads
// along one axis, so the block's shape is kept in shared memory.
#if KPK_ON_GPU
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace detail {

struct TeamShape {
  uint3 index, size, grid_size;
  void* dynamic_shared;
};

KPK_DETAIL_FN TeamShape& team_shape() {
  __shared__ TeamShape shape;
  return shape;
}

}  // namespace detail

namespace types {

struct Block {
  KPK_DETAIL_FN uint3 index() const { return detail::team_shape().index; }
  KPK_DETAIL_FN dim3 size() const { return as_size(detail::team_shape().size); }
  KPK_DETAIL_FN dim3 grid_size() const { return as_size(detail::team_shape().grid_size); }

  // A part of a block may lack the calling thread.
  bool has_caller_ = true;

 private:
  KPK_DETAIL_FN static dim3 as_size(uint3 size) { return {size.x, size.y, size.z}; }
};

struct Thread {
  // A team with one vector lane has its threads along y.
  KPK_DETAIL_FN uint3 index() const { return detail::unravelled(threadIdx.y, block_size()); }
  KPK_DETAIL_FN uint3 block() const { return Block().index(); }
  KPK_DETAIL_FN dim3 block_size() const { return Block().size(); }
  KPK_DETAIL_FN dim3 grid_size() const { return Block().grid_size(); }
  KPK_DETAIL_FN uint3 global() const {
    return {block().x * block_size().x + index().x, block().y * block_size().y + index().y,
            block().z * block_size().z + index().z};
  }
  KOKKOS_FUNCTION constexpr operator Block() const { return {}; }
};

}  // namespace types

namespace detail {
KPK_DETAIL_FN bool has_caller(const Block& block) { return block.has_caller_; }
KPK_DETAIL_FN void make_part(Block& part, bool with_caller) { part.has_caller_ = with_caller; }
KPK_DETAIL_FN bool follows(const Block& part) { return part.has_caller_; }
// A GPU's threads need nothing done where a region starts or ends.
struct RegionScope {
  KPK_DETAIL_FN explicit RegionScope(const Block&) {}
};
}  // namespace detail

KOKKOS_FUNCTION constexpr Thread current_thread() { return {}; }
KOKKOS_FUNCTION constexpr bool in_kernel() { return true; }

}  // namespace KPK_NAMESPACE
}  // namespace kpk
#endif

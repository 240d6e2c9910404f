// Kokkos gives teams and their threads ranks, where CUDA gives them places.
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace detail {

KPK_DETAIL_FN uint3 unravelled(unsigned rank, dim3 size) {
  if (size.y == 1 && size.z == 1) return {rank, 0, 0};
  const unsigned row = rank / size.x;
  return {rank - row * size.x, row % size.y, row / size.y};
}

#if !KPK_ON_GPU
template <class Visit>
void visit_threads(const Block& block, const Visit& visit) {
  const dim3 size = block.size();
  for (unsigned rank = 0; rank < size.x * size.y * size.z; ++rank)
    visit(Thread(block, detail::unravelled(rank, size)));
}
#endif

}  // namespace detail
}  // namespace KPK_NAMESPACE
}  // namespace kpk

// Kokkos starts before the globals of each unit that includes this, and ends after them.
#ifndef KPK_DETAIL_STARTS_EARLY
#define KPK_DETAIL_STARTS_EARLY
namespace kpk {
inline const bool has_started_early = (initialize(), true);
}
#endif

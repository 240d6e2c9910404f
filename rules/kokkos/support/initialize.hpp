#ifndef KPK_DETAIL_HAS_INITIALIZE
#define KPK_DETAIL_HAS_INITIALIZE
#include <Kokkos_Core.hpp>
#include <cstdlib>

namespace kpk {

// Starts Kokkos, unless the program has. It ends after all objects that are made from here on.
inline void initialize() {
  if (Kokkos::is_initialized()) return;
  Kokkos::initialize();
  std::atexit(Kokkos::finalize);
}

}  // namespace kpk
#endif

// The searches of the occupancy calculator, over the back end's max_active_blocks_with_flags.
#include <kp/acc.hpp>
#include <kp/occupancy.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

Error max_active_blocks(int* blocks, const void* kernel, int block_size, size_t shared_bytes) {
  return max_active_blocks_with_flags(blocks, kernel, block_size, shared_bytes, occupancy_default);
}

Error available_dynamic_shared(size_t* shared_bytes, const void* kernel, int blocks,
                               int block_size) {
  if (!shared_bytes || blocks <= 0) return detail::record(error_invalid_value);
  KernelAttributes attributes;
  if (const Error status = get_kernel_attributes(&attributes, kernel)) return status;
  int resident = 0;
  if (const Error status = max_active_blocks(&resident, kernel, block_size, 0)) return status;
  if (resident == 0) return detail::record(error_invalid_value);
  // Programs ask for a GPU's number of blocks. Where fewer fit, that smaller number is kept.
  const int wanted = blocks < resident ? blocks : resident;
  size_t fits = 0;
  for (size_t too_much = attributes.maxDynamicSharedSizeBytes + 1; too_much - fits > 1;) {
    const size_t middle = fits + (too_much - fits) / 2;
    if (const Error status = max_active_blocks(&resident, kernel, block_size, middle))
      return status;
    (resident >= wanted ? fits : too_much) = middle;
  }
  *shared_bytes = fits;
  return success;
}

Error detail::search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                                size_t (*shared_bytes_for)(void* context, int block_size),
                                void* context, int block_size_limit, unsigned flags) {
  if (!min_grid_size || !block_size || block_size_limit < 0) return record(error_invalid_value);
  KernelAttributes attributes;
  int device = 0, multiprocessors = 0;
  if (const Error status = get_kernel_attributes(&attributes, kernel)) return status;
  if (const Error status = get_device(&device)) return status;
  if (const Error status =
          get_device_attribute(&multiprocessors, attribute_multiprocessor_count, device))
    return status;

  int size = attributes.maxThreadsPerBlock;
  if (block_size_limit != 0 && block_size_limit < size) size = block_size_limit;
  // The most resident threads win, and among equals the largest block.
  int best_size = 0, best_blocks = 0;
  for (; size > 0; size = (size - 1) / warp_size * warp_size) {
    int blocks = 0;
    if (const Error status = max_active_blocks_with_flags(&blocks, kernel, size,
                                                          shared_bytes_for(context, size), flags))
      return status;
    if (blocks * size > best_blocks * best_size) {
      best_size = size;
      best_blocks = blocks;
    }
  }
  *min_grid_size = best_blocks * multiprocessors;
  *block_size = best_size;
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

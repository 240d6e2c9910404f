#include "project/cache.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include "project/diagnostic.h"

namespace kernport {
namespace {

constexpr auto unused_entry_lifetime = std::chrono::days(14);

fs::path cache_root() {
  if (const auto chosen = llvm::sys::Process::GetEnv("KERNPORT_CACHE_DIR"))
    return real_path(*chosen);
  llvm::SmallString<128> folder;
  return llvm::sys::path::cache_directory(folder) ? fs::path(folder.c_str()) / "kernport"
                                                  : real_path(".kernport-cache");
}

void prune(const fs::path& folder) {
  std::error_code ignored;
  const auto oldest = fs::file_time_type::clock::now() - unused_entry_lifetime;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
    if (entry.last_write_time(ignored) < oldest) fs::remove_all(entry, ignored);
}

}  // namespace

llvm::Expected<fs::path> cached(const std::string& key, const std::string& product,
                                llvm::function_ref<llvm::Error(const fs::path&)> make) {
  const fs::path entries = cache_root() / "v1", folder = entries / content_hash(key);
  std::error_code error;
  fs::create_directories(folder, error);
  fs::last_write_time(folder, fs::file_time_type::clock::now(), error);
  if (fs::exists(folder / product)) return folder / product;

  llvm::raw_fd_ostream lock_file((folder / "lock").native(), error);
  if (error)
    return fail("build.failed", "cannot write the cache '{}': {}; set KERNPORT_CACHE_DIR",
                folder.native(), error.message());
  auto lock = lock_file.lock();
  if (!lock) return lock.takeError();
  if (fs::exists(folder / product)) return folder / product;
  prune(entries);
  const fs::path partial = folder / ("partial-" + product);
  fs::remove_all(partial, error);
  if (llvm::Error failure = make(partial)) return failure;
  fs::rename(partial, folder / product);
  return folder / product;
}

}  // namespace kernport

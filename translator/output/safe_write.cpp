#include "output/safe_write.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <csignal>
#include <deque>
#include <set>

#include "output/merge.h"
#include "project/manifest.h"
#include "project/process.h"

namespace kernport {
namespace {

using Kind = OutputEntry::Kind;
using Changes = std::vector<const OutputEntries::value_type*>;

llvm::Error unwritable(const fs::path& path, std::error_code error) {
  if (!error) return llvm::Error::success();
  return fail("output.unwritable", "cannot write '{}': {}", display_path(path), error.message());
}

// Data files can be larger than memory, so they are mapped.
llvm::Expected<std::string> file_hash(const fs::path& path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path.native(), false, false);
  if (!buffer)
    return fail("input.unreadable", "cannot read '{}': {}", display_path(path),
                buffer.getError().message());
  return content_hash((*buffer)->getBuffer());
}

std::string link_hash(const fs::path& target) { return "link-" + content_hash(target.native()); }

llvm::Expected<std::string> wanted_hash(const OutputEntry& entry) {
  switch (entry.kind) {
    case Kind::text: return content_hash(entry.text);
    case Kind::copy: return file_hash(entry.origin);
    case Kind::link: return link_hash(entry.text);
    case Kind::folder: break;
  }
  return "folder";
}

// Empty if nothing is there.
llvm::Expected<std::string> present_hash(const fs::path& path) {
  std::error_code ignored;
  switch (fs::symlink_status(path, ignored).type()) {
    case fs::file_type::not_found: return "";
    case fs::file_type::regular: return file_hash(path);
    case fs::file_type::symlink: return link_hash(fs::read_symlink(path));
    case fs::file_type::directory: return "folder";
    default: return "special";
  }
}

llvm::Error check_way(const fs::path& path, const fs::path& folder) {
  if (!is_within(real_path(path.parent_path()), folder))
    return fail("output.unwritable", "a symbolic link leads '{}' out of the output folder",
                display_path(path));
  std::error_code ignored;
  for (fs::path above = path.parent_path(); above != folder; above = above.parent_path())
    if (fs::exists(fs::symlink_status(above, ignored)) && !fs::is_directory(above, ignored))
      return unwritable(path, std::make_error_code(std::errc::not_a_directory));
  return llvm::Error::success();
}

// Not so for a file that only cannot be looked at.
bool is_gone(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

// With no link and no ".." on the way.
bool lies_directly_below(const fs::path& path, const fs::path& folder) {
  return path == path.lexically_normal() && path.has_filename() &&
         real_path(path.parent_path()) == path.parent_path() &&
         is_within(path.parent_path(), folder);
}

std::error_code write_text(const fs::path& path, llvm::StringRef text) {
  std::error_code error;
  llvm::raw_fd_ostream out(path.native(), error, llvm::sys::fs::CD_CreateNew);
  if (error) return error;
  out << text;
  out.close();
  error = out.error();
  out.clear_error();
  return error;
}

std::error_code create(const fs::path& path, const OutputEntry& entry) {
  std::error_code error;
  switch (entry.kind) {
    case Kind::text: error = write_text(path, entry.text); break;
    case Kind::copy:
      // With its old time, an object file that is carried over does not look up to date to make.
      if (fs::copy_file(entry.origin, path, error))
        fs::last_write_time(path, fs::last_write_time(entry.origin), error);
      break;
    case Kind::link: fs::create_symlink(entry.text, path, error); return error;
    case Kind::folder: fs::create_directory(path, error); return error;
  }
  // A copy of read-only input is still the user's to edit.
  const fs::perms added = entry.replaces_input ? fs::perms::none : fs::perms::owner_write;
  if (!error && !entry.origin.empty())
    fs::permissions(path, (fs::status(entry.origin).permissions() & fs::perms::all) | added, error);
  if (!error && entry.is_executable)
    fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add, error);
  return error;
}

class Writer {
 public:
  Writer(const fs::path& folder, const fs::path& input, OnEdit on_edit)
      : folder_(folder), input_(input), records_(folder / ".kernport"), on_edit_(on_edit) {}

  llvm::Error write(const OutputEntries& entries) {
    if (llvm::Error error = check_way(records_ / "lock", folder_)) return error;
    // A refusal leaves no trace, so the first look comes before the lock file is made.
    const bool is_first_run = !fs::exists(records_);
    if (is_first_run)
      if (llvm::Error error = compare(entries)) return error;

    std::error_code error;
    fs::create_directories(records_, error);
    if (error) return unwritable(folder_, error);
    if (fs::is_symlink(records_ / "lock")) fs::remove(records_ / "lock");
    llvm::raw_fd_ostream lock_file((records_ / "lock").native(), error,
                                   llvm::sys::fs::CD_OpenAlways);
    if (error) return unwritable(folder_, error);
    auto lock = lock_file.lock();
    if (!lock) return lock.takeError();
    if (!is_first_run || fs::exists(folder_ / manifest_path))
      if (llvm::Error failure = compare(entries)) return failure;
    return replace();
  }

  std::vector<Diagnostic> warnings;

 private:
  llvm::Error compare(const OutputEntries& entries) {
    auto known = read_manifest(folder_);
    if (!known && on_edit_ != OnEdit::overwrite) return known.takeError();
    during_ = after_ = llvm::expectedToOptional(std::move(known)).value_or(Manifest());
    during_.input = after_.input = input_.lexically_relative(folder_);
    changes_.clear();
    warnings.clear();
    for (const auto& item : entries) {
      const auto& [relative, entry] = item;
      const fs::path path = folder_ / relative;
      if (llvm::Error error = check_way(path, folder_)) return error;
      std::string wanted, present;
      if (llvm::Error error = wanted_hash(entry).moveInto(wanted)) return error;
      if (llvm::Error error = present_hash(path).moveInto(present)) return error;
      const std::string key = content_hash(relative.native());
      std::vector<std::string>& ours = during_.files[key];
      // After a run that was killed, the first is the one that the user's edits started from.
      const std::string last = ours.empty() ? "" : ours.front();
      ours.push_back(wanted);
      if (llvm::Error error = keep_base(entry, wanted)) return error;
      after_.files[key] = {wanted};
      for (Manifest* manifest : {&during_, &after_}) {
        if (entry.source.empty())
          manifest->sources.erase(relative);
        else
          manifest->sources[relative] = entry.source.lexically_relative(folder_);
      }
      if (present == wanted) continue;
      if (present == "folder")
        return unwritable(path, std::make_error_code(std::errc::is_a_directory));
      const bool is_edited =
          !present.empty() && !entry.replaces_input && !llvm::is_contained(ours, present);
      if (is_edited && on_edit_ == OnEdit::stop)
        return fail("output.edited",
                    "'{}' is not as kernport left it; pass --merge to keep the edits, or --force "
                    "to overwrite them",
                    display_path(path));
      if (is_edited && on_edit_ == OnEdit::merge) {
        if (llvm::Error error = merge(item, last, wanted)) return error;
        continue;
      }
      if (present.empty() && !last.empty() && on_edit_ == OnEdit::merge && !entry.source.empty()) {
        if (last == wanted) continue;
        add_conflict(path, "was removed here and has changed upstream, so it is written again");
      }
      changes_.push_back(&item);
    }
    // An error then names a file that the user knows.
    std::ranges::stable_partition(
        changes_, [](const auto* change) { return !is_within(change->first, base_folder); });
    if (llvm::Error error = find_stale(entries)) return error;
    for (const auto& [relative, entry] : entries)
      if (entry.folder_is_whole)
        if (llvm::Error error = find_leftovers(relative.parent_path(), entries)) return error;
    return llvm::Error::success();
  }

  void add_conflict(const fs::path& path, llvm::StringRef what) {
    warnings.push_back(diagnose({}, Severity::error, "output.conflict",
                                fmt::format("'{}' {}", display_path(path), what)));
  }

  // Data files are not kept twice.
  llvm::Error keep_base(const OutputEntry& entry, const std::string& hash) {
    constexpr uintmax_t largest_copied_base = 1 << 20;
    const fs::path name = fs::path(base_folder) / hash;
    if (input_ == folder_ || (entry.source.empty() && !entry.is_editable) ||
        (entry.kind != Kind::text &&
         (entry.kind != Kind::copy || fs::file_size(entry.origin) > largest_copied_base)))
      return llvm::Error::success();
    auto bytes = entry.kind == Kind::text ? entry.text : read_file(entry.origin);
    if (!bytes) return bytes.takeError();
    if (!can_be_merged(*bytes)) return llvm::Error::success();
    if (llvm::Error error = check_way(folder_ / name, folder_)) return error;
    if (is_gone(folder_ / name))
      changes_.push_back(&made_.emplace_back(name, OutputEntry{.text = std::move(*bytes)}));
    return llvm::Error::success();
  }

  void remove_old_bases() const {
    std::set<std::string> hashes;
    for (const auto& ours : llvm::make_second_range(after_.files))
      hashes.insert(ours.begin(), ours.end());
    std::error_code ignored;
    for (const fs::directory_entry& base : fs::directory_iterator(folder_ / base_folder, ignored))
      if (!hashes.contains(base.path().filename()) && lies_directly_below(base, folder_))
        fs::remove(base, ignored);
  }

  llvm::Error merge(const OutputEntries::value_type& item, const std::string& last,
                    const std::string& wanted) {
    const auto& [relative, entry] = item;
    const fs::path path = folder_ / relative;
    const bool are_files = fs::is_regular_file(fs::symlink_status(path)) &&
                           (entry.kind == Kind::text || entry.kind == Kind::copy);
    std::string text, translated = entry.text;
    if (are_files)
      if (llvm::Error error = read_file(path).moveInto(text)) return error;
    if (last != wanted) {
      if (entry.kind == Kind::copy)
        if (llvm::Error error = read_file(entry.origin).moveInto(translated)) return error;
      if (!are_files || !can_be_merged(text) || !can_be_merged(translated)) {
        add_conflict(path,
                     "has changed on both sides and is no text, so it is kept as you left it");
        return llvm::Error::success();
      }
      // With no base, all that differs is a conflict.
      const std::string base =
          llvm::expectedToOptional(read_file(folder_ / base_folder / fs::path(last).filename()))
              .value_or("");
      if (llvm::Error error =
              merge_texts(text, content_hash(base) == last ? base : "", translated).moveInto(text))
        return error;
      changes_.push_back(&made_.emplace_back(relative, OutputEntry{.text = text, .origin = path}));
    }
    if (std::optional<Diagnostic> conflict = find_conflict(path, text))
      warnings.push_back(std::move(*conflict));
    return llvm::Error::success();
  }

  llvm::Error find_leftovers(const fs::path& whole_folder, const OutputEntries& entries) {
    for (const fs::path& path : files_below(folder_ / whole_folder)) {
      const fs::path relative = path.lexically_relative(folder_);
      const auto ours = during_.files.find(content_hash(relative.native()));
      if (entries.contains(relative) || ours == during_.files.end() ||
          !lies_directly_below(path, folder_))
        continue;
      std::string present;
      if (llvm::Error error = present_hash(path).moveInto(present)) return error;
      if (!llvm::is_contained(ours->second, present)) continue;
      stale_.emplace(path, fs::path());
      after_.files.erase(ours->first);
    }
    return llvm::Error::success();
  }

  // That this run does not write a file proves nothing, since it may have a part of the input only.
  llvm::Error find_stale(const OutputEntries& entries) {
    stale_.clear();
    // In place, the files are the input, wherever they once came from.
    if (input_ == folder_) {
      during_.sources.clear();
      after_.sources.clear();
    }
    std::set<fs::path> inputs;
    for (const auto& [relative, entry] : entries) inputs.insert(entry.source);
    for (const auto& [relative, from] : during_.sources) {
      const fs::path path = folder_ / relative, source = (folder_ / from).lexically_normal();
      const std::string key = content_hash(relative.native());
      if (entries.contains(relative) || inputs.contains(path) || !during_.files.contains(key) ||
          !is_gone(source) || !lies_directly_below(path, folder_))
        continue;
      std::string present;
      if (llvm::Error error = present_hash(path).moveInto(present)) return error;
      const bool is_ours = llvm::is_contained(during_.files.at(key), present);
      if (present.empty() || (is_ours && is_within(source, input_))) {
        stale_.emplace(path, source);
        after_.files.erase(key);
        after_.sources.erase(relative);
      } else if (!is_ours && present != "folder" && on_edit_ == OnEdit::merge &&
                 is_within(source, input_)) {
        add_conflict(path,
                     "was edited here and is gone upstream; it is kept, as a file of your own");
        after_.files.erase(key);
        after_.sources.erase(relative);
      } else if (present != "folder") {
        warnings.push_back(
            diagnose({}, Severity::warning, "output.stale",
                     fmt::format("'{}' is kept although its source '{}' is gone, since {}",
                                 display_path(path), display_path(source),
                                 is_ours ? "that was outside this input" : "it was edited")));
      }
    }
    return llvm::Error::success();
  }

  // A folder goes with its last file, if the input's has gone too.
  llvm::Error remove_stale() {
    for (auto [path, source] : llvm::reverse(stale_)) {
      std::error_code error;
      if (fs::remove(path, error); error && error != std::errc::directory_not_empty)
        return unwritable(path, error);
      fs::path folder = path.parent_path();
      for (source = source.parent_path();
           folder != folder_ && is_gone(source) && fs::remove(folder, error);
           source = source.parent_path())
        folder = folder.parent_path();
    }
    return llvm::Error::success();
  }

  llvm::Error replace() {
    const fs::path aside = records_ / "aside";
    std::error_code error;
    fs::remove_all(aside, error);
    fs::create_directory(aside, error);
    if (error) return unwritable(aside, error);
    const llvm::scope_exit clean_up([&] {
      std::error_code ignored;
      fs::remove_all(aside, ignored);
    });

    // While files are being replaced, both their old and their new contents count as ours.
    const OutputEntries::value_type first{manifest_path, {.text = manifest_text(during_)}},
        last{manifest_path, {.text = manifest_text(after_)}};
    Changes steps = {&first};
    llvm::append_range(steps, changes_);
    steps.push_back(&last);

    for (const auto [i, step] : llvm::enumerate(steps))
      if (const std::error_code cause = create(aside / std::to_string(i), step->second))
        return unwritable(folder_ / step->first, cause);
    for (const auto* step : steps)
      if (fs::create_directories((folder_ / step->first).parent_path(), error); error)
        return unwritable(folder_ / step->first, error);
    for (const auto [i, step] : llvm::enumerate(steps)) {
      if (step == &last)
        if (llvm::Error failure = remove_stale()) return failure;
      if (fs::rename(aside / std::to_string(i), folder_ / step->first, error); error)
        return unwritable(folder_ / step->first, error);
    }
    remove_old_bases();
    return llvm::Error::success();
  }

  fs::path folder_, input_, records_;
  OnEdit on_edit_;
  std::deque<OutputEntries::value_type> made_;  // Merged files and bases.
  Manifest during_, after_;
  Changes changes_;
  std::map<fs::path, fs::path> stale_;  // Files to remove, with their sources.
};

}  // namespace

llvm::Expected<std::vector<Diagnostic>> write_entries(const fs::path& folder, const fs::path& input,
                                                      const OutputEntries& entries,
                                                      OnEdit on_edit) {
  // A limit on file size is then an error like a full disk, and not the end of the process.
  std::signal(SIGXFSZ, SIG_IGN);
  Writer writer(folder, input, on_edit);
  if (llvm::Error error = writer.write(entries)) return error;
  return std::move(writer.warnings);
}

llvm::Error check_committed(const fs::path& root, const std::vector<fs::path>& files) {
  constexpr size_t files_a_command = 500;
  for (size_t first = 0; first < files.size(); first += files_a_command) {
    Command status = {"git",       "--literal-pathspecs",   "-C", root, "status", "--porcelain",
                      "--ignored", "--untracked-files=all", "--"};
    llvm::append_range(status, llvm::ArrayRef(files).drop_front(first).take_front(files_a_command));
    const Outcome outcome = run_command(status);
    if (!outcome.succeeded || !outcome.output.empty())
      return fail("output.uncommitted",
                  "--in-place changes only files that are committed to git; pass --force to go on "
                  "without that safety. Git says: {}",
                  llvm::StringRef(outcome.output).split('\n').first);
  }
  return llvm::Error::success();
}

}  // namespace kernport

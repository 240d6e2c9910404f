#include "nvcc/database.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"

namespace kernport::nvcc {
namespace {

using nlohmann::json;

// Option files are spelled out, since a build may delete them.
Command command_for(const Invocation& invocation, const Source& source) {
  const Flags& flags = invocation.flags;
  Command words = {"nvcc"};
  for (const std::string& word : invocation.source_options())
    words.push_back(llvm::join(llvm::split(word, ','), "\\,"));
  if (!flags.standard.empty()) words.push_back("-std=" + flags.standard);
  if (flags.openmp) words.emplace_back("-Xcompiler=-fopenmp");
  if (flags.fast_math) words.emplace_back("--use_fast_math");
  for (const std::string& setting : flags.arithmetic_settings()) words.push_back("-" + setting);
  if (flags.separable) words.emplace_back("-rdc=true");
  if (source.language == Language::cuda) words.insert(words.end(), {"-x", "cu"});
  words.insert(words.end(), {"-c", source.path, "-o", source.object});
  return words;
}

llvm::Expected<json> read_entries(const fs::path& database) {
  if (!fs::exists(database)) return json::array();
  auto bytes = read_file(database);
  if (!bytes) return bytes.takeError();
  json entries = json::parse(*bytes, nullptr, false);
  if (!entries.is_array() || !llvm::all_of(entries, [](const json& e) { return e.is_object(); }))
    return fail("input.unreadable", "'{}' is not a compile database", database.native());
  return entries;
}

}  // namespace

llvm::Error record_command(const fs::path& database, const Invocation& invocation,
                           const Source& source) {
  const Command words = command_for(invocation, source);
  const std::string directory = real_path("."), file = real_path(source.path);
  if (!llvm::json::isUTF8(directory + file + llvm::join(words, " ")))
    return fail("output.unwritable", "'{}' cannot hold a command that is not UTF-8",
                database.native());

  // The database itself is replaced whole, so a lock on it would be lost.
  std::error_code cause;
  llvm::raw_fd_ostream lock_file(database.native() + ".lock", cause);
  if (cause)
    return fail("output.unwritable", "cannot write '{}': {}", database.native(), cause.message());
  auto lock = lock_file.lock();
  if (!lock) return lock.takeError();
  auto entries = read_entries(database);
  if (!entries) return entries.takeError();

  const auto key = [](const json& entry) {
    return json{entry.value("file", json()), entry.value("output", json())};
  };
  const json entry = {{"directory", directory},
                      {"file", file},
                      {"arguments", words},
                      {"output", real_path(source.object).native()}};
  auto& list = entries->get_ref<json::array_t&>();
  std::erase_if(list, [&](const json& old) { return key(old) == key(entry); });
  list.push_back(entry);
  llvm::stable_sort(list, [&](const json& a, const json& b) { return key(a) < key(b); });
  return write_file(database, entries->dump(2) + "\n");
}

}  // namespace kernport::nvcc

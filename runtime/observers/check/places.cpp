#include "places.hpp"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <map>
#include <mutex>

#include "sanitizer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

// docs/guide/checking.md describes the format.
constexpr char line_map_name[] = "/.kernport/line-map";
constexpr char line_map_heading[] = "kernport line map 1";

std::string contents_of(const std::string& path) {
  std::string text;
  if (FILE* file = fopen(path.c_str(), "rb")) {
    for (int byte = 0; (byte = getc(file)) != EOF;) text += static_cast<char>(byte);
    fclose(file);
  }
  return text;
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char byte : text)
    byte == separator ? void(parts.emplace_back()) : parts.back().push_back(byte);
  return parts;
}

uint64_t fnv1a(const std::string& text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

// `runs` has "FIRST:ORIGINAL" for each line that does not follow on from the one before.
unsigned long original_line(const std::string& runs, unsigned line) {
  unsigned long found = line;
  for (const std::string& run : split(runs, ' ')) {
    char* rest = nullptr;
    const unsigned long first = strtoul(run.c_str(), &rest, 10);
    if (*rest == ':' && first <= line) found = strtoul(rest + 1, nullptr, 10) + (line - first);
  }
  return found;
}

std::string real_path(const std::string& path) {
  char* resolved = realpath(path.c_str(), nullptr);
  std::string text = resolved ? resolved : path;
  free(resolved);
  return text;
}

Place::Owner owner_of(const std::string& file) {
  static const auto& runtime = *new std::string(
      real_path(std::string(__FILE__, strlen(__FILE__) - strlen("observers/check/places.cpp"))));
  const auto has = [&](const char* part) { return file.find(part) != std::string::npos; };
  if (has("/include/kp/") || has("/thrust/system/") || has("/thrust/detail/"))
    return Place::Owner::library;
  if (file.empty() || file == "<null>" || has("libsanitizer/") || has("compiler-rt/") ||
      file.rfind(runtime + '/', 0) == 0)
    return Place::Owner::core;
  // A file that is not on this machine is from the debugging information of a system library.
  const bool is_system = has("/usr/include/") || has("/include/c++/") ||
                         file.rfind("/usr/lib/", 0) == 0 || file[0] != '/';
  return is_system ? Place::Owner::system : Place::Owner::program;
}

std::vector<Place> look_up(const void* address) {
  std::vector<char> text(1 << 20);
  __sanitizer_symbolize_pc(const_cast<void*>(address), "%l\t%c\t%s\t%f", text.data(),
                           text.size() - 1);
  std::vector<Place> places;
  for (const char* frame = text.data(); *frame; frame += strlen(frame) + 1) {
    const std::vector<std::string> fields = split(frame, '\t');
    if (fields.size() < 4) continue;
    const auto number = [&](int index) -> unsigned {
      return strtoul(fields[index].c_str(), nullptr, 10);
    };
    const std::string file = real_path(fields[2]);
    places.push_back({owner_of(file), fields[3], file, number(0), number(1)});
  }
  if (places.empty()) places.push_back({Place::Owner::core, {}, {}, 0, 0});
  return places;
}

}  // namespace

std::string Place::text() const {
  std::string translated = file + ':' + std::to_string(line);
  for (size_t slash = file.rfind('/'); slash != 0 && slash != std::string::npos;
       slash = file.rfind('/', slash - 1)) {
    const std::vector<std::string> map =
        split(contents_of(file.substr(0, slash) + line_map_name), '\n');
    if (map[0].empty()) continue;
    if (map[0] != line_map_heading) return translated + " (the line map is of another version)";
    for (size_t entry = 1; entry + 3 < map.size(); entry += 4) {
      if (map[entry] != file.substr(slash + 1)) continue;
      if (strtoull(map[entry + 2].c_str(), nullptr, 16) != fnv1a(contents_of(file)))
        return translated + " (edited since it was translated)";
      return map[entry + 1] + ':' + std::to_string(original_line(map[entry + 3], line));
    }
  }
  return translated;
}

std::vector<Place> places_of(const Trace& trace) {
  static std::mutex mutex;
  static auto& known = *new std::map<const void*, std::vector<Place>>;
  const std::lock_guard lock(mutex);
  std::vector<Place> places;
  for (const void* address : trace) {
    std::vector<Place>& inlined = known[address];
    if (inlined.empty()) inlined = look_up(address);
    for (const Place& place : inlined) places.push_back(place);
  }
  return places;
}

std::vector<Place> program_places_of(const Trace& trace) {
  std::vector<Place> places;
  for (const Place& place : places_of(trace))
    if (place.owner == Place::Owner::program) places.push_back(place);
  return places;
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

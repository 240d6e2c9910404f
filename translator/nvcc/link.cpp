#include "nvcc/link.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Object/Archive.h>

#include <set>

#include "nvcc/compile.h"
#include "project/diagnostic.h"

namespace kernport::nvcc {
namespace {

// The inputs without the options that only a host linker takes.
Command device_inputs(const Command& inputs) {
  Command kept;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i] == "-Xlinker")
      ++i;
    else if (!inputs[i].starts_with("-Wl,") && inputs[i].find(".so.") == std::string::npos)
      kept.push_back(inputs[i]);
  }
  return kept;
}

// The toolkit folder's libraries name those that they rest on, but not the packages of those.
llvm::Error check_optional_libraries(const Session& session, const Command& inputs) {
  const std::vector<OptionalLibrary> libraries = optional_libraries();
  Command names = session.invocation.flags.libraries;
  for (const std::string& input : inputs)
    if (input.starts_with("-l")) names.push_back(input.substr(2));
  for (const std::string& name : names)
    if (const OptionalLibrary* library = replacement_of(name, libraries))
      if (llvm::Error error = session.tools.optional_library(*library).takeError()) return error;
  return llvm::Error::success();
}

// Which of the texts the linked files hold, also those that -l names with this suffix.
std::set<llvm::StringRef> held_by_inputs(const Session& session, const Command& inputs,
                                         const char* suffix,
                                         llvm::ArrayRef<llvm::StringRef> texts) {
  const Flags& flags = session.invocation.flags;
  std::vector<fs::path> files, dirs = flags.library_dirs;
  Command names = flags.libraries;
  for (const std::string& input : inputs) {
    if (input.starts_with("-L")) dirs.emplace_back(input.substr(2));
    if (input.starts_with("-l")) names.push_back(input.substr(2));
    if (!input.starts_with('-')) files.emplace_back(input);
  }
  for (const std::string& name : names)
    for (const fs::path& dir : dirs) files.push_back(dir / ("lib" + name + suffix));
  std::set<llvm::StringRef> held;
  for (const fs::path& file : files)
    if (const auto bytes = llvm::MemoryBuffer::getFile(file.native()))
      for (const llvm::StringRef text : texts)
        if ((*bytes)->getBuffer().contains(text)) held.insert(text);
  return held;
}

// Each of Clang's two offload drivers has its own name for the section of relocatable code.
constexpr llvm::StringRef old_driver_section = "__CLANG_OFFLOAD_BUNDLE__hip",
                          new_driver_section = ".llvm.offloading";
// Marks the new driver's linked code, which nothing must link again.
constexpr llvm::StringRef linked_section = ".kernport.device_link";

enum class OffloadDriver { none, old_driver, new_driver };

// Which made the relocatable HIP code that is still to link. hipcc's link fails if there is none.
OffloadDriver driver_of_relocatable_code(const Session& session, const Command& inputs) {
  if (!session.tools.is_hip()) return OffloadDriver::none;
  const auto held = held_by_inputs(session, inputs, ".a",
                                   {old_driver_section, new_driver_section, linked_section});
  if (held.contains(old_driver_section)) return OffloadDriver::old_driver;
  return held.contains(new_driver_section) && !held.contains(linked_section)
             ? OffloadDriver::new_driver
             : OffloadDriver::none;
}

// The runtime's <kp/backend/entry_points.hpp> puts this text into each such object.
bool has_unlinked_offload_code(const Session& session, const Command& inputs) {
  constexpr llvm::StringRef mark = "kernport.unlinked-device-code";
  return session.tools.offloads() &&
         held_by_inputs(session, inputs, ".a", {mark, linked_section}) == std::set{mark};
}

llvm::Error offload_device_link(const Session& session, const Command& inputs,
                                const std::string& output) {
  Command words = {"--device-only", output};
  for (const std::string& input : device_inputs(inputs))
    if (!input.starts_with('-') && !input.ends_with(".so")) words.push_back(input);
  return session.execute(session.tools.device_link(words));
}

// One core launches for all shared libraries, so it must have their kernels' cudart.
Command runtime_libraries(const Session& session, const Command& inputs) {
  const Invocation& invocation = session.invocation;
  if (invocation.cudart == "none") return {};
  Command libraries = session.toolkit.libraries();
  if (session.tools.offloads()) {
    // By its path, since Clang gives each -l to the link of OpenMP's CPU device too.
    libraries.back() = session.toolkit.root / "lib64" / fmt::format("lib{}.a", own_static_cudart);
    llvm::append_range(libraries, session.tools.link_flags());
  }
  if (!session.tools.is_cuda()) return libraries;
  if (invocation.shared || invocation.cudart == "shared" ||
      !held_by_inputs(session, inputs, ".so", {"libcudart.so."}).empty())
    libraries.insert(libraries.end(),
                     {"-Xlinker", "-rpath=" + session.toolkit.shared_cudart_folder().native()});
  else
    libraries.back() = std::string("-l") + own_static_cudart;
  return libraries;
}

llvm::Error extract_last_member(const fs::path& library, const fs::path& output) {
  auto bytes = llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(library.native()));
  if (!bytes) return bytes.takeError();
  auto archive = llvm::object::Archive::create(**bytes);
  if (!archive) return archive.takeError();
  llvm::Error error = llvm::Error::success();
  llvm::StringRef last;
  for (const llvm::object::Archive::Child& member : (*archive)->children(error))
    last = llvm::expectedToOptional(member.getBuffer()).value_or("");
  return error ? std::move(error) : write_file(output, last.str());
}

// hipcc has no such step. With the old driver, the last member of a static library that it makes is
// the linked device code. Its symbols are made weak, since a final link by hipcc defines them
// again. The new driver leaves that code among its temporary files.
llvm::Error hip_device_link(const Session& session, const Command& inputs, OffloadDriver driver,
                            const std::string& output) {
  const fs::path all = fs::absolute(session.scratch->fresh("all"));
  Command command = session.tools.link(false, true);
  command.insert(command.end(), {"-w", "--hip-link", "-o", all});
  for (const std::string& input : device_inputs(inputs))
    if (!input.starts_with('-') && !input.ends_with(".so")) command.push_back(fs::absolute(input));
  if (driver == OffloadDriver::new_driver) {
    command.insert(command.begin(), {"env", "-C", all.parent_path()});
    command.insert(command.end(), {"-save-temps", "--ld-path=" + find_program("true")});
    if (llvm::Error error = session.execute(command)) return error;
    return session.execute({"objcopy", fmt::format("--add-section={}=/dev/null", linked_section),
                            all.native() + ".hip.image.wrapper.o", output});
  }
  const fs::path code = session.scratch->fresh("code.o");
  command.emplace_back("--emit-static-lib");
  if (llvm::Error error = session.execute(command)) return error;
  if (!session.invocation.dry_run)
    if (llvm::Error error = extract_last_member(all, code)) return error;
  if (llvm::Error error = session.execute({"ld", "-r", "-z", "noexecstack", code, "-o", output}))
    return error;
  return session.execute({"objcopy", "--weaken", output});
}

}  // namespace

llvm::Error device_link(const Session& session, const Command& inputs, const std::string& output) {
  if (const OffloadDriver driver = driver_of_relocatable_code(session, inputs);
      driver != OffloadDriver::none)
    return hip_device_link(session, inputs, driver, output);
  if (has_unlinked_offload_code(session, inputs))
    return offload_device_link(session, inputs, output);
  // Elsewhere device code is linked along with the rest, so this object is empty.
  if (!session.tools.is_cuda())
    return session.execute({session.host_compiler, "-xc", "-c", "/dev/null", "-o", output});
  Command command = session.tools.link(false, false);
  add_gpu_options(session.invocation, command);
  command.insert(command.end(), {"-dlink", "-Xcompiler=-fPIC", "-o", output});
  llvm::append_range(command, device_inputs(inputs));
  return session.execute(command);
}

llvm::Error link(const Session& session, const Command& inputs, const std::string& output) {
  const Invocation& invocation = session.invocation;
  if (llvm::Error error = check_optional_libraries(session, inputs)) return error;
  Command command = {session.host_compiler};
  if (driver_of_relocatable_code(session, inputs) != OffloadDriver::none) {
    command = session.tools.link(false, true);
    command.insert(command.end(), {"--hip-link", "-Wl,-z,noexecstack"});
  }
  if (has_unlinked_offload_code(session, inputs)) command = session.tools.link(false, true);
  if (session.tools.is_cuda() && !llvm::is_contained(invocation.gpu_options, "-nodlink")) {
    command.push_back(session.scratch->fresh("dlink.o"));
    if (llvm::Error error = device_link(session, inputs, command.back())) return error;
  }
  llvm::append_range(command, invocation.host_options);
  if (invocation.shared) command.emplace_back("-shared");
  if (invocation.flags.openmp) command.emplace_back(session.tools.is_hip() ? "-lgomp" : "-fopenmp");
  // As with nvcc, the order of libraries does not matter.
  command.insert(command.end(), {"-o", output, "-Wl,--start-group"});
  llvm::append_range(command, inputs);
  for (const fs::path& dir : invocation.flags.library_dirs) command.push_back("-L" + dir.native());
  for (const std::string& name : invocation.flags.libraries) command.push_back("-l" + name);
  command.emplace_back("-Wl,--end-group");
  llvm::append_range(command, runtime_libraries(session, inputs));
  return session.execute(command);
}

llvm::Error archive(const Session& session, const Command& inputs, const std::string& output) {
  Command command = {"ar", "rcs", output};
  for (const std::string& input : device_inputs(inputs))
    if (!input.starts_with('-')) command.push_back(input);
  if (!session.invocation.dry_run) fs::remove(output);
  return session.execute(command);
}

}  // namespace kernport::nvcc

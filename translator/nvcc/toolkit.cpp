#include "nvcc/toolkit.h"

#include <llvm/ADT/StringExtras.h>

#include "build/build.h"
#include "project/diagnostic.h"

namespace kernport::nvcc {
namespace {

llvm::Error write_script(const fs::path& library, const std::string& inputs) {
  return write_file(
      library,
      fmt::format("INPUT({} AS_NEEDED(-lstdc++ -lm -lgcc_s -ldl -lrt -lpthread))\n", inputs));
}

// The C layer has the driver API too.
llvm::Error write_libcudart(const fs::path& lib, const std::string& inputs) {
  for (const char* name : {"libcudart.so", "libcudart_static.a", "libcuda.so", "stubs/libcuda.so"})
    if (llvm::Error error = write_script(lib / name, inputs)) return error;
  return llvm::Error::success();
}

void link_to(const fs::path& target, const fs::path& link) {
  fs::remove(link);
  fs::create_symlink(target, link);
}

// NVIDIA's own headers and runtime serve host code, with our core beside them for launches.
llvm::Error add_cuda_runtime(const Toolchain& tools, const fs::path& root) {
  const std::vector<OptionalLibrary> optional = optional_libraries();
  const fs::path& real = tools.gpu_root();
  link_to(real / "include", root / "include");
  for (const fs::path& lib : {real / "lib64", real / "lib", real / "lib" / "x86_64-linux-gnu"})
    if (fs::exists(lib / "libcudart_static.a")) {
      for (const fs::directory_entry& file : fs::directory_iterator(lib)) {
        const std::string name = file.path().filename();
        if (name.starts_with("lib") &&
            replacement_of(llvm::StringRef(name).drop_front(3).split('.').first, optional))
          link_to(file, root / "lib64" / name);
      }
      link_to(lib / "libcudadevrt.a", root / "lib64" / "libcudadevrt.a");
      link_to(lib / "libcudart_static.a", root / "lib64" / "libnvidia_cudart.a");
      link_to(lib / "libcudart.so", root / "lib64" / "libnvidia_cudart.so");
      if (llvm::Error error =
              write_script(root / "lib64" / fmt::format("lib{}.a", own_static_cudart),
                           "libkp.a libnvidia_cudart.a"))
        return error;
      if (llvm::Error error = write_libcudart(root / "lib64", "libkp.a libnvidia_cudart.so"))
        return error;
      if (const fs::path driver = lib / "stubs/libcuda.so"; fs::exists(driver))
        for (const char* name : {"libcuda.so", "stubs/libcuda.so"})
          link_to(driver, root / "lib64" / name);
      return llvm::Error::success();
    }
  return fail("build.failed", "there is no libcudart_static.a below '{}'", real.native());
}

// Kernels on OpenMP's CPU device call the core, which a linker script cannot export from a program.
// So other linkers get it as a library, which has no name but its path.
llvm::Expected<fs::path> build_shared_core(const Toolchain& tools, const Resources& resources,
                                           const fs::path& lib, const std::string& key) {
  return cached(key + " shared", "libkp.so", [&](const fs::path& product) {
    Command command = tools.link(false, false);
    command.insert(command.end(),
                   {"-shared", "-o", product, "-Wl,--whole-archive", lib / "libkernport_cudart.a",
                    lib / "libkp.a", "-Wl,--no-whole-archive,-z,muldefs"});
    llvm::append_range(command, tools.libraries());
    return run_all({command}, {resources});
  });
}

llvm::Error add_c_layer(const Toolchain& tools, const Resources& resources, const fs::path& root,
                        const std::string& key) {
  const fs::path lib = root / "lib64", sources = resources.share / "toolkit";
  link_to(resources.declarations, root / "include");
  std::vector<Command> commands;
  Command pack = {"ar", "rcs", lib / "libkernport_cudart.a"};
  for (const std::string name : {"backend.cpp", "cudart.c", "overloads.c"}) {
    const fs::path object = root / (name + ".o");
    const bool is_c = name.ends_with(".c");
    Command& command = commands.emplace_back(tools.compile_runtime());
    if (is_c) command.emplace_back("-std=gnu11");
    command.insert(command.end(), {"-w", "-I" + resources.declarations.native(),
                                   is_c ? "-xc" : "-xc++", "-c", sources / name, "-o", object});
    pack.push_back(object);
  }
  commands.push_back(pack);
  if (llvm::Error error = run_all(commands, {.resources = resources, .jobs = 1})) return error;
  if (tools.is_hip())
    if (const fs::path own = tools.gpu_root() / "lib" / "libamdhip64.so"; fs::exists(own))
      link_to(own, lib / "libamdhip64.so");
  const std::string own = "libkernport_cudart.a libkp.a ",
                    others = llvm::join(tools.libraries(), " ");
  if (!tools.offloads()) return write_libcudart(lib, own + others);
  auto shared = build_shared_core(tools, resources, lib, key);
  if (!shared) return shared.takeError();
  return llvm::joinErrors(
      write_script(lib / fmt::format("lib{}.a", own_static_cudart), own + others),
      write_libcudart(lib, fmt::format("\"{}\" {}", shared->native(), others)));
}

}  // namespace

llvm::Expected<Toolkit> find_toolkit(const std::string& backend, const Toolchain& tools,
                                     const Resources& resources) {
  const fs::path prefix = resources.share.parent_path().parent_path();
  const fs::path installed = prefix / "lib" / "kernport" / "toolkit";
  if (backend == "serial" || backend == "openmp") return Toolkit{installed};

  auto core = build_runtime(tools, {resources});
  if (!core) return core.takeError();
  auto layer = folder_hash(resources.share / "toolkit"), api = folder_hash(resources.declarations);
  if (llvm::Error error = llvm::joinErrors(layer.takeError(), api.takeError())) return error;
  const std::string key = core->native() + prefix.native() + *layer + *api;
  auto root = cached(key, "toolkit", [&](const fs::path& folder) -> llvm::Error {
    fs::copy(installed, folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    for (const fs::path& file : files_below(folder / "lib64"))
      if (file.filename().native().starts_with("libkernport_") &&
          (file.stem() != "libkernport_libraries" || !tools.has_workers()))
        fs::remove(file);
    link_to(prefix / "bin" / "kernport-nvcc", folder / "bin" / "nvcc");
    fs::copy_file(*core, folder / "lib64" / "libkp.a");
    return tools.is_cuda() ? add_cuda_runtime(tools, folder)
                           : add_c_layer(tools, resources, folder, key);
  });
  if (!root) return root.takeError();
  return Toolkit{*root, tools.is_hip()};
}

}  // namespace kernport::nvcc

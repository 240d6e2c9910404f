"""The test suite's lit configuration. README.md describes the kinds of test."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

if not hasattr(config, "build_dir"):
    lit_config.fatal("give lit a path under the build folder, such as build/testsuite/run")

config.name = "kernport"
config.test_source_root = os.path.join(config.source_dir, "testsuite")
config.test_exec_root = os.path.join(config.build_dir, "testsuite")
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs", "benchmarks", "harness"]

sys.path.insert(0, config.test_source_root)
from harness import backends, formats  # noqa: E402

selected = lit_config.params.get("backends", ",".join(backends.ALL)).split(",")
for name in set(selected) - set(backends.ALL):
    lit_config.fatal(f"there is no back end '{name}'; choose from {', '.join(backends.ALL)}")
required = lit_config.params.get("require", "").split(",")
for name in required:
    if name and (missing := backends.ALL[name].missing()):
        lit_config.fatal(f"the {name} back end is required, but {missing} is not found")

checked_forms = [form for form in lit_config.params.get("check", "").split(",") if form]
config.test_format = formats.KernportTest(selected, "backends" in lit_config.params, checked_forms)
for name in selected:
    if not backends.ALL[name].missing():
        config.available_features.add(name)
        if backends.ALL[name].can_run():
            config.available_features.add(f"runs-{name}")
config.available_features.update(
    {"avx2", "avx512vl"} & set(Path("/proc/cpuinfo").read_text(encoding="latin-1").split()))
if "cuda" in config.available_features and (folder := backends.ALL["cuda"].folder_of("curand.h")):
    config.available_features.add("curand")
    config.environment["CURAND_PATH"] = f"{folder}/../lib64:{folder}/../lib"
if config.has_googletest:
    config.available_features.add("googletest")
if os.path.isdir(config.alpaka_include):
    config.available_features.add("alpaka")
    config.substitutions.append(("%{alpaka}", shlex.quote(os.path.dirname(config.alpaka_include))))
if shutil.which("chromium"):
    config.available_features.add("chromium")
if "SARIF_SCHEMA" in os.environ:
    config.available_features.add("sarif-schema")
    config.environment["SARIF_SCHEMA"] = os.path.abspath(os.environ["SARIF_SCHEMA"])
if shutil.which("mpirun") and shutil.which("mpicxx"):
    config.available_features.add("mpi")
finds_torch = "import importlib.util as u; exit(not (u.find_spec('torch') and u.find_spec('pip')))"
for program in filter(None, map(shutil.which, ["python3", "/usr/bin/python3"])):
    if subprocess.run([program, "-c", finds_torch], check=False).returncode == 0:
        config.available_features.add("torch")
        first = shlex.quote(os.pathsep.join([f"{config.build_dir}/bin", os.path.dirname(program)]))
        config.substitutions.append(("%use-torch", f'export PATH={first}:"$PATH"'))
        break
if "exhaustive" in lit_config.params:
    config.available_features.add("exhaustive")
if os.geteuid() != 0:
    config.available_features.add("not-root")

for name in ("HOME", "CUDACXX", "HIPCXX", "OMPCXX", "SYCLCXX", "KP_GPU_ARCH", "KP_NUM_THREADS",
             "KP_NUM_TEAMS", "CCACHE_DIR"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
config.environment["KERNPORT_CACHE_DIR"] = os.path.join(config.test_exec_root, "cache")
config.environment["CMAKE_CXX_COMPILER_LAUNCHER"] = f"{config.test_source_root}/harness/launcher"
config.environment.setdefault("CCACHE_DIR", os.path.join(config.test_exec_root, "ccache"))
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# Tests share the cores, and a team that spins while it waits would starve the others.
config.environment["OMP_WAIT_POLICY"] = "passive"
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), os.environ["PATH"], config.llvm_tools_dir]
)

python = shlex.quote(sys.executable)
rewrite = shlex.quote(os.path.join(config.test_source_root, "harness", "rewrite.py"))
config.substitutions += [
    ("%rewrite", f"{python} {rewrite} %s %t"),
    ("%exits", shlex.quote(os.path.join(config.test_source_root, "harness", "exits"))),
    ("%python", python),
    ("%pip-install", "python3 -m pip install -v --no-build-isolation --no-index --target site"),
    ("%{nvcc}", shlex.quote(backends.ALL["cuda"].compiler() or "nvcc")),
    ("%{llvm}", shlex.quote(config.llvm_tools_dir)),
    ("%{source}", config.source_dir),
    ("%{build}", config.build_dir),
    ("%{share}", os.path.join(config.build_dir, "share", "kernport")),
]

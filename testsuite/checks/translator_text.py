"""The translator's C++ names only rules that exist, and never spells the runtime's names."""

import json
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
ids = {
    rule["id"]
    for file in root.glob("rules/*/*.json")
    for rule in json.loads(file.read_text()).get("rules", [])
}
topics = "|".join(sorted({name.split(".")[0] for name in ids}))
FILE_ENDING = r"(?:[acho]|cpp|cu|json|make|ninja|txt)"
# An id is the first argument of fail(), follows a severity, or looks like the ids of known topics.
ID = re.compile(
    rf"""(?:\bfail\(|Severity::\w+,\s*)"([a-z.-]+)",|"((?:{topics})\.(?!{FILE_ENDING}")[a-z-]+)\""""
)
RUNTIME_NAME = re.compile(r"kp::|<kp/|\bKP_(?:FN|SHARED)")
# These recognise such names in owned text or its machine code, and write none.
READERS = {"owned_text.cpp", "project.cpp", "kernel_pairs.cpp"}

faults, used = [], set()
for file in sorted([*root.glob("translator/**/*.cpp"), *root.glob("translator/**/*.h")]):
    # These are the stand-in's libcudart and headers, which call the runtime.
    if {"toolkit", "cuda"} & set(file.relative_to(root).parts):
        continue
    code = re.sub(r"^\s*//.*", "", file.read_text(), flags=re.MULTILINE)
    names = {first or second for first, second in ID.findall(code)}
    used |= names
    faults += [f"{file}: no rule has the id '{name}'" for name in sorted(names - ids)]
    words = [] if file.name in READERS else RUNTIME_NAME.findall(code)
    faults += [f"{file}: '{word}' belongs in a rule file" for word in words]
assert {"usage", "input.syntax", "kernel.launch"} <= used
sys.exit("\n".join(faults) or 0)

"""Holds the table of options against the output of `nvcc --help`."""

import json
import re
import sys
from pathlib import Path

table = json.loads(Path(sys.argv[1]).read_text())["options"]
listed = re.findall(r"^--(\S+)(.*?)\s*\(-(\S+)\)", sys.stdin.read(), re.MULTILINE)
assert len(listed) > 100, "the help text has another layout"
faults = [
    f"--{name}{value} (-{short}) is {table.get(name, 'missing')}"
    for name, value, short in listed
    if name not in table
    or table[name].get("short", name) != short
    or (bool(value.strip()) and "takes" not in table[name])
]
sys.exit("\n".join(faults) or 0)

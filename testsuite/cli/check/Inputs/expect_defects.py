"""Runs a checked build of defects.cu for each defect, and holds its messages against the comments.

usage: expect_defects.py PROGRAM
"""

import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

COMMENT = re.compile(r"\s*// ([a-z-]+)(?:, (note|warning))?: (.*)")
DEFECT_STATUS = 99

# For each defect: the start of a line of the output, and a text in that line.
expected: dict[str, list[tuple[str, str]]] = defaultdict(list)
for file in sorted(Path(__file__).parent.glob("defects.cu*")):
    waiting = []
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if match := COMMENT.fullmatch(line):
            waiting.append(match.groups("error"))
            continue
        for name, severity, text in waiting:
            expected[name].append((f"{file.name}:{number}: {severity}: ", text))
        waiting = []
assert len(expected) > 30


def run(name: str) -> "subprocess.CompletedProcess[str]":
    patience = {"KP_CHECK_PATIENCE": "0.2"} if name == "spin" else {}
    return subprocess.run([sys.argv[1], name], capture_output=True, text=True, check=False,
                          env={**os.environ, **patience})


faults = []
for name, messages in expected.items():
    done = run(name)
    lines = done.stderr.splitlines()
    missing = [start + text for start, text in messages
               if not any(line.startswith(start) and text in line for line in lines)]
    if missing or done.returncode != (0 if name == "leak" else DEFECT_STATUS):
        faults.append(f"{name}: status {done.returncode}, missing {missing} in:\n{done.stderr}")

done = run("valid")
if (done.returncode, done.stdout, done.stderr) != (0, "65 131 1 1\n", ""):
    faults.append(f"valid: status {done.returncode}\n{done.stdout}{done.stderr}")
sys.exit("\n".join(faults) or 0)

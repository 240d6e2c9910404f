"""Follows a page of the manual: writes the files that it names, and runs its commands.

usage: tutorial.py PAGE SCRATCH

The lines shown after a command must be among those that it prints, in that order.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)

page, scratch = Path(sys.argv[1]), Path(sys.argv[2])
commands = 0
for name, language, text in BLOCK.findall(page.read_text()):
    if name:
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_text(text)
        continue
    assert language == "console", f"a block of {language} has no file name"
    for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        output = subprocess.check_output(command, shell=True, cwd=scratch, text=True)
        printed = iter(output.splitlines())
        if not shown or not all(line in printed for line in shown):
            sys.exit(f"$ {command}\nshould print\n{step}\nbut prints\n{output}")
        commands += 1
assert commands > 0

"""Holds a JSON report against comments such as `// done: cudaFree; input.if-zero: cudaMalloc`.

usage: expected_uses.py PROJECT REPORT
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

project, report = Path(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text())
uses = [
    (str(path.relative_to(project)), number, api.replace("inline_", "inline "), outcome)
    for path in project.rglob("*.*")
    for number, line in enumerate(path.read_text().splitlines(), 1)
    for outcome, apis in re.findall(r"([\w.-]+): ([^;]+)", line.partition("//")[2])
    for api in apis.split()
]
left = Counter((use["file"], use["line"], use["api"], use["cause"]) for use in report["left"])
wanted = Counter(use for use in uses if use[3] != "done")
assert left == wanted, f"not reported: {wanted - left}; not expected: {left - wanted}"
for table, key, field in (("files", "file", 0), ("apis", "api", 2)):
    found = Counter({row[key]: row["found"] for row in report[table]})
    done = Counter({row[key]: row["translated"] for row in report[table]})
    assert found == Counter(use[field] for use in uses), found
    assert +done == Counter(use[field] for use in uses if use[3] == "done"), done
assert report["summary"]["uses"]["left"] == sum(wanted.values())
assert all(entry["remedy"] and entry["file"] for entry in report["left"] + report["diagnostics"])

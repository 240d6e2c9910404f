"""Prints one line of totals from the results that lit wrote with --output."""

import json
import sys
from collections import Counter
from pathlib import Path

codes = Counter(test["code"] for test in json.loads(Path(sys.argv[1]).read_text())["tests"])
passed, skipped = codes["PASS"], codes["UNSUPPORTED"] + codes["SKIPPED"] + codes["EXCLUDED"]
print(f"{passed} passed, {codes.total() - passed - skipped} failed, {skipped} skipped")

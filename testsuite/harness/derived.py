"""Reads the derived texts that kernport writes."""

import json
import re
from pathlib import Path


def stored_text(tree: Path, unit: Path) -> Path:
    return tree / ".kernport/derived" / f"{unit.relative_to(tree)}.derived"


def compiler_input(text: Path, unit: Path) -> list[str]:
    """What takes the unit's place in a command, with no check that the text is current."""
    head = re.findall(r"^//! (\w+) ?(.*)$", text.read_text("latin-1"), re.MULTILINE)
    if ("unchanged", "") in head:
        return [str(unit)]
    files = [unit.parent / rest.split(" ", 1)[1][:-2] for kind, rest in head if kind == "file"]
    names = [f"-DKP_DERIVED_FILE_{i}={json.dumps(str(file))}" for i, file in enumerate(files)]
    return [*names, str(text)]

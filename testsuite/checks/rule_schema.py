"""Holds the built-in rule files against the schema that editors use."""

import json
import sys
from pathlib import Path

import jsonschema

rules = Path(sys.argv[1], "rules")
schema = json.loads((rules / "schema.json").read_text())
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
assert not validator.is_valid({"rules": [{"id": "a", "renmae": {}}]})

files = sorted(file for file in rules.glob("*/*.json") if file.name != "pack.json")
assert files
faults = [
    f"{file}: {'/'.join(map(str, error.absolute_path))}: {error.message}"
    for file in files
    for error in validator.iter_errors(json.loads(file.read_text()))
]
sys.exit("\n".join(faults) or 0)

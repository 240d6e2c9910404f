"""Translates one program in several byte-level spellings. Each output must be the plain
translation in that same spelling."""

import subprocess
import sys
from pathlib import Path

SPELLINGS = {
    "crlf": lambda text: text.replace(b"\n", b"\r\n"),
    "bom": lambda text: b"\xef\xbb\xbf" + text,
    "latin-1": lambda text: text.replace(b"last %d", b"d\xe9j\xe0 %d") + b"// caf\xe9\n",
    "tabs": lambda text: text.replace(b"  ", b"\t"),
    "no-final-newline": lambda text: text.rstrip(b"\n"),
}


def translate(folder, text):
    folder.mkdir(parents=True)
    (folder / "main.cu").write_bytes(text)
    subprocess.run(["kernport", "translate", "main.cu", "-o", "out"], cwd=folder, check=True)
    output = (folder / "out/main.cu").read_bytes()
    patch = subprocess.check_output(["kernport", "diff", "main.cu"], cwd=folder)
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=patch, cwd=folder, check=True)
    assert (folder / "main.cu").read_bytes() == output, f"{folder.name}: the diff differs"
    return output


source, scratch = Path(sys.argv[1]).read_bytes(), Path(sys.argv[2])
scratch.mkdir()
(scratch / ".clang-format").write_text("DisableFormat: true\n")
plain = translate(scratch / "plain", source)
assert b"<<<" not in plain and b"kp::launch" in plain
for name, respell in SPELLINGS.items():
    assert translate(scratch / name, respell(source)) == respell(plain), name
spaced = source.replace(b"<<<", b"<< <").replace(b">>>", b">> >")
assert translate(scratch / "spaced-launch", spaced) == plain

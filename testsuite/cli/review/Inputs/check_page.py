"""Opens page.html in Chromium, and holds it against project/ and its translation in out/."""

import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

page = Path("page.html").read_bytes().decode("utf-8")
probe = (Path(__file__).parent / "probe.js").read_text()
Path("probed.html").write_text(f"{page}<script>{{{probe}}}</script>", "utf-8")
command = [
    "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    f"--user-data-dir={Path('profile').resolve()}",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
    "--dump-dom", Path("probed.html").resolve().as_uri(),
]
browser = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
found = re.search(r"SEEN (%\S+?)\s*<", browser.stdout)
assert found, browser.stderr
seen = json.loads(unquote(found[1]))


def lines(path: Path) -> list[str]:
    text = path.read_bytes().replace(b"caf\xe9", "caf‹E9›".encode()).decode()
    return text.replace("\u202e", "‹U+202E›").replace("\x1b", "‹U+001B›").splitlines()


odd, main = '<b id=injected>&"é dir/a #1.cu', "main.cu"
for name in (odd, main):
    assert seen["texts"][name] == [lines(Path("project", name)), lines(Path("out", name))], name
expected = {
    "title": "project: kernport report",
    "foreign": 0,
    "deadLinks": 0,
    "unlabelled": 0,
    "all": {"files": [odd, main], "hunks": 3, "links": 2},
    "byPath": {"files": [main], "hunks": 1, "links": 1},
    "byAttention": {"files": [odd], "hunks": 1, "links": 1},
    "byRule": {"files": [main], "hunks": 1, "links": 1},
    "afterLink": seen["all"],
    "reasons": 0,
    "folded": [0, 1],
}
for key, value in expected.items():
    assert seen[key] == value, (key, seen[key])
assert seen["card"].split() == "10 uses of CUDA 9 translated 1 left to a person".split()

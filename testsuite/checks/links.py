"""Each link between the project's pages leads to a file, and to a heading in it."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
pages = [*root.glob("*.md"), *(page for folder in ("docs", "runtime", "samples", "testsuite")
                               for page in (root / folder).rglob("*.md"))]


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def anchors(page: Path) -> set[str]:
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


links = [(page, *target) for page in pages for target
         in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", re.sub("`.*?`", "", prose(page)))]
assert len(links) > 100
sys.exit("\n".join(
    f"{page}: no {path}#{anchor}" for page, path, anchor in links
    if not (target := page.parent / path if path else page).exists()
    or (anchor and anchor not in anchors(target))) or 0)

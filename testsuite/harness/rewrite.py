"""%rewrite: checks the translation of a test against its CHECK lines, then builds and runs it.

usage: rewrite.py TEST SCRATCH [--check-prefix=NAME] [--derived] [--no-run] [KERNPORT_OPTIONS]

With --derived the checks are of the derived text.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

LITERAL_OR_COMMENT = re.compile(
    rb"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//[^\n]*|/\*.*?\*/""", re.DOTALL
)


def without_comments(code: bytes) -> bytes:
    """Keeps a check from matching itself. Blank lines go too, so CHECK-NEXT spans comments."""
    lines = LITERAL_OR_COMMENT.sub(lambda found: found[1] or b"", code).splitlines()
    return b"".join(line.rstrip() + b"\n" for line in lines if line.strip())


def main() -> int:
    test, scratch = Path(sys.argv[1]), Path(sys.argv[2])
    checks = [word for word in sys.argv[3:] if word.startswith(("--check-", "--implicit-check-"))]
    options = [word for word in sys.argv[3:] if word not in (*checks, "--no-run", "--derived")]
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        subprocess.run(["kernport", "translate", test, "-o", scratch, *options], check=True)
        name = f"{test.name}.derived" if "--derived" in sys.argv else test.name
        code = without_comments(next(scratch.rglob(name)).read_bytes())
        if "--derived" in sys.argv:
            code = re.sub(rb"(?m)^#line .*\n", b"", code)
        subprocess.run(["FileCheck", test, *checks], input=code, check=True)
        if "--no-run" in sys.argv:
            return 0
        if not re.search(rb"\bmain\s*\(", code):
            (scratch / "empty_main.cpp").write_text("int main() {}\n")
            options.append(str(scratch / "empty_main.cpp"))
        subprocess.run(["kernport", "run", test, *options], check=True)
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""The files that docs/writing-a-door.md shows. As a program, it writes them into a folder."""

import re
import sys
from pathlib import Path

_GUIDE = (Path(__file__).parents[2] / "docs" / "writing-a-door.md").read_text(encoding="utf-8")
# Each is a block of code whose first line is a comment that names it.
GUIDE_FILES = dict(re.findall(r"(?s)```\w+\n# (\S+\.\w+)\n(.*?)```", _GUIDE))

if __name__ == "__main__":
    for name, text in GUIDE_FILES.items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")

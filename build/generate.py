"""Write the files that follow from the source: the list of our doors, and the kit's reference.

    generate.py [--check]

With --check nothing is written, and it exits 1 if either is out of date.
"""

import configparser
import sys
from pathlib import Path

from reference import reference

from doors.games import SHIPPED_LIST, format_list, load_door
from doors.scan import GROUP, describe

ROOT = Path(__file__).resolve().parent.parent


def shipped_list() -> bytes:
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    lines = setup["options.entry_points"][GROUP].strip().splitlines()
    targets = [line.partition("=")[2].strip() for line in lines]
    return format_list(describe(load_door(target), target) for target in targets)


def main() -> int:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    wanted = {SHIPPED_LIST: shipped_list(), ROOT / "docs" / "api.md": reference(ROOT).encode()}
    for path, content in wanted.items():
        if not sys.argv[1:]:
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            sys.exit(f"{path} is out of date. Run build/generate.py.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())

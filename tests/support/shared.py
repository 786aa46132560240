"""What surrounds a test run. Public test data lives beside the checkout, and not in it."""

import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EFFORT = int(os.environ.get("EFFORT", 1))  # `make soak` multiplies every seeded run by this.


def command(module, *arguments):
    return [sys.executable, "-m", module, *map(str, arguments)]


def environment(**changes):
    changes["PYTHONDONTWRITEBYTECODE"] = ""  # Compiling afresh for each door is slow.
    return {**os.environ, "PYTHONPATH": str(ROOT), "LANG": "C.UTF-8", "TERM": "linux", **changes}


def shared_data(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"../shared/data/{name} is absent")
    return path

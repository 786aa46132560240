"""What surrounds a test run. Public test data lives beside the checkout, and not in it."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EFFORT = int(os.environ.get("EFFORT", 1))  # `make soak` multiplies every seeded run by this.


def shared_data(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"../shared/data/{name} is absent")
    return path

import gc
import os
import shutil
import sys

import pytest
from hypothesis import settings

from common.testing import FakeClock
from tests.support.shared import EFFORT

MEMORY = "/dev/shm"
ROOM_NEEDED = 2**30  # bytes

collect_ignore = ["windows"] * (sys.platform != "win32") + ["bundle"] * ("BUNDLE" not in os.environ)

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, max_examples=100 * EFFORT
)
settings.load_profile("repeatable")


def pytest_configure():
    """Syncing to a disk is half the cost of a test that saves. Set TMPDIR to use one anyway."""
    if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK):
        runs_scripts = not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
        if runs_scripts and shutil.disk_usage(MEMORY).free > ROOM_NEEDED:
            os.environ["PYTEST_DEBUG_TEMPROOT"] = MEMORY


def pytest_collection_finish():
    """Or the collector walks through thousands of tests, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_bbs_around(monkeypatch, tmp_path):
    """No test sees the developer's own board, or leaves a file in the checkout."""
    for name in list(os.environ):
        if name.startswith(("DOORS_", "SBBS", "BBSDEV", "LINES", "COLUMNS")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    return folder

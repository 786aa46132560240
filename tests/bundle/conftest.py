"""The bundle, unpacked where a sysop might: read-only, and under a name with a space."""

import os
import shutil
import subprocess

import pytest

from tests.bundle.running import WINDOWS, WINE, output
from tests.support.board import Line


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    place = tmp_path_factory.mktemp("bundle") / "my doors"
    shutil.unpack_archive(os.environ["BUNDLE"], place)
    subprocess.run(["chmod", "-R", "a-w", place], check=True)
    before = set(place.rglob("*"))
    yield next(place.iterdir())
    subprocess.run(["chmod", "-R", "u+w", place], check=True)
    assert set(place.rglob("*")) == before  # Root can write anywhere, so this is the real check.


@pytest.fixture
def program(bundle):
    return lambda name, *words: [*WINE, bundle / (name + ".exe" * WINDOWS), *map(str, words)]


@pytest.fixture
def run(program):
    """Returns what the command printed. It must succeed."""
    return lambda *words: output(program(*words))


@pytest.fixture
def desk(tmp_path):
    """The sysop's own terminal."""
    with Line("pty", tmp_path, encoding="utf-8", rows=25) as line:
        yield line

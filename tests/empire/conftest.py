import io

import pytest

from common import run
from common.testing import FakeClock
from empire.cli import DOOR
from tests.empire.helpers import Club


@pytest.fixture(scope="session")
def started_club(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("started"), FakeClock())
    club.start()
    return club


@pytest.fixture
def club(data, clock, started_club):
    return Club(data, clock, started_club)


@pytest.fixture
def empire(club, capsys, monkeypatch):
    """The command, in the club's folder. It returns the exit code, the output and the errors."""

    def command(*words, typed=""):
        typed = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        code = run(DOOR, [*words, "--data", str(club.folder)], clock=club.clock)
        return code, *capsys.readouterr()

    return command

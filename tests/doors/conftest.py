import pytest

from doors.cli import main
from tests.doors.packages import Site


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # A door may be changed within a second.
    site = Site(tmp_path / "site")
    yield site
    site.forget_imports()


@pytest.fixture
def doors(data, clock):
    return lambda *words: main([*words, "--data", str(data)], clock=clock)

from argparse import Namespace
from contextlib import closing

import pytest

from common import Home
from common.testing import ScriptedLink
from doors.cli import main
from doors.host.host import Host
from doors.host.nodes import Nodes
from doors.host.visitor import Origin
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


@pytest.fixture
def cheap_hashes(monkeypatch):
    """A real one takes a quarter of a second. Real hosts, in their own processes, still pay it."""
    monkeypatch.setattr("doors.host.accounts._COST", 4)


@pytest.fixture
def host(data, clock, cheap_hashes):
    options = Namespace(login_seconds=120, minutes=45, sign_ups_an_hour=3, waiting_per_address=64)
    home = Home(data, "doors", clock, options=options)
    with closing(Host(home, ["no-such-door"], Nodes(range(1, 5)), [])) as host:
        yield host


@pytest.fixture
def log_in(host, clock):
    def attempt(*steps, address="192.0.2.1", **line):
        link = ScriptedLink(steps, clock, **line)
        return host.log_in(link, Origin("telnet", address, 38400)), link

    return attempt

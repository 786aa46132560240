import re
import runpy
import sys

import pytest

from common import run
from common.testing import FakeClock, dial, home_for
from doors.scan import describe
from tests.support.guide import GUIDE_FILES
from tests.support.shared import ROOT


@pytest.fixture
def guide(tmp_path, monkeypatch):
    for name, text in GUIDE_FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("guests", None)


def test_the_test_in_the_guide_passes(guide, data):
    runpy.run_path("test_guests.py")["test_signing"](data)


def test_the_upgrade_in_the_guide_keeps_the_book(guide, data):
    door = runpy.run_path("guests.py")["DOOR"]
    dial(door, data, ["s", "Toledo\r", "q"])
    book = runpy.run_path("version_2.py")["BOOK"]
    [guest] = book.read(home_for(door, data, FakeClock()))
    assert (guest.town, guest.stars) == ("Toledo", 3)


def test_the_nightly_job_in_the_guide_posts_its_bulletin(guide, data):
    door = runpy.run_path("extras.py")["DOOR"]
    dial(door, data, ["s", "Toledo\r", "q"])
    assert run(door, ["--maint", "--data", str(data)]) == 0
    assert "Night Owl, from Toledo" in (data / "GUESTTOP.ASC").read_text()
    assert describe(door, "extras:DOOR").emblem


def test_the_guides_door_joins_in_with_doors_players(guide, data):
    door = runpy.run_path("guest_players.py")["DOOR"]
    for name in ("Al", "Bo", "Cy"):
        dial(door, data, ["s", "Toledo\r", "q"], name=name)
    players = door.players(home_for(door, data, FakeClock()))
    players.rename("AL", "Alan")
    players.remove("bo")
    players.items()[0].do()
    assert list(players.known()) == ["Alan"]


def test_the_database_in_the_guide_works(guide, data):
    wall = runpy.run_path("wall.py")
    home = home_for(runpy.run_path("guests.py")["DOOR"], data, FakeClock())
    assert [wall["post"](home, "Al", "Hi") for _ in range(2)] == [1, 2]


def test_each_file_that_the_walk_through_a_call_names_is_there():
    page = (ROOT / "docs" / "a-call.md").read_text(encoding="utf-8")
    named = re.findall(r"`([\w/]+\.py)`", page)
    assert len(named) > 20
    assert [name for name in named if not (ROOT / "common" / name).exists()] == []


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]

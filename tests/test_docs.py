import re
import runpy
import shlex
import sys
from importlib import import_module

import pytest

from common import run
from common.door.arguments import Parser
from common.testing import FakeClock, dial, home_for
from doors.scan import describe
from doors.tools import TOOLS
from tests.support.guide import GUIDE_FILES
from tests.support.shared import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]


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


def text_of(page):
    return page.read_text(encoding="utf-8")


def links_in(text):
    """Each as its file and its anchor, either of which may be empty. Other sites are left out."""
    return re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", text)


def anchors_in(page):
    without_code = re.sub(r"(?ms)^```.*?^```", "", text_of(page))
    headings = re.findall(r"(?m)^#+ (.*)", without_code.lower())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in PAGES:
        for file, anchor in links_in(text_of(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_every_page_is_in_the_index():
    index = text_of(README).partition("## The manual")[2]
    listed = {ROOT / file for file, _ in links_in(index)}
    assert set(PAGES) - listed == {README}


def test_every_picture_is_on_a_page():
    shown = {page.parent / file for page in PAGES for file, _ in links_in(text_of(page))}
    assert set(ROOT.glob("docs/pictures/*")) - shown == set()


@pytest.mark.parametrize("tool", TOOLS)
def test_each_of_the_sysops_tools_takes_the_manuals_examples(tool):
    command = rf"(?m)^ {{4,}}(?:5 0 \* \* \* )?(?:\S*/)?doors {tool}\b([^>\n]*)"
    examples = [example for page in PAGES for example in re.findall(command, text_of(page))]
    assert examples
    parser = Parser(prog=f"doors {tool}")
    import_module(f"doors.tools.{tool}").add_arguments(parser)
    for example in examples:
        parser.parse_args(shlex.split(example, comments=True))

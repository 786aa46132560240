"""An anonymous game gives away no name until it ends."""

import re

from common import Level
from doors.cli import main
from empire.commands.players import EmpirePlayers
from empire.commands.summary import greeting
from empire.rules.europe import POWERS
from empire.rules.game import Terms
from empire.store import attendance, games, letters, proposals
from tests.empire.helpers import NAMES, credit_everyone, position, set_position
from tests.support.sweeps import sweep

ANONYMOUS = Terms(anonymous=True)
ENTER = ["s0\r"]
# France takes Berlin, and so puts Germany out.
WAR = position(
    "F1905M",
    {"FRANCE": "A BER", "ENGLAND": "F LON"},
    dict(zip(POWERS, ["VIE", "LON", "PAR", "BER", "ROM", "MOS", "CON"], strict=True)),
)
TOURS = [
    ["l", "q", "r", "q", "n", " ", " "],
    [*ENTER, "s", "m", " ", "v", "q", "t"],
    [*ENTER, "l", "r", "b", "b", "q", "w", "s"],
    [*ENTER, "n", " ", " "],
    [*ENTER, "h"],
    [*ENTER, "m"],
]


def names_in(text, but=""):
    """All Hallows' Eve is nobody's name."""
    found = re.findall(r"\w+", re.sub(r"(Hallows'|Christmas|Midsummer's) Eve|An Eve", "", text))
    return [name for name in [*NAMES.values(), "Una"] if name != but and name in found]


def eventful(club, terms=ANONYMOUS):
    club.start(terms=terms)
    set_position(club.home, club.id, WAR)
    letters.send(club.home, club.id, "Eve", "", "Hello.")
    letters.send(club.home, club.id, "Ann", "FRANCE ITALY", "Hello.")
    proposals.propose_draw(club.home, club.id, "Rex")
    proposals.propose_pause(club.home, club.id, "Eve", 2)
    club.night()
    games.resign(club.home, club.id, "Tom")


def labels(items):
    for item in items:
        if not isinstance(item, str):
            yield item.label
            yield from labels(item.items()) if hasattr(item, "items") else ()


@sweep(level=[Level.COLOR, Level.PLAIN], caller=["Fay", "Onlooker"])
def test_no_screen_has_a_name(club, caller, level):
    eventful(club)
    seen = [screen for steps in TOURS for screen in club.call(caller, steps, level=level).screens]
    assert "(anonymous)" in "".join(seen)
    assert names_in("\n".join(seen), but=caller) == []


def test_the_same_tour_finds_every_name_in_an_ordinary_game(club):
    eventful(club, Terms())
    seen = [screen for steps in TOURS for screen in club.call("Onlooker", steps).screens]
    assert set(names_in("\n".join(seen))) >= set(NAMES.values()) - {"Tom"}


def test_nor_has_the_waiting_room(club):
    club.gather(POWERS[:3], ANONYMOUS)
    link = club.call("Gus", ["l", *ENTER, "y"])
    assert names_in("\n".join(link.screens), but="Gus") == []
    assert link.screens[-1].count("(anonymous)") == 3


def test_nor_have_the_files_the_log_and_the_sysops_tools(club, data, clock, capsys):
    eventful(club)
    club.call("Una", [*ENTER, "t", "t"])
    club.call("Ivo", [*ENTER, "x", "y"])
    assert main(["maint", "--data", str(data)], clock=clock) == 0
    assert main(["scores", "--json", "--data", str(data)], clock=clock) == 0
    published = [path for path in data.iterdir() if path.suffix in (".ASC", ".ANS", ".HTM")]
    texts = [path.read_text(encoding="cp437") for path in published]
    assert "Berlin" in "".join(texts)
    log = (data / "EMPIRE.LOG").read_text(encoding="utf-8").splitlines()
    assert not [line for line in log if "resigned" in line or "took over" in line]
    texts += [line for line in log if "game 0" in line]
    texts += [capsys.readouterr().out, *greeting(club.home, "Fay").notes]
    texts += labels(EmpirePlayers(club.home).items())
    assert "Anonymous player 1" in texts
    assert names_in("\n".join(texts)) == []


def test_points_and_missed_seasons_wait_for_the_end(club):
    club.gather(POWERS, Terms())
    open_game = club.game
    credit_everyone(club.home, 10)
    eventful(club)
    assert club.scores == dict.fromkeys(NAMES.values(), 10)
    before = attendance.of_members(club.home, open_game)["Gus"]
    club.vote_to_end()
    assert club.scores == {
        "Gus": 7,
        "Tom": 7,
        "Fay": 12,
        "Ann": 11,
        "Eve": 11,
        "Ivo": 11,
        "Rex": 11,
    }
    assert attendance.of_members(club.home, open_game)["Gus"].missed == before.missed + 1


def test_the_end_brings_out_the_names(club):
    eventful(club)
    club.vote_to_end()
    screen = club.call("Onlooker", ENTER).screens[-1]
    assert names_in(screen) == ["Ann", "Eve", "Fay", "Gus", "Ivo", "Rex"]

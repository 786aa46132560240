"""Callers from two boards and a browser, in one game of Empire."""

from datetime import timedelta

import pytest

from common import Clock
from common.testing import home_for
from empire.cli import DOOR
from empire.store import games
from empire.store.transaction import in_transaction
from tests.doors.hosting import converse, hosting, port_for
from tests.doors.rlogin import add_board, rlogin_caller
from tests.web.browser import browsing

pytestmark = pytest.mark.slow

MOVES = {
    "AUSTRIA": ("bud-ser", "SER"), "ENGLAND": ("lvp-yor", "YOR"), "FRANCE": ("mar-spa", "SPA"),
    "GERMANY": ("kie-den", "DEN"), "ITALY": ("rom-apu", "APU"), "RUSSIA": ("mos-ukr", "UKR"),
    "TURKEY": ("con-bul", "BUL"),
}  # fmt: skip


@in_transaction
def let_midnight_come(transaction, game_id):
    game = transaction.game(game_id)
    transaction.save(game, game._replace(deadline=game.deadline - timedelta(days=1)))


def test_they_join_give_their_orders_and_the_season_is_judged(tmp_path, browser):
    zone = f"Etc/GMT{Clock().now().hour - 12:+}"  # It is noon there, so no day ends meanwhile.
    (tmp_path / "DOORS.CFG").write_text(f"time_zone = {zone}")
    (tmp_path / "EMPIRE.CFG").write_text("judge_early = ON\nhard_computers = OFF")
    home = home_for(DOOR, tmp_path, Clock())
    secrets = {tag: add_board(tmp_path, tag) for tag in ("ABC", "XYZ")}
    with (
        hosting(tmp_path, "--rlogin", 0, "--web", 0, "--door", "empire") as host,
        rlogin_caller(tmp_path, port_for(host, "rlogin"), secrets["ABC"], "[ABC]Al") as first,
        rlogin_caller(tmp_path, port_for(host, "rlogin"), secrets["XYZ"], "[XYZ]Al") as second,
        browsing(browser, port_for(host, "the web")) as third,
    ):
        callers = {"[ABC]Al": first, "[XYZ]Al": second, "Al": third}
        converse(third, ("Your name", "Al\r"), ("new here", "y"), ("New password", "hoot hoot\r"),
                 ("Once more", "hoot hoot\r"))  # fmt: skip
        converse(first, ("Press any key", " "), ("ank Players", "b"), ("You have begun", ""))
        for caller in (second, third):
            converse(caller, ("Press any key", " "), ("ank Players", "s"), ("Game number", "0\r"))
            converse(caller, ("Join this game", "y"), ("You have joined", ""))
        third.expect(r"(?s)\[ABC\]Al.*\[XYZ\]Al")
        for caller in callers.values():
            converse(caller, ("please", "c"), (r"Agree\?", "y"), ("You have agreed", "q"))
            caller.expect("ank Players")
        game_id = games.numbered(home, 0).id
        let_midnight_come(home, game_id)
        for name, caller in callers.items():
            converse(caller, ("ank Players", "s"), ("Game number", "0\r"), ("nter moves", "e"))
            order, _ = MOVES[games.find(home, game_id).member(name).power]
            converse(caller, ("Number or order", f"{order}\r"), ("Saved: ", "\r"))
            converse(caller, ("I am ready", "d"), ("Go ahead anyway", "y"))
            caller.expect("You are ready|News of Spring 1901")
        third.expect("News of Spring 1901")
    game = games.find(home, game_id)
    assert str(game.position.season) == "Fall 1901"
    assert {member.name for member in game.people} == set(callers)
    for member in game.people:
        assert game.position.units[MOVES[member.power][1]].power == member.power

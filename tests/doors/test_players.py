import io
import itertools
import json
import shutil
from contextlib import suppress

import pytest

from common import Home
from common.data import disk
from common.data.players.roster import ROSTER
from common.testing import dial, home_for
from doors.cli import main
from doors.host import accounts
from doors.menu import MENU
from empire.store import games, letters
from mcrace.cli import DOOR as MCRACE
from mcrace.store.garage import Garage
from tests.doors.board import all_play, play_everything
from tests.empire.helpers import Club
from tests.mcrace.support import WIN, driver_named, saved, seat
from tests.proof.every_door import every_door, old_board
from tests.proof.keep_release import CROWD
from tests.support.games import GAMES
from tests.support.shared import EFFORT
from tick import store
from tick.cli import DOOR as TICK


@pytest.fixture
def club(data, clock):
    return play_everything(data, clock)


@pytest.fixture
def players(doors, capsys):
    """Returns the exit code, and what was printed."""

    def run(*words):
        capsys.readouterr()
        code = doors("players", *words)
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def listed(doors, capsys):
    def read():
        capsys.readouterr()
        assert doors("players", "--json") == 0
        return {each["name"]: each for each in json.loads(capsys.readouterr().out)}

    return read


@pytest.fixture
def player(data, clock):
    """The name that an account gets in Tick."""

    def call(name, user_id):
        names = []
        door = TICK._replace(play=lambda call, home: names.append(call.name))
        dial(door, data, [], name=name, clock=clock, arguments=["--user-id", user_id])
        return names[0]

    return call


def as_text(play):
    return repr(play).lower()


def test_the_list(club, players, listed):
    assert listed()["Fay"]["games"] == [game.name for game in GAMES]
    assert (listed()["Gus"]["games"], listed()["Gus"]["banned"]) == (["empire"], False)
    assert "Fay     2031-03-16   tick, mcrace, hallow, empire" in players()[1]


def test_an_old_folders_players_are_listed_and_can_be_banned(data, clock, players, listed, doors):
    old_board(data)
    assert set(CROWD) <= set(listed())
    code, said = players("ban", CROWD[0].upper())
    assert (code, dial(TICK, data, [], name=CROWD[0], clock=clock).code) == (0, 6)
    assert doors("restore", said.split()[-1]) == 0
    assert not listed()[CROWD[0]]["banned"]


def test_in_the_wrong_folder_nothing_is_made(data, players):
    assert players("--json") == (0, "[]\n")
    assert players("ban", "Al")[0] == players("forget-ids")[0] == 2
    assert list(data.iterdir()) == []


def test_a_rename_takes_everything_along_and_can_be_undone(
    club, data, clock, players, doors, listed
):
    accounts.set_password(home_for(MENU, data, clock), "Fay", "hoot hoot", new=True)
    before = all_play(data, clock)
    code, said = players("rename", "fay", "Zoë")
    assert code == 0
    assert as_text(all_play(data, clock)) == as_text(before).replace("fay", "zoë")
    assert accounts.find(home_for(MENU, data, clock), "zoë").admits("hoot hoot")
    assert "Fay" not in listed()
    assert all(b"Fay" not in path.read_bytes() for path in data.glob("*TOP.A*"))
    assert "renamed Fay to Zoë" in (data / "DOORS.LOG").read_text("utf-8")
    assert doors("restore", said.split()[-1]) == 0
    assert all_play(data, clock) == before
    assert "Zoë" not in listed()


@pytest.mark.parametrize(("answer", "code"), [("no\n", 0), ("", 2), ("\n", 0)])
@pytest.mark.parametrize("words", [["rename", "Fay", "eve"], ["remove", "Eve"]])
def test_it_asks_before_it_drops_records(
    club, data, clock, players, monkeypatch, answer, code, words
):
    before = all_play(data, clock)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    result, said = players(*words)
    assert (result, "Type YES" in said, all_play(data, clock)) == (code, True, before)


def test_renaming_onto_the_newcomer_gives_their_account_the_old_games(
    club, data, clock, players, monkeypatch
):
    def plays_left(name, user_id):
        call = dial(TICK, data, [" "], name=name, clock=clock, arguments=["--user-id", user_id])
        return call.screens[1]

    plays_left("Fay", "old")
    dial(TICK, data, [" ", "p"], name="Faye", clock=clock, arguments=["--user-id", "new"])
    store.charge_play(home_for(TICK, data, clock), "Faye")
    seat(data, clock, "Faye", cash=1)
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\r\n"))
    assert players("rename", "Fay", "Faye")[0] == 0
    assert [(each.name, each.cash) for each in saved(data, clock).drivers][1:] == [
        ("Faye", 20_000),
        ("Eve", 35_000),
    ]
    assert store.plays_left(home_for(TICK, data, clock), "Faye") == 2
    assert "(2)" not in plays_left("Faye", "new")
    assert club.game.ruler("FRANCE").name == "Faye"


def test_a_change_of_case_drops_nothing(club, data, clock, players):
    before = as_text(all_play(data, clock))
    assert players("rename", "fay", "FAY")[0] == 0
    assert (as_text(all_play(data, clock)), driver_named(data, clock, "FAY").cash) == (
        before,
        20_000,
    )


@pytest.mark.parametrize("new", ["", " \x1b ", "x" * 65])
def test_a_name_that_cannot_be_is_refused(club, players, new):
    code, said = players("rename", "Fay", new)
    assert (code, "1 to 64 characters" in said) == (2, True)


def test_an_unknown_name_gets_the_nearest(club, players):
    code, said = players("ban", "Faye")
    assert (code, "The nearest: Fay" in said) == (2, True)


def test_a_removed_player_leaves_a_vacant_power_and_no_trace(club, data, clock, players, listed):
    assert players("remove", "Fay", "--yes")[0] == 0
    assert "fay" not in as_text(all_play(data, clock))
    assert "Fay" not in listed()
    assert club.game.is_vacant("FRANCE")
    games.take_over(club.home, club.id, "Fay", "FRANCE")
    assert letters.readable(club.home, club.id, "Fay") == []
    assert len(letters.readable(club.home, club.id, "Eve")) == 2
    assert club.night()[0] == "game 0: judged Spring 1901"


def test_removing_a_driver_leaves_other_challenges_with_their_own_drivers(
    club, data, clock, players
):
    garage = seat(data, clock, "Eve")
    seat(data, clock, "Gus")
    running = garage.enter_challenge("Gus")
    others = {key: rows for key, rows in all_play(data, clock).items() if key != "month"}
    assert players("--yes", "remove", "Ann", "--only", "MCRACE")[0] == 0
    assert garage.finish(running, WIN)[1]
    tournament = saved(data, clock)
    assert [[news.who for news in tournament.news_for(number)] for number in range(3)] == [
        ["Eve"],
        [],
        ["Eve"],
    ]
    assert others.items() <= all_play(data, clock).items()


def test_a_game_that_loses_its_quorum_waits_again(data, clock, players):
    club = Club(data, clock)
    club.gather(["AUSTRIA", "ENGLAND", "FRANCE", "RUSSIA", "TURKEY"])
    assert players("remove", "Ann", "--yes")[0] == 0
    club.night()
    assert (club.game.stage, len(club.game.members)) == ("open", 4)


@every_door
def test_a_banned_caller_is_told_politely_until_the_ban_is_lifted(
    club, data, clock, players, guide
):
    before = all_play(data, clock)
    assert players("ban", "Fay")[0] == 0
    call = dial(guide.door, data, [" ", "p"], name="FAY", clock=clock)
    assert (call.code, "closed to you" in call.terminal.text) == (6, True)
    assert all_play(data, clock) == before
    assert players("unban", "Fay")[0] == 0
    assert dial(guide.door, data, [], name="Fay", clock=clock).code == 3


def test_a_ban_outlasts_a_removal(club, players, listed):
    assert players("ban", "Fay")[0] == players("remove", "Fay", "--yes")[0] == 0
    assert (listed()["Fay"]["banned"], listed()["Fay"]["games"]) == (True, [])


def test_swapping_and_forgetting_ids(club, players, player):
    assert [player("Fay", "impostor"), player("Fay", "owner")] == ["Fay", "Fay (2)"]
    assert players("swap", "Fay", "Eve")[0] == 2
    assert players("swap", "fay (2)", "Fay")[0] == 0
    assert [player("Fay", "impostor"), player("Fay", "owner")] == ["Fay (2)", "Fay"]
    assert players("forget-ids")[0] == 0
    assert [player("Fay", user_id) for user_id in "123"] == ["Fay", "Fay (2)", "Fay (3)"]


@pytest.mark.parametrize(
    ("words", "winner"),
    [(["rename", "Fay", "Zoe"], "Zoe"), (["ban", "Fay"], "Fay"), (["remove", "Fay"], None)],
)
def test_a_change_in_mid_race_keeps_the_result_and_leaves_no_ghost(
    club, data, clock, players, words, winner
):
    def play(call, home):
        garage = Garage(home, call.name, call.chance)
        ticket = garage.enter_race(["Rival"])
        assert players(*words, "--yes")[0] == 0
        garage.finish(ticket, WIN)
        garage.check_in()

    call = dial(MCRACE._replace(play=play), data, [], name="Fay", clock=clock)
    assert (call.code, "Please call again" in call.terminal.text) == (6, True)
    cash = {driver.name: driver.cash for driver in saved(data, clock).drivers}
    assert cash == {"Ann": 10_000, "Eve": 35_000} | ({winner: 25_000} if winner else {})


def test_other_callers_play_on(club, data, clock, players):
    steps = [" ", lambda link: players("remove", "Fay", "--yes") and "s", " ", "q"]
    assert dial(TICK, data, steps, name="Ann", clock=clock).code == 0


class Killed(BaseException):
    pass


NEXT_RUNS = ["players", "maint", "calls"]


@pytest.mark.slow
@pytest.mark.parametrize("next_run", NEXT_RUNS)
def test_a_kill_at_any_point_is_finished_by_the_next_run(
    club, data, clock, tmp_path, monkeypatch, next_run
):
    """The three kinds of run share the points between them. In a long run each takes all."""

    def rename(folder):
        return main(
            ["players", "rename", "Fay", "Eve", "--yes", "--data", str(folder)], clock=clock
        )

    def die_at(step, renames, real=disk.rename):
        def dying(*paths):
            if next(renames) == step:
                raise Killed
            real(*paths)

        return dying

    def carry_on(folder):
        if next_run == "calls":
            for game in GAMES:
                dial(game.load()._replace(play=lambda call, home: None), folder, [], clock=clock)
        else:
            assert main([next_run, "--data", str(folder)], clock=clock) == 0
        return all_play(folder, clock), [
            each.name for each in ROSTER.everyone(Home(folder, "doors", clock))
        ]

    untouched = carry_on(shutil.copytree(data, tmp_path / "untouched"))
    whole = shutil.copytree(data, tmp_path / "whole")
    assert rename(whole) == 0
    finished = carry_on(whole)
    outcomes = []
    stride = 1 if EFFORT > 1 else len(NEXT_RUNS)
    for step in itertools.count(NEXT_RUNS.index(next_run) % stride, stride):
        folder = shutil.copytree(data, tmp_path / str(step))
        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(disk, "rename", die_at(step, itertools.count()))
            rename(folder)
            break
        outcomes.append([untouched, finished].index(carry_on(folder)))
    assert outcomes == sorted(outcomes)
    assert outcomes.count(1) * stride > 20


def test_a_door_that_does_not_join_in_is_named(club, data, clock, site, doors, players, listed):
    site.install("guests")
    doors("games", "--scan")
    dial(MENU, data, ["8", " "], name="Fay", clock=clock)
    assert "guests" in listed()["Fay"]["games"]
    code, said = players("rename", "Fay", "Zoe")
    assert (code, "guests is left out" in said) == (0, True)
    assert players("remove", "Zoe", "--only", "guests", "--yes")[0] == 2


def test_nothing_is_changed_while_a_game_cannot_be_read(club, data, clock, players):
    (data / "TICK.HIG").write_bytes(b"someone else's file")
    code, said = players("rename", "Fay", "Zoe")
    assert (code, "nothing was changed" in said) == (2, True)
    assert driver_named(data, clock, "Fay")
    assert players("remove", "Fay", "--only", "mcrace", "--yes")[0] == 0


def test_a_doors_fault_holds_up_only_that_door(club, data, clock, players, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tick.commands.players.TickPlayers.rename", lambda *_: 1 / 0)
        code, said = players("rename", "Fay", "Zoe")
    assert (code, "tick is not done yet" in said) == (2, True)
    assert driver_named(data, clock, "Zoe")
    assert players()[0] == 0
    assert "fay" not in as_text(all_play(data, clock))


def test_an_undo_costs_nobody_what_the_change_did_not_touch(
    club, data, clock, players, doors, player
):
    undo = players("ban", "Gus")[1].split()[-1]
    assert [player("Al", "1"), player("Al", "2"), player("Ann", "3")] == ["Al", "Al (2)", "Ann"]
    accounts.set_password(home_for(MENU, data, clock), "Bo", "hoot hoot", new=True)
    (data / "DOORS.CFG").write_text("sysop_level = 99")
    assert doors("restore", undo) == 0
    assert [player("Al (2)", "9"), player("Al", "2"), player("Ann", "8")] == [
        "Al (2) (2)",
        "Al (2)",
        "Ann (2)",
    ]
    assert player("Gus", "4") == "Gus"
    assert (data / "DOORS.CFG").read_text() == "sysop_level = 99"
    assert accounts.find(home_for(MENU, data, clock), "Bo")


def test_undoing_a_rename_ends_the_call_of_the_new_name(club, data, clock, players, doors):
    undo = players("rename", "Fay", "Zoe")[1].split()[-1]
    steps = [" ", lambda link: doors("restore", undo) or "p"]
    assert dial(TICK, data, steps, name="Zoe", clock=clock).code == 6
    assert "zoe" not in as_text(all_play(data, clock))


@pytest.mark.parametrize("comes_as", ["rob", "bob"])
def test_a_rename_onto_another_ids_name_goes_to_whichever_calls(players, player, comes_as):
    player("Bob", "bob")
    player("Rob", "rob")
    assert players("rename", "Rob", "Bob", "--yes")[0] == 0
    assert player("Bob", comes_as) == "Bob"


def test_a_marked_name_can_be_changed_with_or_without_the_bbs(players, player):
    assert [player("Al", "1"), player("Al", "2")] == ["Al", "Al (2)"]
    assert players("rename", "Al (2)", "Al Jr")[0] == 0
    assert [player("Al", "2"), player("Al Jr", "3"), player("Al Jr", "2")] == [
        "Al Jr",
        "Al Jr (2)",
        "Al Jr",
    ]


def test_a_bbss_account_gets_no_password_at_the_host(player, doors, capsys):
    player("Al", "7")
    assert doors("host", "--reset-password", "Al") == 2
    assert "account on a BBS" in capsys.readouterr().err

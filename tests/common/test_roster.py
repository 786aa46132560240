"""Which player a caller is, from real drop files."""

import json

import pytest

from common import Door, Home, Level, SetupError
from common.call.terms import Terms
from common.door.admission import admit
from common.door.plan import make_plan
from common.testing import ScriptedLink, dial, home_for
from common.testing.calls import record_call
from doors.cli import main
from tests.proof.every_door import old_board
from tests.proof.keep_release import CROWD
from tests.support.dropfiles import bbsdev, door32, dorinfo
from tick import store
from tick.cli import DOOR as TICK


@pytest.fixture
def calls(data, clock, tmp_path):
    """Returns the player that a caller with this drop file and these flags becomes."""

    def call(path, *flags):
        home = home_for(TICK, data, clock, [str(path), *flags])
        terms = Terms(make_plan(home, {}).caller, Level.PLAIN, "ascii", None, None, False)
        names = []

        def play(call):
            admit(TICK, call, home)
            names.append(call.name)

        record_call(play, terms, ScriptedLink([], clock))
        return names[0]

    return call


@pytest.fixture
def account(tmp_path, calls):
    return lambda name, number, *flags: calls(door32(tmp_path, name=name, number=number), *flags)


BY_FILE = ("--user-id", "file")
GOLDEN = (
    "Porchlight's roster, version 1\n"
    "René X\trené x\trené  x\t5\tu5\t\t2031-03-14\t\t\t2031-03-14 tick\n"
    "db6a28a4\n"
)


def test_a_name_is_the_player_whatever_its_case_or_number(account):
    assert [account(*each) for each in [("Al", 5), ("AL", 4), ("al", 0)]] == ["Al", "AL", "al"]


def test_a_number_alone_is_never_the_player(account):
    assert [account("Al", 5, *BY_FILE), account("Bo", 5, *BY_FILE)] == ["Al", "Bo"]


def test_two_spellings_with_two_numbers_are_two_players_even_after_a_pack(account):
    assert account("Dark Knight", 5) == "Dark Knight"
    assert account("Dark  Knight", 9) == "Dark Knight (2)"
    assert account("dark  knight", 5) == "Dark Knight (2)"
    assert account("Dark Knight", 4) == "Dark Knight"


def test_a_new_spelling_with_the_same_number_is_the_same_player(account):
    assert account("Dark Knight", 5) == account("Dark  Knight", 5)


def test_two_ids_are_two_players_and_the_mark_cannot_be_typed(account):
    assert account("ZeroCool", 5, *BY_FILE) == "ZeroCool"
    assert account("ZeroCool", 9, *BY_FILE) == "ZeroCool (2)"
    assert account("ZeroCool (2)", 9) == "ZeroCool (2) (2)"
    assert account("ZeroCool", 12, "--user-id", "9") == "ZeroCool (2)"
    assert account("ZeroCool", 5) == "ZeroCool"  # from an entry that lacks the flag


def test_the_longest_name_can_be_marked(account):
    first, second = (account("x" * 64, number, *BY_FILE) for number in (1, 2))
    assert (first, second) == ("x" * 64, "x" * 60 + " (2)")


def test_only_a_stable_key_carries_a_player_through_a_rename(calls, tmp_path):
    assert calls(bbsdev(tmp_path, _4="Al", _5="k-1")) == "Al"
    assert calls(bbsdev(tmp_path, _4="Alan", _5="k-1")) == "Al"
    assert calls(bbsdev(tmp_path, _4="Al", _5="K-1")) == "Al (2)"
    assert calls(bbsdev(tmp_path, _4="Alan", _5="k-1"), "--name", "Bo") == "Bo"


def test_an_id_is_only_text(account, data, clock):
    ids = ["a\tb", "a\nb", "a b", "x" * 5000, "x" * 5001]
    names = [account("Al", 1, "--user-id", each) for each in ids]
    assert len(set(names)) == len(ids)
    assert [account("Al", 1, "--user-id", each) for each in ids] == names


@pytest.mark.parametrize("unfilled", ["", "%#", "{userId}"])
def test_a_macro_that_was_not_filled_in_is_no_id(account, unfilled):
    assert account("Al", 1, "--user-id", unfilled) == account("Al", 1, "--user-id", "1")


def test_a_file_with_no_number_cannot_give_an_id(calls, tmp_path):
    with pytest.raises(SetupError, match=r"DORINFO1\.DEF has no user number"):
        calls(dorinfo(tmp_path), *BY_FILE)


def test_an_old_folders_players_keep_everything(data, clock):
    old_board(data)
    for name in CROWD:
        call = dial(TICK, data, [" "], name=name, clock=clock, arguments=["--user-id", name])
        assert "2 plays" in call.screens[1] or "2 games" in call.screens[1]


def test_a_mark_avoids_a_player_from_before_the_roster(account, data, clock):
    store.record_win(Home(data, "tick", clock), "Al (2)", 1500)
    assert [account("Al", number, *BY_FILE) for number in (1, 2)] == ["Al", "Al (3)"]
    assert account("Al (2)", 3, *BY_FILE) == "Al (2)"


@pytest.mark.parametrize("harm", ["delete", "empty", "flip"])
def test_a_lost_roster_comes_back_from_its_copy(account, data, harm):
    account("Al", 1, *BY_FILE)
    path = data / "DOORS.WHO"
    if harm == "delete":
        path.unlink()
    else:
        path.write_bytes(path.read_bytes().replace(b"\t1\t", b"\t2\t") if harm == "flip" else b"")
    assert account("Al", 2, *BY_FILE) == "Al (2)"
    assert "restored" in (data / "DOORS.LOG").read_text()


def test_the_rosters_bytes(account, data):
    account("René  X", 5, "--user-id", "u5")
    assert (data / "DOORS.WHO").read_bytes().decode() == GOLDEN


def test_check_says_whose_games_a_caller_would_get_and_changes_nothing(
    account, data, clock, tmp_path, capsys
):
    def check(number):
        drop = str(door32(tmp_path, name="Al", number=number))
        before = {path: path.read_bytes() for path in data.iterdir()}
        assert main(["check", drop, *BY_FILE, "--json", "--data", str(data)], clock=clock) == 0
        assert {path: path.read_bytes() for path in data.iterdir()} == before
        return json.loads(capsys.readouterr().out)

    account("Al", 1, *BY_FILE)
    found = check(2)
    assert (found["name"], found["user_number"], found["player"]) == ("Al", 2, "Al (2)")
    assert not found["warnings"]
    account("Al", 2, *BY_FILE)
    assert "plays as Al (2)" in (data / "DOORS.LOG").read_text()
    found = check(1)
    assert found["player"] == "Al"
    assert "A second account calls as Al" in found["warnings"][0]


def test_a_door_that_had_the_flag_first_keeps_it(data, clock):
    def play(call, home):
        assert (home.options.user_id, call.name) == ("file", "Night Owl")
        call.key()

    door = Door("old", "Old", play, add_arguments=lambda parser: parser.add_argument("--user-id"))
    assert dial(door, data, [" "], arguments=BY_FILE).code == 0


def test_forgetting_ids_keeps_two_spellings_apart(account, data, clock):
    assert [account("Al B", 1), account("Al  B", 2)] == ["Al B", "Al B (2)"]
    assert main(["players", "forget-ids", "--data", str(data)], clock=clock) == 0
    assert [account("Al  B", 8), account("Al B", 9)] == ["Al B (2)", "Al B"]

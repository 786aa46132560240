"""`doors boards`, how a board proves itself, and the boards' ranking."""

import hashlib
import json
import re
import struct
import sys
import zlib

import pytest

from common import Home, Level, Standings
from common.data.players.identity import Account, Player
from common.testing import dial, home_for
from doors.boards.header import Header, Refusal, Terminal
from doors.boards.ranking import rank_boards
from doors.boards.vouching import visitor_for
from doors.cli import main
from doors.menu import MENU
from tests.support.dropfiles import door32
from tick import store
from tick.cli import DOOR as TICK

THERE = "192.0.2.7"
ELSEWHERE = "192.0.2.8"


@pytest.fixture
def printed(doors, capsys):
    def run(*words, code=0):
        capsys.readouterr()
        assert doors(*words) == code
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def add(printed):
    return lambda *words: json.loads(printed("boards", "add", *words, "--json"))["secret"]


@pytest.fixture
def vouch(data, clock):
    def call(secret, tag, address=THERE, *, is_reversed=False, **terminal):
        header = Header(secret.encode(), tag, b"Al", Terminal(**terminal), is_reversed)
        try:
            return visitor_for(header, address, Home(data, "doors", clock), 45)
        except Refusal as refusal:
            return refusal.for_sysop

    return call


def test_a_secret_serves_its_own_tag_from_anywhere_in_any_case(add, vouch):
    ours, theirs = add("abc"), add("[XYZ]")
    assert re.fullmatch("[a-z2-9]{16}", ours)
    assert vouch(ours, "ABC") == vouch(ours.upper(), "ABC", ELSEWHERE)
    assert (vouch(ours, "ABC").name, vouch(ours, "ABC").user_id) == ("[ABC]Al", "board:ABC")
    assert vouch(theirs, "ABC") == "XYZ's secret came with the tag ABC"
    assert vouch(ours, "NEW") == "there is no board NEW"
    assert vouch(ours, "") == "the name has no [TAG]"
    for wrong in ("", ours[:-1], ours + "a"):
        assert vouch(wrong, "ABC", "127.0.0.1") == "that is not ABC's secret"


def test_an_address_stands_in_for_its_own_boards_secret(add, vouch):
    ours, theirs = add("ABC", "--from", THERE), add("XYZ")
    assert vouch("Al", "ABC").name == vouch(ours, "ABC", ELSEWHERE).name == "[ABC]Al"
    assert f"only {THERE} needs none" in vouch("Al", "ABC", ELSEWHERE)
    assert vouch("Al", "XYZ") == "that is not XYZ's secret"
    assert "XYZ's secret came" in vouch(theirs, "ABC")
    assert "not ABC's secret" in vouch("Real Name", "ABC", is_reversed=True)


def test_a_board_picks_only_an_enabled_door_and_no_more_time_than_the_hosts(add, vouch, doors):
    secret = add("ABC")
    assert vouch(secret, "ABC", door="tick").command[-1].removesuffix(".exe").endswith("tick")
    assert vouch(secret, "ABC", minutes=999).flags == ["--minutes", "45"]
    assert doors("games", "--disable", "tick") == 0
    assert "not enabled" in vouch(secret, "ABC", door="tick")


def test_a_secret_changes_only_when_that_is_asked_for(add, vouch, printed):
    old = add("ABC", "--from", THERE)
    assert "--replace" in printed("boards", "add", "abc", code=2)
    assert vouch(old, "ABC", ELSEWHERE).name == "[ABC]Al"
    new = add("ABC", "--replace")
    assert vouch(old, "ABC") == "that is not ABC's secret"
    assert vouch(new, "ABC").user_id == "board:ABC"
    printed("boards", "remove", "abc")
    assert vouch(new, "ABC") == "there is no board ABC"


@pytest.mark.parametrize(
    "words, why",
    [
        (["add", "A B"], "can't be a tag"),
        (["add", "ÄBC"], "can't be a tag"),
        (["add", "ABCDEFG"], "can't be a tag"),
        (["add", "NEW", "--from", "example.org"], "is not an address"),
        (["add", "NEW", "--from", "0.0.0.0/0"], "no wider than /24"),
        (["add", "NEW", "--from", "192.0.2.0/24"], "could speak for the other"),
        (["add", "NEW", "--replace"], "there is no board NEW"),
        (["remove", "NEW"], "there is no board NEW"),
    ],
)
def test_a_mistake_changes_nothing(add, printed, words, why):
    add("ABC", "--from", THERE)
    add("SIX", "--from", "2001:db8::/64")
    before = printed("boards", "list")
    assert why in printed("boards", *words, code=2)
    assert printed("boards", "list") == before


def test_the_entries_and_the_list(printed):
    said = printed("boards", "add", "ABC")
    secret = re.search(r"secret is (\w+)", said)[1]
    assert f"?rlogin HOST:PORT -c {secret} -s [ABC] -s %a" in said
    assert f"/user=[ABC]@USER@ /pass={secret}" in said
    assert f"DOORS_SECRET={secret}" in said
    trusted = printed("boards", "add", "XYZ", "--from", THERE)
    for text, module in ((said, "abracadabra"), (trusted, "goldmine")):
        entry = re.search(r"porchlight: (.*}})\n", text, re.DOTALL)[1].replace(": PORT", ": 1")
        assert json.loads(entry)["module"] == module
    assert json.loads(printed("boards", "list", "--json")) == [
        {"tag": "ABC", "from": None, "added": "2031-03-14", "players": 0},
        {"tag": "XYZ", "from": THERE, "added": "2031-03-14", "players": 0},
    ]


def test_the_file_is_private_checked_and_backed_up(add, vouch, printed, data, tmp_path):
    secret = add("ABC")
    printed("maint")
    files = [path for path in data.rglob("*") if path.is_file()]
    assert not any(secret.encode() in path.read_bytes() for path in files)
    if sys.platform != "win32":
        modes = [path.stat().st_mode & 0o777 for path in files if re.match("DOORS.BR", path.name)]
        assert modes == [0o600] * 3
    printed("boards", "remove", "ABC")
    printed("restore", "2031-03-14")
    assert vouch(secret, "ABC").name == "[ABC]Al"
    (data / "DOORS.BRD").write_bytes(b"")
    assert "DOORS.BRD is damaged" in printed("check", str(door32(tmp_path)))


@pytest.mark.parametrize("word", ["boards", "relay"])
def test_a_drop_files_folder_may_still_have_a_tools_name(tmp_path, monkeypatch, capsys, word):
    door32(tmp_path / word)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main([word, "--help"])
    assert "on one menu" in capsys.readouterr().out


def test_the_rule():
    ids = {"[A]x": "board:A", "[A]y": "board:A", "[B]x": "board:B", "[C]x": "board:C", "[A]z": ""}
    players = [Player(name, Account(name.lower(), user_id=ids[name])) for name in ids]

    def placed(*pairs):
        return Standings("", "", [{"place": place, "name": name} for place, name in pairs])

    lists = [
        placed((1, "[A]X"), (2, "[A]x"), (3, "[A]z"), (10, "[A]y"), (11, "[C]x")),
        placed((1, "[B]x"), (8, "Old Timer")),
        Standings("", "", [{"name": "[C]x"}]),
    ]
    assert rank_boards(lists, players) == [
        (1, None, 11, 1),
        (1, "A", 11, 2),
        (3, "B", 10, 1),
        (4, "C", 0, 1),
    ]


@pytest.fixture
def rivals(data, clock):
    """Tick has two lists: the top ten, and the month."""
    for name, user_id, won in [("Al", "1", 1100), ("[ABC]Al", "board:ABC", 1200)]:
        dial(TICK, data, [" "], name=name, clock=clock, arguments=["--user-id", user_id])
        store.record_win(home_for(TICK, data, clock), name, won)


def test_scores_ranks_the_boards(rivals, printed):
    assert re.search(r"\n1 +\[ABC\] +20 +1\n2 +Home board +18 +1\n", printed("scores"))
    assert json.loads(printed("scores", "--json"))["boards"] == [
        {"place": 1, "tag": "ABC", "points": 20, "players": 1},
        {"place": 2, "tag": None, "points": 18, "players": 1},
    ]


@pytest.mark.parametrize("level", Level)
def test_callers_see_the_ranking_on_the_menu(rivals, data, clock, level):
    call = dial(MENU, data, ["b", "q", "q"], name="Al", clock=clock, level=level)
    assert "oards" in call.screens[0]
    assert re.search(r"1 +\[ABC\] +1 +20.*\n *> +2 +Home board +1 +18", call.screens[1])
    assert call.code == 0


def test_the_menu_offers_no_ranking_without_boards(data, clock):
    assert "oards" not in dial(MENU, data, ["b", "q"], clock=clock).screens[1]


def test_a_boards_first_caller_sees_their_board(data, clock):
    flags = ["--user-id", "board:ABC"]
    call = dial(MENU, data, ["b", "q"], name="[ABC]Al", clock=clock, arguments=flags)
    assert re.search(r"> +1 +\[ABC\]", call.screens[1])


def test_the_longest_tags_stay_apart_in_the_narrowest_lists(data, clock):
    for tag in ("BOARD1", "BOARD2"):
        caller = {"name": f"[{tag}]Night Owl", "arguments": ["--user-id", f"board:{tag}"]}
        guest_book = dial(MENU, data, ["w"], clock=clock, **caller).screens[-1]
        store.record_win(home_for(TICK, data, clock), caller["name"], 1000)
    scores = dial(TICK, data, [" ", "s"], clock=clock).screens[-1]
    for screen in (guest_book, scores):
        assert set(re.findall(r"\[(BOARD\d)", screen)) == {"BOARD1", "BOARD2"}


def test_the_files_bytes(data, vouch):
    record = b"ABC".ljust(256, b"\0") + hashlib.sha256(b"hush").digest()
    record += b"192.0.2.0/30".ljust(256, b"\0") + struct.pack("<I", 741_515)
    whole = b"DRBD" + struct.pack("<HHI", 1, 548, 1) + record
    (data / "DOORS.BRD").write_bytes(whole + struct.pack("<I", zlib.crc32(whole)))
    assert vouch("HUSH", "ABC").name == vouch("", "ABC", "192.0.2.3").name == "[ABC]Al"

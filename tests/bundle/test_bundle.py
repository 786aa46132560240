"""The archive that $BUNDLE names, as a sysop would use it. A .zip is run under Wine."""

import json
import os
import re
import shutil
import subprocess
from functools import partial

import pytest

from tests.doors.hosting import converse, openssh, port_for, sign_up
from tests.doors.web import calling, get
from tests.support.board import Line, port_of
from tests.support.dos import Site, door_sys
from tests.support.dropfiles import door32
from tests.support.games import GAMES
from tests.support.tick import play_to_the_score_list
from tests.web.browser import browsing, chromium

WINDOWS = os.environ["BUNDLE"].endswith(".zip")
COMMANDS = (*(game.name for game in GAMES), "racefig", "pitmast", "doors")
WINE = [shutil.which("wine")] if WINDOWS else []
# No Python is to be found from here.
BARE = {name: os.environ[name] for name in os.environ if name.startswith("WINE")}
BARE |= {
    "PATH": "/usr/bin:/bin" if WINDOWS else "",
    "WINEPATH": "",
    "TERM": "linux",
    "LANG": "C.UTF-8",
}
# Python under Wine can't start with a Linux file as standard error.
LAUNCH = {"env": BARE} | ({"stderr": subprocess.STDOUT} if WINDOWS else {})


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    place = tmp_path_factory.mktemp("bundle") / "my doors"
    shutil.unpack_archive(os.environ["BUNDLE"], place)
    subprocess.run(["chmod", "-R", "a-w", place], check=True)
    before = set(place.rglob("*"))
    yield next(place.iterdir())
    subprocess.run(["chmod", "-R", "u+w", place], check=True)
    assert set(place.rglob("*")) == before  # Root can write anywhere, so this is the real check.


@pytest.fixture
def program(bundle):
    return lambda name, *words: [*WINE, bundle / (name + ".exe" * WINDOWS), *map(str, words)]


def output(words, **environ):
    done = subprocess.run(words, input=b"", capture_output=True, env=BARE | environ, timeout=120)
    assert done.returncode == 0, done
    return done.stdout.decode("cp437")


def hang_up_at(seen, words, keys, **environ):
    """Returns the exit code."""
    with Line("pipe", None) as line:
        line.launch(words, **LAUNCH | {"env": BARE | environ}).send(keys)
        return line.end_input_at(seen)


def test_it_holds_the_commands_and_their_papers(bundle, program):
    for name in COMMANDS:
        assert "(Porchlight)" in output(program(name, "--version"))
    for name in ("docs/sysop.md", "LICENSE", "PLAYRACE.BAT", "nightly.sh"):
        assert (bundle / name).is_file()
    licences = {path.parent.name for path in bundle.glob("licences/*/*")}
    assert {"python", "pyserial", "openpyxl", "pyinstaller", "asyncssh", "websockets"} < licences
    assert not list(bundle.rglob("bcryptprimitives.dll"))  # Wine's stand-in must not be shipped.
    assert any("ssl" in name for name in licences)
    description = (bundle / "FILE_ID.DIZ").read_text().splitlines()
    assert len(description) <= 10
    assert max(map(len, description)) <= 45


@pytest.mark.parametrize("kind", ["pipe", "connect", "modem"])
def test_a_game(tmp_path, program, kind):
    with Line(kind, tmp_path) as line:
        drop_file, *flags = line.arguments(speed=115200)
        play_to_the_score_list(line.launch(program("tick", drop_file.name, *flags), **LAUNCH))
        line.send(" q")
        assert line.wait() == 0


@pytest.mark.parametrize(
    ("game", "keys", "seen"),
    [
        ("hallow", " p", "Knock"),
        ("empire", " i", "Reading the map"),
        ("holidays", "4 p", "three territories"),
        ("booksearch", " p", "earns a search"),
        ("wordsearch", " i", "two ends"),
    ],
)
def test_the_other_games_find_their_assets(program, game, keys, seen):
    words = program(game, "--stdio", "--name", "Al", "--terminal", "plain")
    assert hang_up_at(seen, words, keys) == 3


def test_a_workbook_is_imported(tmp_path, program):
    from openpyxl import Workbook

    book = Workbook()
    for row in (["Question", "A", "B", "Answer"], ["Which barks?", "Cat", "Dog", "B"]):
        book.active.append(row)
    book.save(tmp_path / "quiz.xlsx")
    assert "Dog" in output(program("hallow", "--import", "quiz.xlsx", "--to", "PETS"))
    output(program("hallow", "--print", "PETS", "pets.html"))
    assert "Which barks?" in (tmp_path / "pets.html").read_text(encoding="utf-8")


def test_chardet_reads_a_sheet_that_is_not_unicode(tmp_path, program):
    rows = "Question,A,B,Answer\nKtóre zwierzę ma skorupę?,łoś,żółw,B\n"
    rows += "Co świeci w dzień?,słońce,księżyc,A"
    (tmp_path / "quiz.csv").write_bytes(rows.encode("cp1250"))
    output(program("hallow", "--import", "quiz.csv", "--to", "PL"))
    assert "żółw" in (tmp_path / "PL.DAT").read_text(encoding="utf-8")


def test_the_list_of_games_can_be_changed(program):
    listing = output(program("doors", "games", "--scan", "--disable", "empire"))
    assert re.search(r"(?s)tick .* enabled.*empire .* disabled", listing)


def test_a_player_is_renamed(program):
    words = program("tick", "--stdio", "--name", "Al", "--terminal", "plain")
    assert hang_up_at("Pick a square", words, " p") == 3
    output(program("doors", "players", "rename", "al", "Alan"))
    assert re.search(r"Alan .* tick", output(program("doors", "players")))


def test_the_sample_scripts(tmp_path, bundle):
    def script(name):
        return (
            [*WINE, "cmd", "/c", f"Z:{bundle / name.upper()}.BAT"]
            if WINDOWS
            else [bundle / f"{name}.sh"]
        )

    door32(tmp_path, ansi=0)
    assert hang_up_at("Welcome", [*script("playrace"), "door32.sys"], " ", DOORS_DATA="scores") == 3
    assert "serviced 0 of 1" in output(script("nightly"), DOORS_DATA="scores")


def test_install_names_the_bundles_own_programs(program):
    text = output(program("doors", "install", "enigma"))
    assert len(re.findall(r'"cmd": "[^"]*my doors', text)) == len(GAMES) + 1


@pytest.fixture
def start_host(tmp_path, program):
    with Line("pipe", tmp_path, rows=50) as host:
        host.terminal.feed(b"\x1b[20h")  # A pipe's lines end in LF alone.
        yield lambda *flags: host.launch(program("doors", "host", *flags), **LAUNCH)


def test_the_host_launches_a_door(tmp_path, start_host):
    host = start_host("--telnet", 0)
    with Line("pty", tmp_path) as caller:
        caller.launch(["telnet", "127.0.0.1", port_of(host)]).expect("Your name")
        caller.send("Al\ryhoot hoot\rhoot hoot\r")
        caller.expect("Trick or Treat")
        caller.send("1")
        play_to_the_score_list(caller)
        caller.hang_up()
        host.expect(r"left \(exit 3\)")


def test_ssh_and_sending_a_caller_off(tmp_path, program, start_host):
    host = start_host("--ssh", 0)
    with openssh(tmp_path, port_for(host, "SSH"), "new") as caller:
        converse(caller, ("(?i)password:", "any\r"))
        sign_up(caller)
        caller.send("1")
        play_to_the_score_list(caller)
        assert "Night Owl" in output(program("doors", "host", "--who"))
        output(program("doors", "host", "--kick", 1))
        assert caller.wait() == 0
        assert "The sysop has ended this call" in caller.terminal


def test_a_board_relays_a_caller_to_the_door_server(tmp_path, program, start_host):
    secret = json.loads(output(program("doors", "boards", "add", "ABC", "--json")))["secret"]
    server = f"127.0.0.1:{port_for(start_host('--rlogin', 0), 'rlogin')}"
    flags = ["--to", server, "--tag", "ABC", "--secret", secret, "--door", "tick"]
    with Line("pipe", tmp_path) as line:
        words = program("doors", "relay", *flags, "--stdio", "--name", "Al", "--data", "theirs")
        play_to_the_score_list(line.launch(words, **LAUNCH))
        line.send(" q")
        assert line.wait() == 0
    assert "[ABC]Al" in output(program("doors", "players"))


def test_a_browser(start_host):
    port = port_for(start_host("--web", 0), "the web")
    with chromium() as browser, browsing(browser, port) as caller:
        sign_up(caller)
        converse(caller, ("Trick or Treat", "1"), ("Press any key", " "), ("nstructions", "p"))
        caller.expect("Pick a square")
    assert get(port, "/scores").status == 200


def test_a_class(start_host):
    host = start_host("--class", "--web", "127.0.0.1:0", "--door", "hallow")
    port = port_for(host, "the web")
    host.expect("ends the class")
    code = host.expect(r"Class code: +(\w+ \w+)")[1]
    with calling(port) as pupil:
        converse(pupil, ("Class code", f"{code}\r"), ("Your name", "Sam\r"), ("Hello, Sam", "1"))
        pupil.expect("Press any key")
        assert "Sam" in get(port, host.expect(r"/teacher\?key=\w+")[0]).text


def test_a_dos_board_launches_a_door(tmp_path, program):
    with Site(tmp_path, partial(program, "doors")) as site:
        bridge, board, caller = site.start_bridge(**LAUNCH), site.board(), site.caller()
        door_sys(board)
        site.call(board, caller, [
            board.dial(caller.port),
            "CALL P:\\PLAYTICK", "CALL NOTE TICK", "CALL P:\\NIGHTLY", "CALL NOTE NIGHT",
        ])  # fmt: skip
        play_to_the_score_list(caller)
        assert caller.hang_up() == 0
        assert (board.errorlevel("TICK"), board.errorlevel("NIGHT")) == (3, 0)
        bridge.expect(r"Night Owl left \(exit 3\)")


def test_the_sysops_screen(tmp_path, program):
    with Line("pty", tmp_path, encoding="utf-8", rows=25) as desk:
        desk.launch(program("tick", "--local", "--name", "Al"), **LAUNCH).expect("Al.local")
        play_to_the_score_list(desk)
        desk.send(" q")
        assert desk.wait() == 0


def test_racefig(tmp_path, program):
    with Line("pty", tmp_path, encoding="utf-8", rows=25) as desk:
        desk.launch(program("racefig"), **LAUNCH).expect("Maximum Daily Races")
        desk.send("\x1b[B")
        desk.expect("> Maximum Daily Wagers")
        desk.send("42\rqy")
        assert desk.wait() == 0
    assert "max_daily_wagers = 42" in (tmp_path / "MCRACE.CFG").read_text()

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import Choice, Home, Number, SetupError, Text
from common.data.home import write_missing_settings
from common.data.kit_settings import IDLE_SECONDS
from common.data.settings_file import format_entry, parse_settings

STAKE = Number("stake", "Stake", "How much.", default=100, low=1, high=5000)


@pytest.fixture
def loading(data, clock):
    def load(content, name="game.cfg"):
        (data / name).write_bytes(content)
        home = Home(data, "game", clock, [STAKE])
        home.load_settings()
        return home

    return load


@pytest.mark.parametrize(
    "content",
    [b"stake=2500", b"[game]\r\n; why\r\n  STAKE = 2,500 ; high\r\n\x1a", b'# x\nstake: "2500"\n',
     "stake = 2500".encode("utf-8-sig"), "stake = 2500\r\n".encode("utf-16")],
)  # fmt: skip
def test_settings_as_editors_save_them(loading, content):
    assert loading(content).settings[STAKE] == 2500


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\nstake = 5001", r"game\.cfg, line 2: stake is '5001', but must be 1 to 5,000"),
        (b"stake = lots", "must be 1 to 5,000"),
        (b"stake = 2,5", "must be 1 to 5,000"),
        (b"steak = 1", "no setting 'steak'. The settings are stake"),
        (b"stake 1", "line 1: it should read"),
        (b"stake=1\nstake=2", "line 2: stake is set a second time"),
    ],
)
def test_a_bad_setting_names_the_file_the_key_and_the_range(loading, content, message):
    with pytest.raises(SetupError, match=f"(?i){message}"):
        loading(content)


def test_the_files_made_on_a_first_run_explain_and_give_the_defaults(data, clock):
    home = Home(data, "game", clock, [STAKE])
    write_missing_settings(home, "game", [STAKE])
    home.load_settings()
    assert (home.settings[STAKE], home.settings[IDLE_SECONDS]) == (100, 300)
    assert "; 1 to 5,000; default 100.\nstake = 100" in (data / "GAME.CFG").read_text()


def test_the_time_zone_decides_the_day(loading):
    assert loading(b"time_zone = Pacific/Auckland", "DOORS.CFG").today() == date(2031, 3, 15)
    for bad in (b"Mars/Olympus", b"../x", b"America"):
        with pytest.raises(SetupError, match="such as America/Detroit"):
            loading(b"time_zone = " + bad, "DOORS.CFG")


MOTTO = Text("motto", "Motto", "On the sign.", default="We're #1", longest=30)
MOOD = Choice("Mood", "Mood", "Of the host.", default="Kind", choices=["Kind", "Grim"])
TONGUE = Choice("tongue", "Tongue", "What to quiz on.", default="C", choices=["C", "C#"])


@pytest.mark.parametrize(
    ("line", "setting", "value"),
    [
        ("motto = We're #1; call again", MOTTO, "We're #1; call again"),
        ("motto = #general", MOTTO, "#general"),
        ("motto: a = b: [c]", MOTTO, "a = b: [c]"),
        ("motto = Welcome ;)", MOTTO, "Welcome ;)"),
        ("motto = Hello ; why", MOTTO, "Hello"),
        ('motto = " a ; ""b"" " # why', MOTTO, ' a ; "b" '),
        ('motto = "Boo" he said', MOTTO, '"Boo" he said'),
        ("motto =", MOTTO, ""),
        ("MOOD = grim # why", MOOD, "Grim"),
        ("tongue = c# ; why", TONGUE, "C#"),
        ("stake = 7#why", STAKE, 7),
    ],
)
def test_text_and_choices(line, setting, value):
    assert parse_settings(line, [setting], "X")[setting] == value


@given(st.text("ab #;\"'=[]é", max_size=12), st.sampled_from(["", "; why", '  # "why"']))
def test_any_text_that_is_written_reads_back(text, comment):
    assert parse_settings(format_entry(MOTTO, text, comment), [MOTTO], "X")[MOTTO] == text


def test_text_and_choices_that_are_not_allowed():
    with pytest.raises(SetupError, match="must be text of up to 30 characters"):
        parse_settings(f"motto = {'x' * 31}", [MOTTO], "X")
    with pytest.raises(SetupError, match="Mood is 'glum', but must be one of Kind, Grim"):
        parse_settings("mood = glum", [MOOD], "X")
    with pytest.raises(ValueError, match="not among its choices"):
        Choice("a", "A", "", default="x", choices=["y"])
    with pytest.raises(ValueError, match="on one line"):
        Text("a", "A", "", default="x\ny")


def test_a_home_is_whole_when_it_is_made(data, clock):
    (data / "GAME.CFG").write_bytes("stake = 9\r\nmotto = Привет".encode("cp866"))
    (data / "DOORS.CFG").write_text("code_page = 866")
    home = Home(data, "game", clock, [STAKE, MOTTO], overrides={STAKE: "12"})
    assert (home.settings[STAKE], home.settings[MOTTO]) == (12, "Привет")


@pytest.mark.parametrize("name", ["klingon", "base64", "utf-16", "cp037", "idna", "a\0"])
def test_a_code_page_that_could_not_be_a_boards(loading, name):
    with pytest.raises(SetupError, match="a code page such as cp437"):
        loading(f"code_page = {name}".encode(), "DOORS.CFG")

from datetime import date

import pytest

from common import Home, Number, SetupError
from common.home import write_missing_settings
from common.kit_settings import IDLE_SECONDS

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

"""How often, and for how long, the sysop is told of a thing."""

from common import Home
from common.door.admission import enrol
from common.dropfile import Caller
from doors.tools.check.player import second_claimants
from tick.cli import DOOR as TICK


def test_what_a_stranger_can_cause_at_will_is_logged_once_a_minute(host, data, clock):
    for wait in (0, 59, 1):
        clock.sleep(wait)
        host.report_sparingly("knock", f"Knock {clock.seconds:g}.")
    log = (data / "DOORS.LOG").read_text()
    assert [second for second in (0, 59, 60) if f"Knock {second}." in log] == [0, 60]


def test_a_second_account_with_one_name_is_shown_for_30_days(data, clock):
    (data / "DOORS.CFG").write_text("time_zone = UTC")
    home = Home(data, "tick", clock)
    for user_id in ("1", "2"):
        enrol(Caller("Al", user_id=user_id), TICK, home)
    clock.shift(days=30)
    assert len(second_claimants(home)) == 1
    clock.shift(days=1)
    assert second_claimants(home) == []

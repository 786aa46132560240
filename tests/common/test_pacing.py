"""The speed that output keeps to."""

from types import SimpleNamespace

from common.call.link_driver import paced_speed
from common.call.pacing import Pacer
from common.dropfile import Caller


def test_a_quiet_line_saves_up_no_room_for_a_burst(clock):
    pacer = Pacer(2400, 0.5, clock)
    clock.sleep(60)
    pacer.note_sent(240)
    assert pacer.room_for(1000) == 0


def test_the_callers_speed_counts_and_not_a_locked_ports():
    port = SimpleNamespace(speed=38400, is_serial=True)
    assert paced_speed(port, Caller("Night Owl", speed=2400)) == 2400

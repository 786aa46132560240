"""How much the guest book and the wall keep."""

from common import Home
from doors.menu import store


def test_the_last_20_callers_are_kept_each_once(data, clock):
    home = Home(data, "doors", clock)
    names = [f"Guest {number}" for number in range(21)]
    for name in [*names, "GUEST 19"]:
        store.sign_guest_book(home, name)
    kept = [guest.name for guest in store.read_wall(home, "Al").guests]
    assert kept == ["GUEST 19", "Guest 20", *names[18:0:-1]]


def test_the_last_60_lines_are_kept(data, clock):
    home = Home(data, "doors", clock)
    with store.LINES.change(home) as lines:
        lines += [store.new_line(home, "Al", "old")] * 60
    store.post(home, store.new_line(home, "Bo", "new"))
    assert [line.text for line in store.read_wall(home, "Al").lines] == ["new", *["old"] * 59]

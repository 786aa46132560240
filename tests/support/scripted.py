"""A scripted call with no door, for tests of the kit's own parts."""

from common import Level
from common.call.terms import Terms
from common.dropfile import Caller
from common.testing import FakeClock, ScriptedLink
from common.testing.calls import record_call


def converse(
    play, steps, *, clock=None, name="Night Owl", level=Level.COLOR, encoding="cp437", speed=None,
    seconds=7200, idle=300, chance=None, console=None, is_sysop=False, reads=None, channel=None,
    **link_options,
):  # fmt: skip
    """Run `play(call)` against the steps. `reads` is what the terminal really is."""
    reads = reads or encoding or "cp437"
    clock = clock or FakeClock()
    link = ScriptedLink(steps, clock, encoding=reads, wire_speed=speed, **link_options)
    terms = Terms(
        Caller(name, speed=speed, channel=channel), level, encoding, seconds, idle, is_sysop
    )
    return record_call(play, terms, link, console, chance)

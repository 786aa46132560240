"""What the teacher is told at the start."""

from collections.abc import Callable
from typing import NamedTuple

from doors.host.addresses import read_address
from doors.host.classroom.lesson import Lesson

_RULE = "=" * 72


class Whereabouts(NamedTuple):
    for_pupils: list[str]  # the likeliest first
    for_teacher: str  # at this machine
    reach: str  # who can open it, in words


def whereabouts(bound: str, port: int, network_addresses: Callable[[], list[str]]) -> Whereabouts:
    """`bound` is the address that is listened on."""

    def link(address: str) -> str:
        return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"

    address = read_address(bound)
    reach = "Anyone on this computer's network can open that, but needs the code to play."
    if address.is_loopback:
        return Whereabouts([link(bound)], link(bound), f"Only this computer can reach {bound}.")
    if not address.is_unspecified:
        return Whereabouts([link(bound)], link(bound), reach)
    if address.version == 6:
        reach = "Give pupils this computer's IPv6 address in place of ::1."
        return Whereabouts([link("::1")], link("::1"), reach)
    here = link("127.0.0.1")
    if addresses := network_addresses():
        return Whereabouts([link(each) for each in addresses], here, reach)
    return Whereabouts([here], here, "This computer is on no network. Join one, and start again.")


def notice(where: Whereabouts, code: str, lesson: Lesson, nodes: int, page: str) -> list[str]:
    """`page` is the teacher's, as a relative link."""
    first, *others = where.for_pupils
    advice = "" if lesson.chosen else ". To choose a set, add --questions NAME."
    return [
        _RULE,
        f"  The class is open, for up to {nodes} pupils at once.",
        "",
        f"  Pupils open:  {first}",
        *(f"       or try:  {other}" for other in others),
        f"  Class code:   {code}",
        f"  Questions:    {lesson.questions}{advice}",
        "",
        f"  {where.reach}",
        "",
        "  Watch the results at the teacher's page. It opens only on this computer:",
        f"  {where.for_teacher}{page}",
        "",
        "  Every answer is kept. Leave this window open. Ctrl-C ends the class.",
        _RULE,
    ]

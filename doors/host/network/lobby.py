"""The connections that have not logged in. They hold no node, and there is room for only so many.

A full lobby refuses nobody, since a stranger who filled it would then have closed the board. The
newcomer takes the place of the idlest connection.

A browser opens several connections at once to fetch a page. Those are counted apart from the
logins at their address, and more are allowed, so that a class that loads the page drops nobody.
"""

from collections import Counter
from collections.abc import Callable

from common import Clock
from doors.host.addresses import source_of

MOST_WAITING = 1024
_MOST_BYTES = 4096  # that may be sent before logging in
_LONG_QUIET = 30  # seconds
_REQUESTS_A_LOGIN = 8


class Place:
    """One connection's. Leave it when the caller has logged in, or has gone."""

    def __init__(
        self, lobby: "Lobby", address: str, source: str, hang_up: Callable[[], None]
    ) -> None:
        self.address = address
        self.source = source
        self.heard_at = lobby.clock.monotonic()
        self.bytes_heard = 0
        self._lobby = lobby
        self._hang_up = hang_up
        self.has_left = False

    def hear(self, count: int) -> None:
        if self.has_left:
            return
        self.heard_at = self._lobby.clock.monotonic()
        self.bytes_heard += count
        if self.bytes_heard > _MOST_BYTES:
            self._lobby.report("flood", f"{self.address} sent too much before logging in.")
            self.hang_up()

    def hang_up(self) -> None:
        self.leave()
        self._hang_up()

    def leave(self) -> None:
        if not self.has_left:
            self.has_left = True
            self._lobby.remove(self)


class Lobby:
    def __init__(
        self, most: int, most_from_one: int, clock: Clock, report: Callable[[str, str], None]
    ) -> None:
        """`report` takes the kind of an event, and its words."""
        self.clock = clock
        self.report = report
        self._most = most
        self._most_from_one = most_from_one
        self._by_source: dict[str, list[Place]] = {}
        self._count = 0

    def enter(
        self, address: str, hang_up: Callable[[], None], *, is_request: bool = False
    ) -> Place:
        """`is_request` is for a connection to the web port, until it becomes a call."""
        source = source_of(address)
        most_from_one = self._most_from_one
        if is_request:
            source = f"requests from {source}"
            most_from_one *= _REQUESTS_A_LOGIN
        place = Place(self, address, source, hang_up)
        fellows = self._by_source.get(place.source, [])
        if len(fellows) >= most_from_one:
            self._make_room_among(fellows)
        elif self._count >= self._most:
            self._make_room_among(self.places())
        self._by_source.setdefault(place.source, []).append(place)
        self._count += 1
        return place

    def remove(self, place: Place) -> None:
        self._by_source[place.source].remove(place)
        self._count -= 1
        if not self._by_source[place.source]:
            del self._by_source[place.source]

    def places(self) -> list[Place]:
        return [place for places in self._by_source.values() for place in places]

    def _make_room_among(self, places: list[Place]) -> None:
        place = idlest(places)
        self.report("crowd", f"Too many were waiting, so one from {place.address} was dropped.")
        place.hang_up()


def idlest(places: list[Place]) -> Place:
    """One that has long been quiet. Failing that, one from the most crowded address.

    There, one that has never spoken goes first. The newest quarter may not have had time to.
    """
    places = sorted(places, key=lambda place: place.heard_at)
    if places[-1].heard_at - places[0].heard_at > _LONG_QUIET:
        return places[0]
    crowds = Counter(place.source for place in places)
    older = places[: max(1, len(places) * 3 // 4)]
    return min(older, key=lambda place: (-crowds[place.source], place.bytes_heard > 0))

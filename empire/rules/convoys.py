"""Where chains of fleets can carry an army."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from empire.rules.europe import NEIGHBOURS, SEAS


def fleets_at_sea(provinces: Iterable[str]) -> frozenset[str]:
    return SEAS.intersection(provinces)


@lru_cache(maxsize=1024)
def landings(origin: str, fleets: frozenset[str]) -> Mapping[str, tuple[tuple[str, ...], ...]]:
    """Each shore that these fleets can reach, with its routes. No route has a fleet to spare."""
    routes: dict[str, list[tuple[str, ...]]] = {}
    first_links = NEIGHBOURS[origin] & fleets
    for sea in sorted(first_links):
        for shore, route in _sail_on((sea,), fleets, first_links | {origin}):
            routes.setdefault(shore, []).append(route)
    return {shore: tuple(found) for shore, found in sorted(routes.items())}


def _sail_on(
    route: tuple[str, ...], fleets: frozenset[str], passed: frozenset[str]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each shore that this route reaches, as it is or with more fleets, and the whole route."""
    at = route[-1]
    # What an earlier link of the chain already touches has a shorter route than this.
    for to in sorted(NEIGHBOURS[at] - passed):
        if to in fleets:
            yield from _sail_on((*route, to), fleets, passed | NEIGHBOURS[at])
        elif to not in SEAS:
            yield to, route

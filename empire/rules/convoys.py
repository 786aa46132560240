"""Where chains of fleets can carry an army."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from empire.rules.europe import NEIGHBOURS, SEAS


def fleets_at_sea(provinces: Iterable[str]) -> frozenset[str]:
    return SEAS.intersection(provinces)


@lru_cache(maxsize=1024)
def landings(origin: str, fleets: frozenset[str]) -> Mapping[str, tuple[tuple[str, ...], ...]]:
    """Each shore that these fleets can reach, with its routes. No route has a fleet to spare."""
    routes: dict[str, list[tuple[str, ...]]] = {}

    def sail(route: tuple[str, ...], at: str, passed: frozenset[str]) -> None:
        # What an earlier link of the chain already touches has a shorter route than this.
        for to in sorted(NEIGHBOURS[at] - passed):
            if to in fleets:
                sail((*route, to), to, passed | NEIGHBOURS[at])
            elif to not in SEAS:
                routes.setdefault(to, []).append(route)

    first_links = NEIGHBOURS[origin] & fleets
    for sea in sorted(first_links):
        sail((sea,), sea, first_links | {origin})
    return {shore: tuple(found) for shore, found in sorted(routes.items())}

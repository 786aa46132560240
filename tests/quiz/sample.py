"""Sweeps of which `make test` takes a part, and `make soak` the whole."""

from itertools import cycle, islice, product

from tests.support.shared import EFFORT


def crossed(cases, ways, *, first=0):
    """Pairs of a case and a way. In the sample each case has one way, and the ways take turns."""
    if EFFORT > 1:
        return list(product(cases, ways))
    return list(zip(cases, islice(cycle(ways), first, None), strict=False))

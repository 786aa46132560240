"""Tests of every combination, of which `make test` takes a fixed sample and `make soak` all."""

from itertools import cycle, islice, product

import pytest

from common import Level
from tests.support.shared import EFFORT

# Monochrome is the colour screens with another paint, so a test of what keys do can spare it.
ansi_and_plain = pytest.mark.parametrize(
    "level", Level if EFFORT > 1 else [Level.COLOR, Level.PLAIN]
)


def combinations(*axes):
    """In the sample, each value of each axis comes at least once."""
    axes = [list(axis) for axis in axes]
    if EFFORT > 1:
        return list(product(*axes))
    return [tuple(axis[at % len(axis)] for axis in axes) for at in range(max(map(len, axes)))]


def sweep(**axes):
    """A decorator, with a keyword for each of the test's parameters."""
    return pytest.mark.parametrize(tuple(axes), combinations(*axes.values()))


def crossed(cases, ways, *, first=0):
    """Pairs of a case and a way. In the sample each case has one way, and the ways take turns."""
    if EFFORT > 1:
        return list(product(cases, ways))
    return list(zip(cases, islice(cycle(ways), first, None), strict=False))

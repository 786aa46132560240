"""Arithmetic on many futures at once.

One long integer holds a small number for each future, each in a lane of eight bits. Adding two
such integers adds lane by lane. A *mask* has 0 or 1 in every lane, and so names a set of futures.
"""

FUTURES = 96
_WIDTH = 8
_TOP_BIT = _WIDTH - 1


def only(future: int) -> int:
    return 1 << (future * _WIDTH)


ALL = sum(map(only, range(FUTURES)))
_ALMOST_TOP = (ALL << _TOP_BIT) - ALL


def beats(one: int, other: int) -> int:
    """The futures in which `one` is the greater. Only there does the sum reach the top bit."""
    return ((_ALMOST_TOP + one - other) >> _TOP_BIT) & ALL


def within(mask: int, numbers: int) -> int:
    """The numbers in those futures, and 0 in the rest."""
    return numbers & ((mask << _WIDTH) - mask)


def share(mask: int) -> float:
    return mask.bit_count() / FUTURES

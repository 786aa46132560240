"""Eyes and a mouth, to stamp on any head that is seven pixels wide."""

from common import Level, recolored

SMILING = """
    .k...k.
    .k...k.
    .......
    .......
    .k...k.
    ..kkk..
"""
CHEERING = """
    .k...k.
    .k...k.
    .......
    .......
    kWWWWWk
    .kkkkk.
"""
SORRY = """
    .k...k.
    .k...k.
    .......
    .......
    ..kkk..
    .k...k.
"""


def with_hair_shown(person: str, level: Level) -> str:
    """In monochrome, black hair would be lost on a black wall."""
    return recolored(person, "k", "K") if level is Level.MONO else person

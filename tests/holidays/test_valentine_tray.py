"""What Build a Valentine offers to pick from."""

from random import Random

from holidays.scenes.valentine.rules import Workshop


def test_the_tray_has_six_decorations():
    assert len(set(Workshop(Random(1)).tray)) == 6

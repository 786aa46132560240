"""Somebody who has logged in."""

from typing import NamedTuple

from common.dropfile import Caller
from common.term.cells import USUAL_SIZE, Size


class Visitor(NamedTuple):
    name: str
    ansi: bool
    node: int
    speed: int
    screen: Size = USUAL_SIZE

    def as_caller(self, minutes: int) -> Caller:
        """With no security level, so that no caller of ours is ever a sysop."""
        return Caller(
            self.name,
            real_name=self.name,
            ansi=self.ansi,
            seconds_left=minutes * 60,
            node=self.node,
            speed=self.speed,
            user_number=1,
            screen=self.screen,
        )

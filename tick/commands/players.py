"""Tick's part in `doors players`."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from common import Action, Item, Players, Submenu, player_key, plural
from tick.commands.upkeep import post_bulletins
from tick.rules.scores import Score, Usage
from tick.store import HIGH_SCORES, USAGE


class TickPlayers(Players):
    def known(self) -> Mapping[str, date | None]:
        rows: list[Score | Usage] = [*HIGH_SCORES.read(self.home), *USAGE.read(self.home)]
        return {row.name: row.day for row in sorted(rows, key=lambda row: row.day)}

    def rename(self, old: str, new: str) -> None:
        HIGH_SCORES.rename(self.home, old, new)
        USAGE.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        HIGH_SCORES.remove(self.home, name)
        USAGE.remove(self.home, name)

    def refresh(self) -> None:
        post_bulletins(self.home)

    def items(self) -> list[Item]:
        return [Submenu("High scores", self._scores), Submenu("Today's plays", self._plays)]

    def _scores(self) -> list[Item]:
        return [
            Action(
                score.name,
                f"Strike this score, of {score.day}.",
                partial(HIGH_SCORES.strike, self.home, score),
                f"${score.dollars:,}",
            )
            for score in HIGH_SCORES.read(self.home)
        ]

    def _plays(self) -> list[Item]:
        return [
            Action(
                row.name,
                "Give back today's plays.",
                partial(USAGE.remove, self.home, row.name),
                plural(row.plays, "play"),
            )
            for row in sorted(USAGE.read(self.home), key=lambda row: player_key(row.name))
            if row.day >= self.home.today()
        ]

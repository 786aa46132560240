"""Trick or Treat's part in `doors players`."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from common import Action, Item, Players, Submenu, plural
from hallow.commands.upkeep import post_bulletins
from hallow.rules.scores import top_ten
from hallow.store.scores import HIGH_SCORES, scores


class HallowPlayers(Players):
    def known(self) -> Mapping[str, date | None]:
        return {row.name: row.day for row in sorted(scores(self.home), key=lambda row: row.day)}

    def rename(self, old: str, new: str) -> None:
        HIGH_SCORES.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        HIGH_SCORES.remove(self.home, name)

    def refresh(self) -> None:
        post_bulletins(self.home)

    def items(self) -> list[Item]:
        set_names = dict.fromkeys(score.set_name for score in scores(self.home))
        return [Submenu(f"Top ten of {name}", partial(self._top_ten, name)) for name in set_names]

    def _top_ten(self, set_name: str) -> list[Item]:
        return [
            Action(
                score.name,
                f"Strike this score, of {score.day}.",
                partial(HIGH_SCORES.strike, self.home, score),
                plural(score.treats, "treat"),
            )
            for score in top_ten(scores(self.home), set_name)
        ]

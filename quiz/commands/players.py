"""A quiz door's part in `doors players`."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from common import Action, Home, Item, Players, Submenu, plural
from quiz.commands.upkeep import refresh_bulletins
from quiz.scene import Scene
from quiz.store import results
from quiz.store.scores import top_ten


class QuizPlayers(Players):
    def __init__(self, scenes: Sequence[Scene], home: Home) -> None:
        super().__init__(home)
        self._scenes = scenes
        self._files = [scene.scoreboard.file for scene in scenes]

    def known(self) -> Mapping[str, date | None]:
        return {name: day for day, name in sorted(self._days_played())}

    def rename(self, old: str, new: str) -> None:
        for file in self._files:
            file.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        for file in self._files:
            file.remove(self.home, name)

    def refresh(self) -> None:
        refresh_bulletins(self._scenes, self.home)

    def items(self) -> list[Item]:
        return [item for scene in self._scenes for item in self._lists_of(scene)]

    def _days_played(self) -> list[tuple[date, str]]:
        return [(score.day, score.name) for file in self._files for score in file.read(self.home)]

    def _lists_of(self, scene: Scene) -> list[Item]:
        title = scene.title if len(self._scenes) > 1 else ""
        names = dict.fromkeys(score.set_name for score in scene.scoreboard.file.read(self.home))
        return [
            Submenu(
                f"{title}: {name}" if title else f"Top ten of {name}",
                partial(self._top_ten, scene, name),
            )
            for name in names
        ]

    def _top_ten(self, scene: Scene, set_name: str) -> list[Item]:
        return [
            Action(
                score.name,
                f"Strike this score, of {score.day}.",
                partial(scene.scoreboard.file.strike, self.home, score),
                plural(score.points, scene.scoreboard.point),
            )
            for score in top_ten(scene, self.home, set_name)
        ]


class KeepersPlayers(QuizPlayers):
    """With the results, which only one door may answer for.

    In each door, a rename first removes whatever is under the new name. A second door would so
    remove the answers that the first had just renamed.
    """

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        results.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        super().remove(name)
        results.delete(self.home, name)

    def _days_played(self) -> list[tuple[date, str]]:
        answered = [(day, name) for name, day in results.last_days(self.home).items()]
        return [*super()._days_played(), *answered]

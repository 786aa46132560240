"""What the sysop's editor shows: the players, and then each door's own page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from cfg.tree_screen import TreeScreen
from common import Action, Door, Field, Home, Item, SetupError, Submenu, Text
from common.door.failures import explain
from common.door.homes import home_beside
from common.dropfile.names import LONGEST_NAME
from doors.backups.ownership import KIT_DOOR
from doors.games import all_games
from doors.paper import PAPER_DOOR
from doors.players import changes
from doors.players.census import joining_in, take_census
from doors.players.changes import Done

T = TypeVar("T")


def player_editor(home: Home, sysop: str) -> TreeScreen:
    """`home` is the kit's, and `sysop` is who the log will name."""
    home.log(f"{sysop} opened the editor of players")
    return TreeScreen(
        "Porchlight", str(home.folder), Submenu("Players and games", partial(_top, home))
    )


def _top(home: Home) -> list[Item]:
    games = all_games(home)
    doors, _ = joining_in(games, home)
    items: list[Item] = [Submenu("Players", partial(_everyone, home), "rename, ban, remove")]
    for game in games:
        if door := next((door for door in doors if door.name == game.name), None):
            items.append(_DoorPage(home, door).top(game.title))
        elif left_out := joining_in([game], home)[1]:
            items.append(Submenu(game.title, partial(list[Item], left_out), "left out"))
        else:
            items.append(Submenu(game.title, list, "not played yet"))
    items.append(_DoorPage(home, PAPER_DOOR).top(PAPER_DOOR.title))
    items.append(_DoorPage(home, KIT_DOOR).top("The menu's wall and last callers"))
    return items


def _everyone(home: Home) -> list[Item]:
    return [
        Submenu(
            person.player.name,
            partial(_player, home, person.player.name),
            "banned" if person.player.banned else person.last_played,
        )
        for person in take_census(home).people.values()
    ]


def _player(home: Home, name: str) -> list[Item]:
    census = take_census(home)
    if not (person := census.find(name)):
        return []
    is_banned = person.player.banned
    about = "Their games go with them. The BBS must call them the same."
    items: list[Item] = [
        Field(
            Text("name", "Name", about, default=person.player.name, longest=LONGEST_NAME),
            lambda new: _told(changes.rename(home, name, new, drop=False)),
        ),
        Action(
            "Lift the ban" if is_banned else "Ban",
            "Let them in again."
            if is_banned
            else "Keep them out of every door. Their records stay.",
            lambda: _told(changes.set_banned(home, name, banned=not is_banned)),
        ),
    ]
    for door in census.doors:
        if door.name in person.games:
            remove = partial(_remove, home, name, door.name)
            about = "Drop their records in this game."
            items.append(
                Action(f"Remove from {door.title}", about, remove, person.games[door.name])
            )
    about = "Drop their records in every game."
    return [*items, Action("Remove from every game", about, partial(_remove, home, name, None))]


def _remove(home: Home, name: str, only: str | None) -> str:
    return _told(changes.remove(home, name, only))


def _told(done: Done) -> str:
    if done.troubles:
        raise SetupError(done.troubles[0])
    return f"Done. To undo it, run: doors restore {done.undo}" if done.undo else done.words


class _DoorPage:
    """A door's own items, with a backup and a line in the log put round each change."""

    def __init__(self, home: Home, door: Door) -> None:
        self._home = home
        self._door = door

    def top(self, title: str) -> Submenu:
        def items() -> Sequence[Item]:
            assert self._door.players
            return self._door.players(home_beside(self._home, self._door)).items()

        return Submenu(title, partial(self._items, items, self._door.name))

    def _items(self, items: Callable[[], Sequence[Item]], path: str) -> list[Item]:
        return [self._wrapped(item, path) for item in self._guarded(items)]

    def _wrapped(self, item: Item, path: str) -> Item:
        if isinstance(item, Submenu):
            return item._replace(items=partial(self._items, item.items, f"{path} > {item.label}"))
        if isinstance(item, Action):
            label = f"{item.label} ({item.aside})" if item.aside else item.label
            words = f"{path} > {label}: {item.help.partition('. ')[0].rstrip('.')}"
            return item._replace(do=partial(self._edit, words, item.do))
        if isinstance(item, Field):
            return item._replace(save=partial(self._save, item, path))
        return item

    def _save(self, field: Field, path: str, value: Any) -> str:
        setting = field.setting
        old, new = (setting.format(each) for each in (setting.default, value))
        words = f"{path} > {setting.label}: changed from {old} to {new}"
        return self._edit(words, partial(field.save, value))

    def _edit(self, words: str, do: Callable[[], object]) -> str:
        return _told(self._guarded(lambda: changes.edit(self._home, self._door, words, do)))

    def _guarded(self, work: Callable[[], T]) -> T:
        """Somebody else's fault must not close the editor."""
        try:
            return work()
        except SetupError:
            raise
        except Exception as error:
            raise SetupError(f"{self._door.name}: {explain(error, self._home)}") from None

"""The sysop's changes. Each is backed up first and logged, and returns a `Done`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from common import Door, Home, SetupError, player_key
from common.data.home import tools_home
from common.data.players import identity
from common.data.players.changes import ON_ROSTER, Change, Step, read_changes, write_change
from common.data.players.identity import Account, Player
from common.data.players.roster import ROSTER
from common.door.changing import drop_steps, finish_changes
from common.door.dates import keep_date
from common.door.homes import home_beside
from common.dropfile.names import LONGEST_NAME
from common.dropfile.read import unpadded
from doors import backups
from doors.games import all_games, loadable, named
from doors.ownership import KIT, KIT_DOOR
from doors.players.census import Census, take_census


class Done(NamedTuple):
    words: str
    undo: str | None = None  # None if there was nothing to do
    troubles: Sequence[str] = ()

    def __str__(self) -> str:
        return f"{self.words}; to undo, restore {self.undo}" if self.undo else self.words


def rename(home: Home, old: str, new: str, *, drop: bool) -> Done:
    """`drop` allows it even if the new name has called already."""
    new = new_name(new)
    with _changing(home) as (tools, census):
        old = census.named(old).player.name
        if old == new:
            return Done(f"{old} has that name already")
        is_respelling = player_key(old) == player_key(new)
        if census.find(new) and not is_respelling and not drop:
            raise SetupError(f"{new} is another player's name.")
        steps = [Step(ON_ROSTER, "rename", old, new)]
        steps.append(Step(KIT.name, "rename", old, new))  # the host's account
        for door in _doors_to_change(census):
            if not is_respelling:
                steps.append(Step(door.name, "remove", new))
            steps += [Step(door.name, "rename", old, new), Step(door.name, "refresh")]
        dropped = ", whose records are dropped" if census.find(new) and not is_respelling else ""
        change = Change(f"renamed {old} to {new}{dropped}", "", (old, new), left=tuple(steps))
        return _carry_out(home, tools, census, change)


def new_name(typed: str) -> str:
    """As a door would get it from a drop file."""
    name = unpadded(typed)
    if not name or len(" ".join(typed.split())) > LONGEST_NAME:
        raise SetupError(f"a name must have 1 to {LONGEST_NAME} characters.")
    return name


def remove(home: Home, name: str, only: str | None = None) -> Done:
    with _changing(home) as (tools, census):
        name = census.named(name).player.name
        only = game_named(census, only) if only else ""
        steps = [Step(ON_ROSTER, "remove", name)]
        if not only:
            steps.append(Step(KIT.name, "remove", name))  # the host's account
        for door in _doors_to_change(census, only):
            steps += [Step(door.name, "remove", name), Step(door.name, "refresh")]
        words = f"removed {name} from {only or 'every game'}"
        return _carry_out(home, tools, census, Change(words, "", (name,), only, left=tuple(steps)))


def game_named(census: Census, name: str) -> str:
    game = named(census.games, name)
    if not game.load().players:
        raise SetupError(f"{game.name} has no part in 'doors players'. Ask its author.")
    return game.name


def set_banned(home: Home, name: str, *, banned: bool) -> Done:
    with _changing(home) as (tools, census):
        player = census.named(name).player
        if player.banned == banned:
            return Done(f"{player.name} is {'banned already' if banned else 'not banned'}")
        words = f"{'banned' if banned else 'lifted the ban on'} {player.name}"
        return _change_roster(
            home, tools, census, words, [player], lambda each: each._replace(banned=banned)
        )


def swap(home: Home, one: str, other: str) -> Done:
    """Each of two accounts gets the other's name and games."""
    with _changing(home) as (tools, census):
        pair = first, second = census.named(one).player, census.named(other).player
        if first is second or first.account.calls_as != second.account.calls_as:
            raise SetupError(
                f"{first.name} and {second.name} are not two accounts that call as one name. "
                "To move a player's games, use 'doors players rename'."
            )

        def exchanged(player: Player) -> Player:
            partner = second if player.name == first.name else first
            return player._replace(account=partner.account, banned=partner.banned)

        words = f"swapped the accounts of {first.name} and {second.name}"
        return _change_roster(home, tools, census, words, pair, exchanged)


def forget_ids(home: Home) -> Done:
    """For a change of BBS software. Each player takes the first that comes with their name."""
    with _changing(home) as (_, census):
        undo = _back_up(home, census, [])
        with ROSTER.change(home) as players:
            players[:] = [each._replace(account=Account(each.account.calls_as)) for each in players]
        return _logged(home, Done("forgot every id and user number", undo))


def edit(home: Home, door: Door, words: str, do: Callable[[], object]) -> Done:
    """One change from a door's page in the editor."""
    assert door.players
    with _changing(home) as (_, census):
        undo = _back_up(home, census, [door.name], with_roster=False)
        do()
        done = _logged(home, Done(words, undo))
        door.players(home_beside(home, door)).refresh()
    return done


def finish(home: Home) -> list[str]:
    """Whatever a kill left undone. Returns any troubles."""
    left = {step.door for change in read_changes(home) for step in change.left}
    if not left:
        return []
    games = all_games(home)
    tools = tools_home(home)
    with tools.locked():
        drop_steps(tools, left - {ON_ROSTER, KIT.name, *(game.name for game in games)})
        return finish_changes(tools, [KIT_DOOR, *loadable(games)])


def reserve_marked_names(home: Home) -> None:
    """One from before the roster may be called "Al (2)". A second Al must not become them."""
    people = take_census(home).people.values()
    _enrol(home, [each.player for each in people if re.search(r" \(\d+\)$", each.player.name)])


@contextmanager
def _changing(home: Home) -> Iterator[tuple[Home, Census]]:
    keep_date(home, loadable(all_games(home)))
    finish(home)
    tools = tools_home(home)
    with tools.locked():
        yield tools, take_census(home)


def _doors_to_change(census: Census, only: str = "") -> list[Door]:
    doors = [door for door in census.doors if only in ("", door.name)]
    for door in doors:
        if trouble := census.troubles.get(door.name):
            raise SetupError(f"nothing was changed, since {trouble}")
    return doors


def _carry_out(home: Home, tools: Home, census: Census, change: Change) -> Done:
    _enrol(home, [person.player for name in change.affects if (person := census.find(name))])
    undo = _back_up(home, census, [step.door for step in change.left])
    write_change(tools, change._replace(undo=undo))
    troubles = finish_changes(tools, [KIT_DOOR, *census.doors])
    return Done(change.words, undo, troubles)


def _change_roster(
    home: Home,
    tools: Home,
    census: Census,
    words: str,
    chosen: Sequence[Player],
    alter: Callable[[Player], Player],
) -> Done:
    _enrol(home, chosen)
    undo = _back_up(home, census, [])
    names = tuple(player.name for player in chosen)
    with ROSTER.change(home) as players:
        players[:] = [alter(each) if each.name in names else each for each in players]
    write_change(tools, Change(words, undo, names))
    return _logged(home, Done(words, undo))


def _enrol(home: Home, chosen: Sequence[Player]) -> None:
    """Before the backup, which must hold a roster if it is to undo a change to one."""
    if chosen:
        with ROSTER.change(home) as players:
            players += [each for each in chosen if not identity.named(players, each.name)]


def _back_up(home: Home, census: Census, doors: Sequence[str], *, with_roster: bool = True) -> str:
    """Only what is about to change, so that to undo it costs the other games nothing."""
    only = [KIT.name, *doors] if with_roster else doors
    name, troubles = backups.back_up(home, backups.parts_of(census.games), only=only)
    if troubles:
        raise SetupError(f"nothing was changed, since it could not be undone: {troubles[0]}")
    return name


def _logged(home: Home, done: Done) -> Done:
    home.log(str(done))
    return done

"""Carrying out the steps of the sysop's changes to players, and telling a call of them."""

from collections.abc import Collection, Sequence

from common.data.home import Home, kit_home
from common.data.players import identity
from common.data.players.changes import ON_ROSTER, Change, Step, read_changes, write_change
from common.data.players.roster import ROSTER
from common.door.declaration import Door
from common.door.failures import explain
from common.door.homes import home_beside
from common.dropfile.names import player_key


def finish_changes(tools: Home, doors: Sequence[Door]) -> list[str]:
    """Do the steps that are left for the roster and for these doors. Returns any troubles.

    The caller holds the tools' lock.
    """
    able = {door.name: door for door in doors if door.players}
    troubles = []
    for change in read_changes(tools):
        was_unfinished = bool(change.left)
        for step in change.left:
            if step.door == ON_ROSTER:
                _change_roster(tools, step, change.only)
                change = _strike_off(tools, change, step)
            elif door := able.get(step.door):
                try:
                    change = _change_game(tools, change, step, door)
                except Exception as error:
                    del able[door.name]  # Its later steps must wait their turn.
                    why = explain(error, kit_home(tools))
                    troubles.append(f"{door.name} is not done yet ({change.words}): {why}")
        if was_unfinished and not change.left:
            kit_home(tools).log(f"{change.words}; to undo, restore {change.undo}")
    return troubles


def drop_steps(tools: Home, doors: Collection[str]) -> None:
    """Those left for doors whose files have been restored, or that are no longer installed."""
    for change in read_changes(tools):
        left = tuple(step for step in change.left if step.door not in doors)
        if left != change.left:
            write_change(tools, change._replace(left=left))


def any_affects(changes: Sequence[Change], door: Door, name: str) -> bool:
    return any(
        change.only in ("", door.name) and player_key(name) in map(player_key, change.affects)
        for change in changes
    )


def name_after(changes: Sequence[Change], door: Door, name: str) -> str | None:
    """In the door's files, as far as they have been changed."""
    for step in (step for change in changes for step in change.done):
        if step.door == door.name and player_key(step.name) == player_key(name):
            if step.verb == "remove":
                return None
            name = step.new_name
    return name


def _change_roster(tools: Home, step: Step, only: str) -> None:
    with ROSTER.change(tools) as players:
        if step.verb == "rename":
            players[:] = identity.renamed(players, step.name, step.new_name)
        elif step.verb == "remove":
            players[:] = identity.removed(players, step.name, only)
        elif player := identity.named(players, step.name):
            players[players.index(player)] = player._replace(banned=step.verb == "ban")


def _change_game(tools: Home, change: Change, step: Step, door: Door) -> Change:
    """Struck off under the game's lock, so that `name_after` agrees with its files."""
    assert door.players
    own = home_beside(tools, door)
    players = door.players(own)
    with own.locked():
        if step.verb == "rename":
            players.rename(step.name, step.new_name)
        elif step.verb == "remove":
            players.remove(step.name)
        else:
            players.refresh()
        return _strike_off(tools, change, step)


def _strike_off(tools: Home, change: Change, step: Step) -> Change:
    left = tuple(other for other in change.left if other != step)
    change = change._replace(done=(*change.done, step), left=left)
    write_change(tools, change)
    return change

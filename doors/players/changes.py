"""The sysop's changes. Each is backed up first and logged, and returns a `Done`."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from common import Door, Home, SetupError, player_key
from common.data.home import tools_home
from common.data.paper import store as paper
from common.data.players import identity
from common.data.players.changes import ON_ROSTER, Change, Step, read_changes, write_change
from common.data.players.identity import Account, Player
from common.data.players.roster import ROSTER
from common.door.changing import drop_steps, finish_changes
from common.door.dates import keep_date
from common.door.homes import home_beside
from common.dropfile.names import LONGEST_NAME
from common.dropfile.read import unpadded
from doors.backups import making
from doors.backups.ownership import KIT, KIT_DOOR, PAPER, parts_of
from doors.games import all_games, loadable, named
from doors.paper import PAPER_DOOR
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
        check_rename(census, old, new)
        is_respelling = player_key(old) == player_key(new)
        if census.find(new) and not is_respelling and not drop:
            raise SetupError(f"{new} is another player's name.")
        steps = [Step(ON_ROSTER, "rename", old, new)]
        steps.append(Step(KIT.name, "rename", old, new))  # the host's account, and the wall
        doors = _doors_to_change(home, census)
        # These come first, since a game's refresh may post a story under the new name.
        if not is_respelling:
            steps += [Step(door.name, "remove", new) for door in doors]
        for door in doors:
            steps += [Step(door.name, "rename", old, new), Step(door.name, "refresh")]
        dropped = ", whose records are dropped" if census.find(new) and not is_respelling else ""
        change = Change(f"renamed {old} to {new}{dropped}", "", (old, new), left=tuple(steps))
        return _carry_out(home, tools, census, change)


def check_rename(census: Census, old: str, new: str) -> None:
    """No rename may let a guest pass for a local player, nor the reverse."""
    player = census.named(old).player
    tag = player.account.board
    if tag and not player_key(new).startswith(player_key(f"[{tag}]")):
        raise SetupError(f"{player.name} calls from another board. Begin the name with [{tag}].")
    holder = census.find(new)
    if holder and holder.player.account.guest_id != player.account.guest_id:
        raise SetupError(
            f"{holder.player.name} and {player.name} don't call from the same place, so one "
            "can't replace the other. Choose another name."
        )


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
            steps.append(Step(KIT.name, "remove", name))  # the host's account, and the wall
        for door in _doors_to_change(home, census, only):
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
        step = Step(ON_ROSTER, "ban" if banned else "unban", player.name)
        return _carry_out(home, tools, census, Change(words, "", (player.name,), left=(step,)))


def swap(home: Home, one: str, other: str) -> Done:
    """Each of two accounts gets the other's name and games."""
    with _changing(home) as (tools, census):
        pair = first, second = census.named(one).player, census.named(other).player
        if first is second or first.account.calls_as != second.account.calls_as:
            raise SetupError(
                f"{first.name} and {second.name} are not two accounts that call as one name. "
                "To move a player's games, use 'doors players rename'."
            )

        _enrol(home, pair)
        with _undoable(home, census, [KIT.name]) as undo, ROSTER.change(home) as players:
            partners = {first.name: second, second.name: first}
            for at, player in enumerate(players):
                if partner := partners.get(player.name):
                    players[at] = player._replace(account=partner.account, banned=partner.banned)
        words = f"swapped the accounts of {first.name} and {second.name}"
        write_change(tools, Change(words, undo, (first.name, second.name)))
        return _logged(home, Done(words, undo))


def forget_ids(home: Home) -> Done:
    """For a change of BBS software. Each player takes the first that comes with their name."""
    with _changing(home) as (_, census):
        with _undoable(home, census, [KIT.name]) as undo, ROSTER.change(home) as players:
            for at, player in enumerate(players):
                if player.account.guest_id:  # That id is not the BBS's.
                    continue
                account = Account(player.account.calls_as, player.account.spelling)
                # The wrong one of two may call first, so `doors check` is to show the pair again.
                since = str(home.today()) if player.is_marked else player.since
                players[at] = player._replace(account=account, since=since)
        return _logged(home, Done("forgot every id and user number", undo))


def edit(home: Home, door: Door, words: str, do: Callable[[], object]) -> Done:
    """One change from a door's page in the editor."""
    assert door.players
    with _changing(home) as (_, census), _undoable(home, census, [door.name]) as undo:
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
        drop_steps(tools, left - {ON_ROSTER, KIT.name, PAPER.name, *(game.name for game in games)})
        return finish_changes(tools, [KIT_DOOR, *loadable(games), PAPER_DOOR])


def after_restore(
    home: Home, tools: Home, before: Sequence[Player], left_alone: Container[str], undo: str
) -> None:
    """An old roster has come back in place of `before`, but the games `left_alone` have not."""
    renames = [
        step for change in read_changes(home) for step in change.done if step.verb == "rename"
    ]
    with ROSTER.change(home) as players:
        undone = {step.new_name for step in renames if identity.named(players, step.name)}
        undone &= {player.name for player in before}
        newer = [player for player in before if player.name not in undone]
        players[:] = identity.restored(players, newer, left_alone)
    if undone:  # Or a call in progress would go on under a name that is nobody's.
        write_change(tools, Change("undid a rename", undo, tuple(sorted(undone))))


def reserve_marked_names(home: Home) -> None:
    """One from before the roster may be called "Al (2)". A second Al must not become them."""
    people = take_census(home).people.values()
    _enrol(home, [each.player for each in people if re.search(r" \(\d+\)$", each.player.name)])


def prepare_for_guest(home: Home, name: str, user_id: str) -> None:
    """Before a guest's first call, put on the roster whoever is only in some game's files.

    A door can see no files but its own, so it might give the guest such a player's name.
    """
    account = Account(player_key(name), user_id=user_id)
    if account.guest_id and not identity.player_for(account, ROSTER.like(home, account)):
        with tools_home(home).locked():  # or a player who is half removed would come back
            _enrol(home, [person.player for person in take_census(home).people.values()])


@contextmanager
def _changing(home: Home) -> Iterator[tuple[Home, Census]]:
    keep_date(home, loadable(all_games(home)))
    finish(home)
    tools = tools_home(home)
    with tools.locked():
        yield tools, take_census(home)


def _doors_to_change(home: Home, census: Census, only: str = "") -> list[Door]:
    """The paper is last, to catch any story that a game posts before its own turn."""
    doors = [door for door in census.doors if only in ("", door.name)]
    for door in doors:
        if trouble := census.troubles.get(door.name):
            raise SetupError(f"nothing was changed, since {trouble}")
    return [*doors, PAPER_DOOR] if paper.exists(home) else doors


def _carry_out(home: Home, tools: Home, census: Census, change: Change) -> Done:
    people = [person for name in change.affects if (person := census.find(name))]
    _enrol(home, [person.player for person in people])
    theirs = {game for person in people for game in person.games} | {PAPER.name}
    doors = [step.door for step in change.left if step.door in theirs]
    with _undoable(home, census, [KIT.name, *doors]) as undo:
        write_change(tools, change._replace(undo=undo))
        troubles = finish_changes(tools, [KIT_DOOR, *census.doors, PAPER_DOOR])
    return Done(change.words, undo, troubles)


def _enrol(home: Home, chosen: Sequence[Player]) -> None:
    """Before the backup, which must hold a roster if it is to undo a change to one."""
    if chosen:
        with ROSTER.change(home) as players:
            enrolled = {player_key(player.name) for player in players}
            players += [each for each in chosen if player_key(each.name) not in enrolled]


@contextmanager
def _undoable(home: Home, census: Census, parts: Sequence[str]) -> Iterator[str]:
    """Back those parts up, and yield the backup's name.

    What the change turns out not to touch is then dropped from the backup, so that to undo it
    costs nobody a setting, a question or an account that they have made since.
    """
    name, troubles = making.back_up(home, parts_of(census.games), only=parts)
    if troubles:
        raise SetupError(f"nothing was changed, since it could not be undone: {troubles[0]}")
    yield name
    if not any(change.left for change in read_changes(home)):
        making.drop_unchanged(home, name)


def _logged(home: Home, done: Done) -> Done:
    home.log(str(done))
    return done

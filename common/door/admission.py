"""Letting a caller into a door: which player they are, and whether they still are."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from common.call.call import Call, caller_of, display_of, keep_wishes_with
from common.call.wishes import Wishes
from common.data.home import Home, hooks_of, kit_home, log_for_sysop, tools_home
from common.data.kit_settings import KIT_NAME
from common.data.players import CHANGES_FILE, LARGEST_CHANGES, UNFINISHED
from common.data.players.identity import PUPIL_ID, Account, Player, free_name, player_for
from common.data.players.roster import ROSTER
from common.door.dates import date_keeper
from common.door.declaration import Door
from common.dropfile import Caller
from common.dropfile.names import player_key
from common.errors import CallEnded, Exit, SetupError
from common.screens.stills import farewell

if TYPE_CHECKING:
    from common.data.players.changes import Change

BANNED_WORDS = "Sorry, these games are closed to you. Please have a word with the sysop."
_CHANGED = "The sysop has just changed your records. Please call again."


def admit(door: Door, call: Call, home: Home) -> None:
    """Keep the folder's date, and give the call its player's name or end it."""
    hooks = hooks_of(home)
    keep_date = date_keeper(door, home)
    keep_date()
    changes = _Changes(door, home)  # First, so that none made from now on can be missed.
    changes.finish()
    caller = caller_of(call)
    player = enrol(caller, door, home)
    if player.banned:
        home.log(f"{player.name} is banned, and was turned away")
        farewell(call, BANNED_WORDS)
        raise CallEnded(Exit.SYSOP, "")
    call.name = name = name_for(player, caller)
    apply_wishes(call, player)
    keep_wishes_with(call, lambda wishes: _keep_wishes(caller, home, wishes))
    hooks.before_lock = keep_date
    hooks.once_locked = lambda: changes.end_call_if_about(name)
    hooks.name_now = changes.name_now
    if call.is_sysop and home.clock_is_behind:
        call.notify("The clock is behind the data, so play stays on the last known day.")


def apply_wishes(call: Call, player: Player) -> None:
    if player.terminal:
        display_of(call).wishes = Wishes(player.terminal)


def player_of(
    caller: Caller, home: Home, in_use: Iterable[str] = ()
) -> tuple[Player | None, Player]:
    """Who the roster says that they are, if anyone, and who they will be. Nothing is changed.

    A marked name, or a guest's, avoids those `in_use` by players from before there was a roster.
    """
    account = Account.of(caller)
    if known := player_for(account, ROSTER.like(home, account)):
        return known, known._replace(account=known.account.updated_by(account))
    taken = set(map(player_key, ROSTER.names(home)))
    may_claim = set() if account.guest_id else {account.calls_as}
    taken |= {player_key(name) for name in in_use} - may_claim
    return None, Player(free_name(caller.name, taken), account, str(home.today()))


def name_for(player: Player, caller: Caller) -> str:
    """As the BBS spells it today, where it is the same name."""
    return caller.name if player_key(caller.name) == player_key(player.name) else player.name


def enrol(caller: Caller, door: Door, home: Home) -> Player:
    """The roster is written only when it has something to learn: at most once a day for a game."""
    known, player = _arriving(caller, door, home)
    if player == known:
        return player
    needs_own_name = not known and (player.is_marked or player.account.guest_id)
    in_use = door.players(home).known() if door.players and needs_own_name else ()
    kit = kit_home(home)
    try:
        with kit.locked():
            known, player = _arriving(caller, door, kit, in_use)
            if player != known:
                ROSTER.put(kit, known, player)
    except SetupError as error:
        if not known or known.account != player.account:
            raise
        home.log_error(str(error))  # Only the day was to be noted.
    if not known and player.is_marked and player.account.guest_id != PUPIL_ID:
        log_for_sysop(
            home,
            f"another account calls as {caller.name}, and plays as {player.name}. If it is the one "
            "that had the games, 'doors players swap' exchanges the two.",
        )
    return player


def _keep_wishes(caller: Caller, home: Home, wishes: str) -> None:
    kit = kit_home(home)
    try:
        with kit.locked():
            known, _ = player_of(caller, kit)
            if known and known.terminal != wishes:
                ROSTER.put(kit, known, known._replace(terminal=wishes))
    except SetupError as error:  # They hold for this call all the same.
        home.log_error(str(error))


def _arriving(
    caller: Caller, door: Door, home: Home, in_use: Iterable[str] = ()
) -> tuple[Player | None, Player]:
    known, player = player_of(caller, home, in_use)
    if door.name.upper() != KIT_NAME and not player.banned:
        played = dict(player.played) | {door.name: str(home.today())}
        player = player._replace(played=tuple(played.items()))
    return known, player


class _Changes:
    """Those that the sysop makes during a call. Most calls meet none, and load nothing for it."""

    def __init__(self, door: Door, home: Home) -> None:
        self._door = door
        self._home = home
        self._at_first = self._read()

    def finish(self) -> None:
        """What a kill left undone, as far as this door can."""
        if UNFINISHED.encode() in (self._at_first or b""):
            from common.data.players.changes import ON_ROSTER, parse_changes
            from common.door.changing import finish_changes

            left = {step.door for change in parse_changes(self._at_first) for step in change.left}
            # The kit's steps change the host's accounts too, which the menu knows nothing of.
            able = (
                [self._door] if self._door.players and self._door.name != KIT_NAME.lower() else []
            )
            if ON_ROSTER in left or any(door.name in left for door in able):
                tools = tools_home(self._home)
                with tools.locked():
                    if troubles := finish_changes(tools, able):
                        raise SetupError(troubles[0])

    def end_call_if_about(self, name: str) -> None:
        if changes := self._since():
            from common.door.changing import any_affects

            if any_affects(changes, self._door, name):
                raise CallEnded(Exit.SYSOP, _CHANGED)

    def name_now(self, name: str) -> str | None:
        if changes := self._since():
            from common.door.changing import name_after

            return name_after(changes, self._door, name)
        return name

    def _since(self) -> list["Change"]:
        if (data := self._read()) == self._at_first:
            return []
        from common.data.players.changes import parse_changes

        seen = {change.identity for change in parse_changes(self._at_first)}
        return [change for change in parse_changes(data) if change.identity not in seen]

    def _read(self) -> bytes | None:
        return self._home.read(CHANGES_FILE, LARGEST_CHANGES)

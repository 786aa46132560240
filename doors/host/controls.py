"""What the sysop can do to a host from another window. Each holds for one that is running."""

import json

from common import Home, SetupError, clean, player_key, say
from common.data.kit_settings import KIT_NAME, KIT_SETTINGS, SIGN_UPS
from common.data.players.identity import Account, player_for
from common.data.players.roster import ROSTER
from doors.host import accounts, bans
from doors.host.addresses import addresses_given, written
from doors.host.presence import Present, ask_to_send_off, who_is_on
from doors.host.visitor import USER_ID
from doors.players.census import take_census
from doors.tools.columns import in_columns

_SEND_OFF_WAIT = 10  # seconds


def show_who(home: Home, *, as_json: bool) -> None:
    callers = _as_players(home)
    if as_json:
        keys = ("node", "name", "way", "address", "since")
        say(json.dumps([{key: getattr(each, key) for key in keys} for each in callers]))
    elif callers:
        rows = [
            [str(each.node), each.name, each.way, each.address, each.since[11:16]]
            for each in callers
        ]
        say(in_columns([["Node", "Name", "By", "From", "Since"], *rows]))
    else:
        say("Nobody is on.")


def send_off(home: Home, who: str) -> None:
    """`who` is a node's number, or else a name."""
    callers = _as_players(home)
    chosen = [each for each in callers if str(each.node) == who.strip()]
    if len(chosen) > 1:
        raise SetupError(f"two hosts have a caller on node {who}. Give the name.")
    chosen = chosen or [each for each in callers if player_key(each.name) == player_key(clean(who))]
    if not chosen:
        raise SetupError(f"nobody is on as '{who}'. 'doors host --who' lists those who are.")
    for caller in chosen:
        ask_to_send_off(home, caller)
    until = home.clock.monotonic() + _SEND_OFF_WAIT
    while {each.call for each in chosen} & {each.call for each in who_is_on(home)}:
        if home.clock.monotonic() > until:
            raise SetupError("the host has been asked, but has not ended that call yet.")
        home.clock.sleep(0.1)
    for caller in chosen:
        _tell(home, f"{caller.name} was sent off node {caller.node}.")


def ban(home: Home, text: str) -> None:
    addresses = addresses_given("--ban", text)
    bans.ban(home, addresses)
    _tell(home, f"{written(addresses)} is banned.")


def unban(home: Home, text: str) -> None:
    addresses = addresses_given("--unban", text)
    bans.unban(home, addresses)
    _tell(home, f"{written(addresses)} is no longer banned.")


def set_sign_ups(home: Home, state: str) -> None:
    Home(home.folder, KIT_NAME, home.clock, KIT_SETTINGS).save_setting(SIGN_UPS, state == "open")
    _tell(home, f"Sign-ups are {state}.")


def reset_password(home: Home, name: str) -> None:
    name = _account_for(home, name)
    password = accounts.reset_password(home, name)
    say(f"{name} can now log in with {password}, and must then choose a new password.")


def _as_players(home: Home) -> list[Present]:
    """Those who are on, under the names that the games and the teacher's page show."""
    callers = []
    for caller in who_is_on(home):
        account = Account(player_key(caller.name), user_id=caller.user_id)
        player = player_for(account, ROSTER.like(home, account))
        callers.append(caller._replace(name=player.name) if player and player.is_marked else caller)
    return callers


def _account_for(home: Home, name: str) -> str:
    """A player who has none gets one, since they can't sign up under their own name."""
    if account := accounts.find(home, name):
        return account.name
    player = take_census(home).named(name).player
    if player.is_marked or player.account.user_id not in ("", USER_ID):
        raise SetupError(
            f"{player.name} is an account on a BBS, and would be another player here. "
            "Have them sign up under another name."
        )
    return player.name


def _tell(home: Home, words: str) -> None:
    home.log(f"sysop: {words}")
    say(words)

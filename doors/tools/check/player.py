"""What the roster makes of a caller, and of those who have called."""

from datetime import timedelta

from common import Damaged, Home, SetupError
from common.data.players.identity import PUPIL_ID
from common.data.players.roster import ROSTER
from common.data.saved_file import copy_name
from common.door.admission import name_for, player_of
from common.dropfile import Caller
from doors.tools.check.report import Report

_CLAIM_SHOWN = timedelta(days=30)


def describe_player(report: Report, caller: Caller, home: Home) -> None:
    user_id = caller.user_id or caller.user_key
    report.facts |= {"user_number": caller.user_number, "user_id": user_id or None}
    number = "not given" if caller.user_number is None else str(caller.user_number)
    report.lines.append(("User number", f"{number}; " + (f"id {user_id}" if user_id else "no id")))
    if not _is_sound(home):
        return
    known, player = player_of(caller, home)
    name = name_for(player, caller)
    report.facts |= {"player": name, "banned": player.banned}
    if known:
        whose = f"played {', '.join(game for game, _ in known.played) or 'nothing yet'}"
    elif player.is_marked:
        whose = f"new, since the player {caller.name} is another account"
    else:
        whose = "not yet on the roster; gets any games under that name"
    report.lines.append(("Player", f"{name} ({whose})"))
    if player.banned:
        report.warnings.append(f"{name} is banned: a door would say so, and exit 6.")


def second_claimants(home: Home) -> list[str]:
    """The first account to call under a name got its games, and may have been the wrong one."""
    players = ROSTER.everyone(home) if _is_sound(home) else []
    players = [player for player in players if player.account.guest_id != PUPIL_ID]
    firsts = {player.account.calls_as: player for player in players if not player.is_marked}
    lately = str(home.today() - _CLAIM_SHOWN)
    return [
        f"A second account calls as {first.name}, and plays as {player.name}. If the older "
        "games are really theirs, 'doors players swap' exchanges the two."
        for player in players
        if player.is_marked
        and player.since >= lately
        and (first := firsts.get(player.account.calls_as))
    ]


def _is_sound(home: Home) -> bool:
    """To read a roster that is damaged or deleted would mend it, and a check changes nothing."""
    try:
        is_there = ROSTER.read_sound(home, ROSTER.name) is not None
    except (Damaged, SetupError):
        return False
    return is_there or not home.path(copy_name(ROSTER.name)).exists()

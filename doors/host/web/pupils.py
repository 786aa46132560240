"""Which players are pupils."""

from common import Home
from common.data.players.identity import PUPIL_ID, Player
from common.data.players.roster import ROSTER


def pupils_in(home: Home) -> list[Player]:
    return [player for player in ROSTER.everyone(home) if player.account.guest_id == PUPIL_ID]

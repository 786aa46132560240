"""The `tick` command. Each hook imports what it needs, so that the title comes up quickly."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from common import Door, Greeting, Handover, Home, Level, Standings, run
from tick import store
from tick.play import play
from tick.screens.look import EMBLEM, TITLE
from tick.settings import PLAYS_PER_DAY, SETTINGS

if TYPE_CHECKING:
    from common import Players

_GRAPHICS = {"C": Level.COLOR, "M": Level.MONO, "N": Level.PLAIN}


def _read_searchlight(words: Sequence[str]) -> Handover | None:
    """%G PLAYS %U. Callers choose their own names, so nothing after PLAYS is ever a flag."""
    if len(words) < 2 or words[0].upper() not in _GRAPHICS or words[1].startswith("--"):
        return None
    graphics, plays, *name = words
    return Handover(
        " ".join(name).replace("_", " "), _GRAPHICS[graphics.upper()], {PLAYS_PER_DAY: plays}
    )


def _maintain(home: Home) -> Sequence[str]:
    from tick.commands.upkeep import maintain

    return maintain(home)


def _players(home: Home) -> "Players":
    from tick.commands.players import TickPlayers

    return TickPlayers(home)


def _greeting(home: Home, name: str) -> Greeting:
    from tick.commands.summary import greeting

    return greeting(home, name)


def _standings(home: Home) -> Sequence[Standings]:
    from tick.commands.summary import standings

    return standings(home)


DOOR = Door(
    name="tick",
    title=TITLE,
    blurb="Find $1000, and not the dragon",
    description="A minute of luck and nerve: turn over squares for cash, and miss the dragon.",
    emblem=EMBLEM,
    files=("TICKTOP.*", "TICKDRGN.*", "TICKWIN.*", "TICKJACK.*"),
    pictures={
        "TICK.*": (79, 22),
        "TICKDRGN.*": (79, 21),
        "TICKWIN.*": (79, 20),
        "TICKJACK.*": (79, 20),
    },
    play=play,
    settings=SETTINGS,
    records=(store.HIGH_SCORES, store.USAGE, store.MONTH),
    maintain=_maintain,
    players=_players,
    greeting=_greeting,
    standings=_standings,
    last_day=store.last_day,
    read_handover=_read_searchlight,
    epilog="Searchlight's form is 'tick [FLAGS] C|M|N PLAYS NAME': colour, monochrome or no ANSI; "
    "plays a day, 0 for no limit; and the caller's name, with _ for spaces.",
)


def main() -> int:
    return run(DOOR)

"""The Pit Master, the bulletins, and the files that a sysop edits."""

from pathlib import Path

from common import Home, SetupError, disarm, plural, post_stories, write_bulletins
from mcrace.rules import pits
from mcrace.rules.race_day import race_day
from mcrace.screens.boards.podium import podium_lines
from mcrace.screens.boards.standings import draw_standings
from mcrace.screens.look import PALETTE, dollars
from mcrace.screens.talk.stories import story_of
from mcrace.store.season import tournament_in

ASSETS = Path(__file__).parents[1] / "assets"
_EDITABLE = ("MCRACE.DRV", "MCRACE.HLP", "TRACK.ANS")


def post_bulletins(home: Home) -> None:
    """And whatever has happened since the paper last heard."""
    day = race_day(home.today())
    with home.locked():  # or a slower node could post an older list over a newer one
        with tournament_in(home) as tournament:
            happenings = tournament.happenings
            tournament.happenings = []
        podium = tournament.podium
        write_bulletins(
            home,
            "RACETOP",
            lambda canvas: draw_standings(canvas, tournament, day),
            PALETTE,
            plain_file="MCRACE.SCR",
        )
        if podium or home.path("MCRACE.HSC").exists():  # A month may end with nobody on it.
            lines = [f"{podium[0].month:%Y-%m}", *podium_lines(podium)] if podium else []
            try:
                home.update("MCRACE.HSC", "".join(f"{disarm(line)}\r\n" for line in lines).encode())
            except SetupError as error:  # It is only a copy of what MCRACE.DAT holds.
                home.log_error(str(error))
    if happenings:
        post_stories(home, [story_of(happening, day.today) for happening in happenings])


def maintain(home: Home) -> list[str]:
    """The Pit Master's round, which `pitmast` runs too."""
    report = []
    with tournament_in(home) as tournament:
        for number, before in enumerate(tournament.drivers):
            after = pits.pit_master(before)
            tournament.drivers[number] = after
            jobs = []
            if after.tread > before.tread:
                jobs.append("tires")
            if after.fuel > before.fuel:
                jobs.append("fuel")
            if jobs:
                tournament.bill(number, before.cash - after.cash)
                cost = dollars(before.cash - after.cash)
                report.append(f"{after.name}: {' and '.join(jobs)}, {cost}")
    post_bulletins(home)
    return [*report, f"serviced {len(report)} of {plural(len(tournament.drivers), 'dragster')}"]


def write_editable_files(home: Home) -> None:
    for name in _EDITABLE:
        if not home.path(name).exists():
            home.write(name, (ASSETS / name).read_bytes())

"""The poster of the day's feature race."""

from random import Random
from typing import NamedTuple

from common import WIDTH, Call, Canvas, Color, Drawing, Level, menu, plural, wrap
from mcrace.rules import meet, race
from mcrace.rules.characters import BOSSES
from mcrace.rules.driver import Driver
from mcrace.rules.events import Weather
from mcrace.rules.race_day import RaceDay
from mcrace.rules.table import ENGINES
from mcrace.screens.boards import poster_art
from mcrace.screens.boards.board_art import has_art
from mcrace.screens.boards.portraits import MYSTERY_GUEST, PORTRAITS, TROPHY
from mcrace.screens.look import PALETTE, dollars
from mcrace.screens.talk import voices

_CHOICES = {"Y": "Yes", "N": "No", "Q": ""}
_WEATHER = {
    Weather.FAIR: "Fair skies, and no excuses.",
    Weather.COOL: "Cool air. Every car runs quicker.",
    Weather.GUSTY: "Gusty. Expect more surprises.",
    Weather.HOT: "Hot. Slow runs, more blown engines.",
    Weather.STICKY: "Sticky. Quick runs, few wrecks.",
    Weather.DAMP: "Damp. Big engines slip, cars wreck.",
}

# The bill, to the right of the portrait.
_LEFT = 31
_BILL_WIDTH = WIDTH - _LEFT
_EMBLEM_LEFT = WIDTH - 9
_RIVAL_ROW = 7
_PURSE_ROW = 9
_SPEECH_ROW = 15
_TERMS_ROW = 18
_LABEL_WIDTH = 11


class _Bill(NamedTuple):
    """All that the poster says."""

    rival: str
    about: str
    speaker: str
    speech: str
    purse: str
    bonus: str
    terms: dict[str, str]


def confirm_feature(call: Call, driver: Driver, day: RaceDay, bounty: int = 0) -> bool:
    bill = _bill(driver, day, bounty)
    choice = "*"
    while choice == "*":  # The terminal has changed.
        canvas = call.canvas(PALETTE)
        if not has_art(canvas):
            _write_notice(canvas, bill, driver, day)
        else:
            _draw_poster(canvas, bill, driver, day)
        choice = menu(call, canvas, "Race the feature?", _CHOICES, default="Y", redraws=True)
    return choice == "Y"


def _bill(driver: Driver, day: RaceDay, bounty: int) -> _Bill:
    boss = race.in_car(BOSSES[driver.rank_number], driver.rank.best_engine)
    chance = Random(f"{driver.name} {day.today}")  # He says the same thing all day.
    purse = meet.feature_purse(driver, day)
    if driver.has_beaten_boss:
        rival = "A MYSTERY GUEST"
        about = "Who? You find out at the line."
        speech = voices.last_word(boss, chance, has_won=False)
        bonus = f"{boss.name} is still sulking."
    else:
        rival = boss.name.upper()
        about = f"{ENGINES[boss.engine_number].name}, {voices.reputation(boss)}"
        speech = voices.boast(boss, chance)
        extra = purse - driver.rank.purse * day.feature.purses
        bonus = f"The purse includes {dollars(extra)} for beating him."
    terms = _terms(day, bounty)
    return _Bill(rival, about, boss.name, speech, dollars(purse + bounty), bonus, terms)


def _terms(day: RaceDay, bounty: int) -> dict[str, str]:
    if day.feature.is_bracket:
        start = {"BRACKET": "The slower car gets a head start."}
    else:
        start = {"HEADS-UP": "No head starts. Horsepower counts."}
    if day.days_left:
        countdown = {"NATIONALS": f"The big one is in {plural(day.days_left, 'day')}."}
    else:
        countdown = {"LAST DAY": "The big one! Month ends tonight."}
    entry = {"ENTRY": "Takes one of today's races."}
    if bounty:
        entry = {"BOUNTY": f"Leader in hiding: {dollars(bounty)} added."}
    return {**start, "WEATHER": _WEATHER[day.weather], **countdown, **entry}


def _write_notice(canvas: Canvas, bill: _Bill, driver: Driver, day: RaceDay) -> None:
    lines = [
        f"Today's feature: {day.feature.title.upper()}",
        "",
        *(_face_in_text(driver) if canvas.pictures else ()),
        f'{bill.speaker}: "{bill.speech}"',
        "",
        f"YOU against {bill.rival}",
        bill.about,
        f"The winner takes {bill.purse}.",
        bill.bonus,
        "",
        *(f"{label}: {text}" for label, text in bill.terms.items()),
    ]
    for y, line in enumerate(lines):
        canvas.write(0, y, line, None if y else Color.YELLOW)


def _face_in_text(driver: Driver) -> list[str]:
    eyes, mouth = ("T   T", ".-.") if driver.has_beaten_boss else ("o   O", "\\_/")
    return [row.format(eyes=eyes, mouth=mouth) for row in PORTRAITS[driver.rank_number].in_text]


def _draw_poster(canvas: Canvas, bill: _Bill, driver: Driver, day: RaceDay) -> None:
    portrait = PORTRAITS[driver.rank_number]
    drawing = poster_art.backdrop(portrait, scenery=canvas.scenery)
    topper, title = _split_title(day)
    if day.days_left:
        poster_art.draw_marquee(drawing, title)
    else:
        poster_art.draw_nationals_marquee(drawing, scenery=canvas.scenery)
    poster_art.draw_boss(drawing, portrait, is_sulking=driver.has_beaten_boss)
    _draw_boards(drawing, bill, driver, day)
    canvas.paste(0, 0, drawing.picture(canvas.level))
    band = Color.RED if canvas.level is Level.COLOR else Color.BLACK
    canvas.write((WIDTH - len(topper)) // 2 - 2, 0, f"  {topper}  ", Color.WHITE, band)
    _write_bill(canvas, bill)


def _split_title(day: RaceDay) -> tuple[str, str]:
    """The small words over the marquee, and the big ones in it."""
    title = day.feature.title.upper()
    if day.days_left and poster_art.fits_marquee(title):
        return "TODAY'S FEATURE", title
    first_words, _, last_word = title.rpartition(" ")
    return f"THE {first_words}", last_word


def _draw_boards(drawing: Drawing, bill: _Bill, driver: Driver, day: RaceDay) -> None:
    """What the bill's words are written on, and the sprites among them."""
    drawing.box(_LEFT, 2 * _RIVAL_ROW - 1, _BILL_WIDTH, 2 * (_SPEECH_ROW - _RIVAL_ROW) - 1, "k")
    drawing.box(_LEFT, 2 * _TERMS_ROW, _BILL_WIDTH, 2 * len(bill.terms), "k")
    poster_art.draw_balloon(drawing, _LEFT, 2 * _SPEECH_ROW - 1, _BILL_WIDTH)
    poster_art.draw_purse(drawing, _LEFT + 1, 2 * _PURSE_ROW + 2, bill.purse)
    if driver.has_beaten_boss:
        drawing.stamp(_EMBLEM_LEFT, 2 * _RIVAL_ROW, MYSTERY_GUEST)
        drawing.write(_EMBLEM_LEFT + 2, 2 * _RIVAL_ROW + 4, "? ? ?", Color.YELLOW)
    elif not day.days_left:
        drawing.stamp(_EMBLEM_LEFT, 2 * _PURSE_ROW, TROPHY)


def _write_bill(canvas: Canvas, bill: _Bill) -> None:
    x = _LEFT + 1
    canvas.write(x, _RIVAL_ROW, [("YOU", Color.WHITE), " against ", (bill.rival, Color.YELLOW)])
    canvas.write(x, _RIVAL_ROW + 1, bill.about)
    canvas.write(x, _PURSE_ROW + 4, bill.bonus, Color.LIGHT_GREEN)
    for y, line in enumerate(_balloon_lines(bill.speech), _SPEECH_ROW):
        canvas.write(x, y, line, Color.BLACK, Color.GREY, width=_BILL_WIDTH - 2, align="center")
    for y, (label, text) in enumerate(bill.terms.items(), _TERMS_ROW):
        canvas.write(x, y, [(label.ljust(_LABEL_WIDTH), Color.LIGHT_CYAN), text])


def _balloon_lines(speech: str) -> list[str]:
    """Two, of about the same length."""
    widths = range(len(speech) // 2, _BILL_WIDTH)
    return next(lines for width in widths if len(lines := wrap(speech, width)) <= 2)

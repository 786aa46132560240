"""A game's options: choosing them, and saying what they are."""

from collections.abc import Sequence
from typing import TypeVar

from common import Call, Canvas, Color, Key, hot_label, menu, plural
from empire.rules.game import Game, House, Mail, Terms
from empire.rules.terms import offer
from empire.screens import words
from empire.screens.look import margin, page

T = TypeVar("T")

_TOP = 5
_MAIL = {
    Mail.ALL: ("all", "Private letters, letters to a group, and public ones."),
    Mail.PUBLIC: ("public only", "Every letter is read by everyone."),
    Mail.NONE: ("none", "No letters: only your moves can speak for you."),
}
_EARLY = {
    False: ("at the deadline", "Each season runs its full time."),
    True: ("early", "A season is judged as soon as every player is ready."),
}
_ANONYMOUS = {
    False: ("shown", "Everybody sees who plays which power."),
    True: ("hidden", "Nobody sees who is playing until the game ends."),
}


class OptionScreen:
    def __init__(self, call: Call, game: Game, house: House) -> None:
        self._call = call
        self._house = house
        text = ["Press a key to change an option. They are fixed once somebody joins."]
        self._canvas = page(call, f"{words.game_name(game)}: options", text=text)

    def ask(self, game: Game) -> Terms | None:
        """The terms with one of them changed, or None when the founder is content."""
        house = self._house
        terms = game.terms
        allowed = offer(house)
        days = game.move_days(house)
        early = game.judges_early(house)
        rows = {
            "D": ("Days", str(days), "For each Spring and Fall. An Eve always takes one."),
            "J": ("Judging", *_EARLY[early]),
            "N": ("Names", *_ANONYMOUS[terms.anonymous]),
            "M": ("Mail", *_MAIL[terms.mail]),
        }
        changes = {
            "D": terms._replace(move_days=_after(days, sorted(allowed.move_days))),
            "J": terms._replace(judges_early=_after(early, allowed.judges_early)),
            "N": terms._replace(anonymous=_after(terms.anonymous, allowed.anonymous)),
            "M": terms._replace(mail=_after(terms.mail, allowed.mail)),
        }
        keys = [key for key, values in zip(rows, allowed, strict=True) if len(values) > 1]
        for number, (key, row) in enumerate(rows.items()):
            _draw_option(self._canvas, _TOP + 3 * number, key in keys, *row)
        choices = {key: rows[key][0] for key in keys} | {Key.ENTER: "Done", "Q": ""}
        return changes.get(menu(self._call, self._canvas, "", choices))


def in_full(game: Game, house: House) -> str:
    return (
        f"{plural(game.move_days(house), 'day')} to move; "
        f"judged {_EARLY[game.judges_early(house)][0]}; "
        f"names {_ANONYMOUS[game.terms.anonymous][0]}; mail: {_MAIL[game.terms.mail][0]}."
    )


def in_brief(terms: Terms) -> list[str]:
    """Only what the founder has chosen, with what matters most first."""
    tags = {
        "anonymous": terms.anonymous,
        "no mail": terms.mail is Mail.NONE,
        "public mail": terms.mail is Mail.PUBLIC,
        f"{terms.move_days}-day": terms.move_days,
        "early": terms.judges_early,
    }
    return [tag for tag, applies in tags.items() if applies]


def _after(value: T, values: Sequence[T]) -> T:
    """The sysop may have withdrawn the present value since it was chosen."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


def _draw_option(
    canvas: Canvas, y: int, can_change: bool, label: str, value: str, meaning: str
) -> None:
    x = margin(canvas) * 4
    key = label[0]
    if can_change:
        canvas.write(x, y, hot_label(canvas.palette, key, label))
        canvas.hot_spot(x, y, 30, 1, key)
    else:
        canvas.write(x, y, label)
        value += " (set by the sysop)"
    canvas.write(x + 12, y, value, Color.WHITE, width=40)
    canvas.write(x + 12, y + 1, meaning, width=56)

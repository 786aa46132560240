"""The street, where the player picks a house."""

from common import Canvas, Key, offer, plural
from hallow.rules import DARK_HOUSE_SECONDS, LETTERS, House, Night
from hallow.screens.houses import draw_street
from hallow.screens.look import PALETTE, TITLE
from quiz.screens.front import show_instructions
from quiz.screens.round import Round
from quiz.screens.stage import agrees

_KEYS = {"A-O": "Knock", "?": "Help", "Q": "Go home"}
_WORDS_ROW = 17


class StreetScreen:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._call = round_.call
        self._watch = round_.watch
        self._canvas: Canvas | None = None  # kept for as long as it is what the caller sees
        self._news = ""

    def pick(self, night: Night) -> House | None:
        """A house not yet visited. None if the player goes home."""
        while True:
            canvas = self._draw(night)
            offer(canvas, self._news, _KEYS)
            key = self._watch.key(canvas, _KEYS)
            if key == "?":
                show_instructions(self._call, self._round.scene, self._round.assets)
                self._canvas = None
            elif key in ("Q", "X", Key.ESCAPE):
                if agrees(self._round, canvas, "Go home now, with what is in your bag?"):
                    return None
            elif len(key) == 1 and key in night.visited:
                self._news = f"You have been to {key} already."
            elif len(key) == 1 and key in LETTERS:
                house = night.house(key)
                self._canvas = None if house.monster else canvas
                return house

    def nobody_home(self, house: House) -> None:
        self._news = f"Nobody is home at {house.letter}! {DARK_HOUSE_SECONDS} seconds lost."

    def _draw(self, night: Night) -> Canvas:
        kept = self._canvas if self._canvas and self._call.suits(self._canvas) else None
        canvas = self._canvas = kept or self._call.canvas(PALETTE)
        if not kept:
            self._watch.heading(canvas, _title(night))
            self._news = _progress(night)
        # Plain text would print a whole row of houses again.
        if canvas.pictures and not (kept and canvas.plain):
            draw_street(canvas, night)
        if canvas.plain:
            for y, line in enumerate(_in_words(night, canvas.pictures), _WORDS_ROW):
                canvas.center(y, line)
        return canvas


def _in_words(night: Night, has_pictures: bool) -> list[str]:
    """Beside the picture, each kind of house is shown as it is drawn there."""
    unvisited = [house for house in night.houses if house.letter not in night.visited]
    kinds = {
        ("(^v^)", "Pumpkins"): [house for house in unvisited if house.has_pumpkin],
        ("[   ]", "Lit, with no pumpkin"): [
            house for house in unvisited if house.monster and not house.has_pumpkin
        ],
        ("#####", "Dark"): [house for house in unvisited if not house.monster],
    }
    lines = []
    for (window, name), houses in kinds.items():
        letters = ", ".join(house.letter for house in houses) or "none"
        lines.append(f"{window} {name}: {letters}." if has_pictures else f"{name}: {letters}.")
    return lines


def _title(night: Night) -> str:
    return TITLE if night.streets == 1 else f"{TITLE}: street {night.street} of {night.streets}"


def _progress(night: Night) -> str:
    if night.street > 1 and not night.visited:
        return "Round the corner: a new street!"
    if not night.bag:
        return "Houses with pumpkins have treats!"
    gifts = f"{plural(night.treats, 'treat')}, {plural(night.apples, 'wormy apple')}"
    return f"{gifts}, {night.length - len(night.bag)} to go."

"""The street, where the player picks a house."""

from common import Assets, Call, Canvas, Key, offer, plural
from hallow.rules.street import DARK_HOUSE_SECONDS, LETTERS, QUESTIONS, House, Night
from hallow.screens.front import show_instructions
from hallow.screens.houses import draw_street
from hallow.screens.look import PALETTE, TITLE
from hallow.screens.watch import Watch

_KEYS = {"A-O": "Knock", "?": "Help", "Q": "Go home"}
_LEGEND_ROW = 17
_PLAIN_LEGEND = "(^v^) has a pumpkin.  [   ] is lit, with no pumpkin.  ##### is dark."


class StreetScreen:
    def __init__(self, call: Call, assets: Assets, watch: Watch) -> None:
        self._call = call
        self._assets = assets
        self._watch = watch
        self._canvas: Canvas | None = None  # kept for as long as it is what the caller sees
        self._news = ""

    def pick(self, night: Night) -> House | None:
        """A house not yet visited. None if the player goes home."""
        while True:
            canvas = self._draw(night)
            offer(canvas, self._news, _KEYS)
            key = self._watch.key(canvas)
            if key == "?":
                show_instructions(self._call, self._assets)
                self._canvas = None
            elif key in ("Q", "X", Key.ESCAPE):
                if self._wants_to_go_home(canvas):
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
        is_new = self._canvas is None
        canvas = self._canvas or self._call.canvas(PALETTE)
        self._canvas = canvas
        if is_new:
            self._watch.heading(canvas, TITLE)
            self._news = _progress(night)
        if is_new or not canvas.plain:  # Plain text would print a whole row of houses again.
            draw_street(canvas, night)
        if canvas.plain:
            canvas.write(0, _LEGEND_ROW, _PLAIN_LEGEND)
        return canvas

    def _wants_to_go_home(self, canvas: Canvas) -> bool:
        offer(canvas, "Go home now, with what is in your bag?", {"Y": "Yes", "N": "No"})
        while (key := self._watch.key(canvas)) not in ("Y", "N", Key.ESCAPE):
            pass
        return key == "Y"


def _progress(night: Night) -> str:
    if not night.bag:
        return "Houses with pumpkins have treats!"
    gifts = f"{plural(night.treats, 'treat')}, {plural(night.apples, 'wormy apple')}"
    return f"{gifts}, {QUESTIONS - len(night.bag)} to go."

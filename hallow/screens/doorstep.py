"""At a door: the monster, its question, and what it drops in the bag."""

from common import PROMPT_ROW, WIDTH, Canvas, Color
from hallow.rules import Gift, Monster, Night
from hallow.screens import bag
from hallow.screens.candy import large_gift
from hallow.screens.faces import Mood
from hallow.screens.look import PALETTE
from hallow.screens.monsters import CAST
from hallow.screens.portrait import portrait
from quiz.rules.quiz import Asked
from quiz.screens.question import WHOLE_SCREEN, Box, QuestionPanel, best_box
from quiz.screens.round import Round

_TOP = 2
_BESIDE = Box(31, 1)  # the monster
_BANNER = Box(0, 1, indent=31)  # The monster looks out from under it.
_BELOW = Box(0, _TOP + 7)
_PLAIN_WORDS = (28, _TOP + 2)
_GIFT_ROW = _TOP + 3
_BAG_X = (_BESIDE.x + WIDTH - bag.WIDTH) // 2
_BAG_ROW = PROMPT_ROW - 1 - bag.HEIGHT
_FRAMES = 4
_VOICE = Color.LIGHT_CYAN


class Doorstep:
    panel: QuestionPanel

    def __init__(self, round_: Round, night: Night, monster: Monster, asked: Asked) -> None:
        self._round = round_
        self._monster = monster
        self._character = CAST[monster]
        self._mood = Mood.WAITING
        canvas = self._canvas = round_.call.canvas(PALETTE)
        count = f"Question {len(night.bag) + 1} of {night.length}"
        round_.watch.heading(canvas, f"House {night.visited[-1]}: {self._character.name}. {count}")
        self._box = best_box(asked.question, self._boxes())
        self.panel = QuestionPanel(round_.call, canvas, round_.watch, self._box, asked)
        self._say(self._character.greeting)
        if self._box is not WHOLE_SCREEN and not canvas.plain:
            round_.call.show(canvas)  # On a slow line, the words first.
        self._draw_monster_by_sign()

    def react(self, *, right: bool) -> None:
        """To the first try. A right one is seen in `hand_over`, which follows at once."""
        self._mood = Mood.GLAD if right else Mood.SORRY
        if not right:
            self._draw_monster_by_sign()
            self._say(self._character.sigh)

    def hand_over(self, night: Night) -> None:
        """Drop the night's last gift in the bag, and wait for a key."""
        call = self._round.call
        if self._canvas.plain:
            self._canvas = call.canvas(PALETTE)
        canvas = self._canvas
        canvas.fill(0, 1, WIDTH, PROMPT_ROW)
        self._draw_monster(_TOP)
        x, y = self._plain_words_at() if canvas.plain else (_BESIDE.x, _TOP)
        remark, outcome = self._words(night.bag[-1])
        canvas.write(x, y, remark, Color.LIGHT_GREEN if self._mood is Mood.GLAD else _VOICE)
        canvas.write(x, y + 1, outcome, Color.WHITE)
        if canvas.plain:
            bag.draw_bag(canvas, 0, _BELOW.y + 1, night.bag)
        else:
            self._drop_in_bag(canvas, night)
        canvas.cursor = (canvas.center(PROMPT_ROW, "Press any key", PALETTE.hot) + 1, PROMPT_ROW)
        self._round.watch.key(canvas)

    def _boxes(self) -> list[Box]:
        if self._canvas.plain:
            return [_BELOW]
        if self._round.assets.is_replaced(self._character.picture, self._canvas.level):
            return [_BESIDE]  # There is no knowing where its face is.
        return [_BESIDE, _BANNER]

    def _plain_words_at(self) -> tuple[int, int]:
        return _PLAIN_WORDS if self._canvas.pictures else (0, _TOP)

    def _say(self, words: str) -> None:
        if not self._canvas.plain:
            self.panel.remark(f'"{words}"', _VOICE)
        elif self._box is not WHOLE_SCREEN:
            self._canvas.write(*self._plain_words_at(), f'"{words}"', width=WIDTH)

    def _words(self, gift: Gift) -> tuple[str, str]:
        if self._mood is Mood.SORRY:
            return '"Now you know! Better luck next door."', f"You get {gift.value}."
        remark = f'Right! "{self._character.praise}"'
        if gift is Gift.WORMY_APPLE:
            return remark, f"But no pumpkin here, so you get {gift.value}."
        return remark, f"You get a treat: {gift.value}!"

    def _drop_in_bag(self, canvas: Canvas, night: Night) -> None:
        picture = large_gift(night.bag[-1], canvas.level)
        canvas.paste(_BAG_X + (bag.WIDTH - len(picture[0])) // 2, _GIFT_ROW, picture)
        for frame in self._round.call.frames(_FRAMES, 0.4):
            bag.draw_bag(canvas, _BAG_X, _BAG_ROW, night.bag, fallen=frame / (_FRAMES - 1))
            self._round.call.show(canvas, skippable=True)

    def _draw_monster_by_sign(self) -> None:
        """A long question takes the monster's room."""
        if self._box is _BANNER:
            self._draw_monster(self.panel.sign.y + self.panel.sign.height)
        elif self._box is not WHOLE_SCREEN:
            self._draw_monster(_TOP)

    def _draw_monster(self, y: int) -> None:
        """From this row down. If that is too little for all of it, the part round its face."""
        picture = portrait(self._round.assets, self._monster, self._mood, self._canvas.level)
        room = PROMPT_ROW - y
        first = 0 if room >= len(picture) else max(0, self._character.chin + 1 - room)
        self._canvas.paste(1, y, picture[first : first + room])

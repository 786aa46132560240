"""The views that the stage shows: a picture of the glen, or its twin in plain text."""

from common import Canvas, Color, plural
from holidays.scenes.leprechaun.rules import Chase, other_places
from holidays.scenes.leprechaun.screens import art, pictures
from quiz.screens.stage import TOP
from quiz.screens.views import paste, side_by_side, sketch_of, tell

REWARD_FRAMES = 3
_LAST_FRAME = REWARD_FRAMES - 1
_CART_STOPS = (-24, -9, 4)  # by frame
_THANKS = (
    "Ah, you found me! Take it, then.",
    "Another? You're a sharp one!",
    "Mind it well, now!",
    "You'll have me penniless!",
    "Fair is fair. Here you are!",
)


def status(chase: Chase, *, just_missed: bool) -> str:
    if not just_missed:
        return f"He's behind the {chase.place}. Hoard: {plural(chase.pots, 'pot')}."
    return "Oh no! He has his eye on your gold!" if chase.lost else "Oh no! He sees his chance!"


def news(chase: Chase, *, right: bool) -> str:
    if right:
        return f"A pot of gold for you! That makes {chase.pots}."
    if chase.lost:
        return f"He runs off with {plural(chase.lost, 'pot')} of gold!"
    return "He gets away! You had no gold to lose."


def summary(chase: Chase) -> tuple[str, str]:
    headline = "Happy St. Patrick's Day!"
    if not chase.shamrocks:
        return headline, "He was quick today, but he likes you. Come and chase him again!"
    shamrocks = plural(chase.shamrocks, "shamrock")
    gold = f"{plural(chase.pots, 'pot')} of gold"
    return headline, f"You win {shamrocks}, and keep {gold}. Biggest hoard: {chase.biggest_hoard}."


def draw_popping(chase: Chase, frames: int, canvas: Canvas, frame: int) -> None:
    """He goes the rounds of the hiding places, and ends at his own."""
    rounds = [chase.place, *other_places(chase.place)]
    paste(canvas, pictures.opening(rounds[(frames - 1 - frame) % len(rounds)]))


def draw_opening(chase: Chase, canvas: Canvas) -> None:
    if not canvas.plain:
        paste(canvas, pictures.opening(chase.place))
        return
    first, second, *_ = other_places(chase.place)
    words = [
        f"A leprechaun pops up behind the {first}... then the {second}...",
        f"and now the {chase.place}!",
        "Each right answer wins you a pot.",
    ]
    tell(canvas, sketch_of(art.PEEKING), words)


def draw_presenting(chase: Chase, canvas: Canvas, frame: int = _LAST_FRAME) -> None:
    saying = f'"{_THANKS[(chase.pots - 1) % len(_THANKS)]}"'
    if canvas.plain:
        picture = [*sketch_of(art.PRESENTING), *side_by_side([art.PLAIN_POT] * chase.pots)]
        tell(canvas, picture, [f"Right! Out he comes from behind the {chase.place}.", saying])
    elif frame < _LAST_FRAME:
        pops = [chase.place, *other_places(chase.place)]
        paste(canvas, pictures.far_view(pops[frame], chase.pots - 1))
    else:
        paste(canvas, pictures.presenting(chase.pots))
        _say(canvas, 57, TOP + 1, saying)


def draw_escaping(chase: Chase, canvas: Canvas, frame: int = _LAST_FRAME) -> None:
    saying = '"Hee hee! Mine again!"' if chase.lost else '"Can\'t catch me!"'
    if canvas.plain:
        picture = art.ESCAPING.format(load=" ".join("$" * min(chase.lost, 8)))
        tell(canvas, sketch_of(picture), [f"He darts out from behind the {chase.place}.", saying])
    else:
        paste(canvas, pictures.escaping(chase.lost, _CART_STOPS[frame], frame))
        _say(canvas, 78, TOP + 5, saying)


def draw_ending(chase: Chase, canvas: Canvas, frame: int) -> None:
    if not canvas.plain:
        paste(canvas, pictures.farewell(chase, frame))
    elif chase.shamrocks:
        tell(canvas, side_by_side([art.PLAIN_SHAMROCK] * chase.shamrocks))
    else:
        tell(canvas, sketch_of(art.PEEKING))


def _say(canvas: Canvas, right_edge: int, y: int, words: str) -> None:
    canvas.write(right_edge - len(words) - 2, y, f" {words} ", Color.BLACK, Color.GREY)

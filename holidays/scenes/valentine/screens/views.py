"""The views that the stage shows, in pictures or in plain text, and the words that go with them."""

from common import Canvas, plural
from holidays.scenes.valentine.rules import PLACES, Decoration, Workshop
from holidays.scenes.valentine.screens import art, cards, pictures
from quiz.screens.stage import TOP
from quiz.screens.views import side_by_side, sketch_of, tell

TRAY_PROMPT = {f"1-{pictures.TRAY_KEYS[-1]}": "Pick"}
PLACE_PROMPT = {f"{PLACES[0]}-{PLACES[-1]}": "Stick", f"1-{pictures.TRAY_KEYS[-1]}": "Swap"}

_FIRST_VERSE = ["Paper is red,", "and sticky is glue.", "The rest of this card", "is up to you!"]
_LAST_VERSE = ["Snipped with care", "and stuck with glue,", "this one heart", "is just for you."]
_PLAIN_WIDTH = 5  # of a decoration


def where(held: Decoration) -> str:
    return f"Where does the {held.value} go?"


def status(workshop: Workshop, *, just_missed: bool) -> str:
    if just_missed:
        return "Oops! Cupid's arrow went wide."
    if not workshop.cards:
        return "A right answer earns a decoration."
    which = f"valentine number {workshop.finished + 1}" if workshop.finished else "your valentine"
    return f"{plural(len(workshop.valentine), 'decoration')} on {which}."


def summary(workshop: Workshop) -> tuple[str, str]:
    headline = "Happy Valentine's Day!"
    if not workshop.cards:
        return headline, "Cupid likes you just the same. Come and try again!"
    return headline, f"The post has brought you {plural(workshop.cards, 'valentine card')}!"


def draw_opening(workshop: Workshop, player: str, canvas: Canvas) -> None:
    _draw_signed(canvas, workshop, _FIRST_VERSE, player)


def draw_finished(workshop: Workshop, player: str, canvas: Canvas) -> None:
    _draw_signed(canvas, workshop, _LAST_VERSE, player)


def draw_at_work(workshop: Workshop, held: Decoration | None, canvas: Canvas, lit: str) -> None:
    if not canvas.plain:
        pictures.draw_at_work(canvas, workshop, held, lit)
    elif held:
        tell(canvas, words=_plain_valentine(canvas, workshop, lettered=True))
    else:
        tell(canvas, words=_plain_tray(canvas, workshop))


def draw_stuck(workshop: Workshop, canvas: Canvas, _frame: int) -> None:
    pictures.draw_at_work(canvas, workshop, None, "")


def draw_ending(workshop: Workshop, canvas: Canvas, frame: int) -> None:
    """A card arrives with each frame."""
    designs = workshop.card_designs()
    if not canvas.plain:
        canvas.paste(0, TOP, cards.hung_up(designs, frame + 1, canvas.level))
        return
    fronts = [art.DESIGNS[decoration].plain for decoration in designs]
    tell(canvas, side_by_side([(".-----.", f"|{front}|", "'-----'") for front in fronts]))


def _draw_signed(canvas: Canvas, workshop: Workshop, verse: list[str], player: str) -> None:
    if canvas.plain:
        valentine = _plain_valentine(canvas, workshop, lettered=False)
        tell(canvas, words=[*valentine, "", *verse, f"From {player}"])
    else:
        pictures.draw_with_note(canvas, workshop, verse, player)


def _plain_valentine(canvas: Canvas, workshop: Workshop, *, lettered: bool) -> list[str]:
    if not canvas.pictures:
        lines = [f"{place}: {each.value}" for place, each in sorted(workshop.valentine.items())]
        return [*lines, f"Free places: {' '.join(workshop.free_places)}"] if lettered else lines
    text = art.PLAIN_HEART
    for place in workshop.free_places:
        mark = f"({place})" if lettered else ""
        text = text.replace(place * _PLAIN_WIDTH, mark.center(_PLAIN_WIDTH))
    for place, decoration in workshop.valentine.items():
        text = text.replace(place * _PLAIN_WIDTH, art.DESIGNS[decoration].plain)
    return sketch_of(text)


def _plain_tray(canvas: Canvas, workshop: Workshop) -> list[str]:
    lines = []
    for key, decoration in zip(pictures.TRAY_KEYS, workshop.tray, strict=True):
        sketch = art.DESIGNS[decoration].plain if canvas.pictures else ""
        lines.append(f"{key}  {decoration.value.title():10} {sketch}")
    return lines

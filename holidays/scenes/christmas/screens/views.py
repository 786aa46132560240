"""The views that the stage shows, in pictures or in plain text, and the words that go with them."""

from collections import Counter
from math import ceil

from common import Canvas, plural
from holidays.scenes.christmas.rules import PIECES, Tree, Trimming
from holidays.scenes.christmas.screens import art, pictures
from quiz.screens.stage import TOP
from quiz.screens.views import side_by_side, sketch_of, tell

SPARKLE_FRAMES = 4
_MOST_UNDER_PLAIN_TREE = 10


def status(tree: Tree, *, just_missed: bool) -> str:
    if just_missed:
        return "The cat ran off with that decoration!"
    if not tree.right:
        return "A right answer puts something on the tree."
    return f"{plural(len(tree.pieces), 'decoration')} on the tree."


def news(tree: Tree) -> str:
    if tree.has_star:
        return "Every one right! The star goes on top!"
    first, *others = dict.fromkeys(piece.trimming for piece in tree.newest)
    return f"Right! You add {first.value}{', and more' if others else ''}."


def summary(tree: Tree) -> tuple[str, str]:
    headline = "Merry Christmas! Your star is shining." if tree.has_star else "Merry Christmas!"
    if not tree.presents:
        return headline, "The cat is saving you a place by the fire. Come and try again!"
    return headline, f"Santa has left you {plural(tree.presents, 'present')}!"


def draw_room(tree: Tree, canvas: Canvas) -> None:
    if canvas.plain:
        count = [status(tree, just_missed=False)] if tree.pieces and not canvas.pictures else []
        tell(canvas, _plain_tree(tree), count)
    else:
        canvas.paste(0, TOP, pictures.whole(tree, canvas.level))


def draw_sparkle(tree: Tree, canvas: Canvas, frame: int) -> None:
    """Light runs over what has just been hung, and is gone by the last frame."""
    lit_frames = SPARKLE_FRAMES - 1
    sparkling = tree.newest[frame::lit_frames] if frame < lit_frames else []
    canvas.paste(0, TOP, pictures.whole(tree, canvas.level, sparkling))


def draw_ending(tree: Tree, canvas: Canvas, _frame: int) -> None:
    if not canvas.plain:
        canvas.paste(0, TOP, pictures.with_presents(tree, canvas.level))
        return
    presents = [art.PLAIN_PRESENTS[at % len(art.PLAIN_PRESENTS)] for at in range(tree.presents)]
    above = _plain_tree(tree) if tree.presents <= _MOST_UNDER_PLAIN_TREE else []
    tell(canvas, [*above, *side_by_side(presents)])


def _plain_tree(tree: Tree) -> list[str]:
    """Each trimming shows as large a share of its places as it has of its pieces."""
    hung = Counter(piece.trimming for piece in tree.pieces)
    in_all = Counter(piece.trimming for piece in PIECES)
    text = art.PLAIN_TREE
    for number, trimming in enumerate(Trimming):
        digit = str(number)
        shown = ceil(text.count(digit) * hung[trimming] / in_all[trimming])
        text = text.replace(digit, art.PLAIN_GLYPHS[number], shown).replace(digit, " ")
    return sketch_of(text)

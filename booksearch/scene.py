"""Book Search, as the quiz knows it."""

from pathlib import Path

from booksearch.screens.look import PALETTE, TITLE
from common import Canvas, RecordFile
from quiz.rules.scores import Score
from quiz.scene import Scene, Scoreboard

EASY = "easy"
DIFFICULT = "difficult"
HIGH_SCORES = RecordFile("BOOKS.HIG", b"BKHI", Score, "name name u16 u8 u32 day")


def _draw_backdrop(canvas: Canvas) -> None:
    from booksearch.screens.front import draw_backdrop  # Not before the title.

    draw_backdrop(canvas)


SCENE = Scene(
    name="booksearch",
    title=TITLE,
    stem="BOOKS",
    palette=PALETTE,
    assets=Path(__file__).parent / "assets",
    sets={"BOOKS": "Library skills", "BOOKS-E": "Library skills, for young readers"},
    levels={
        EASY: "Each title comes with its call number.",
        DIFFICULT: "The title is your only clue, and points are doubled.",
    },
    scoreboard=Scoreboard(
        file=HIGH_SCORES,
        bulletin="BOOKS10",
        heading="The best book finders",
        player="Reader",
        point="point",
        move="",
        nobody="Nobody has found a book yet.",
    ),
    draw_backdrop=_draw_backdrop,
    pitch="Twelve shelves, and only one has your book.",
    who_is_there="Whose name goes on this library card?",
    farewell="The owl dims the lamps. Come back soon, and happy reading!",
)

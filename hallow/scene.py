"""Trick or Treat, as the quiz knows it."""

from pathlib import Path

from common import Canvas, RecordFile
from hallow.screens.look import PALETTE, TITLE
from quiz.rules.scores import Score
from quiz.scene import Scene, Scoreboard

HIGH_SCORES = RecordFile("HALLOW.HIG", b"HWHI", Score, "name name u8 u8 u32 day")


def _draw_backdrop(canvas: Canvas) -> None:
    from hallow.screens.front import draw_backdrop  # Not before the title.

    draw_backdrop(canvas)


SCENE = Scene(
    name="hallow",
    title=TITLE,
    palette=PALETTE,
    assets=Path(__file__).parent / "assets",
    sets={"HALLOW": "Halloween", "HALLOW-E": "Halloween, for young readers"},
    scoreboard=Scoreboard(
        file=HIGH_SCORES,
        bulletin="HALLTOP",
        heading="The fullest bags",
        player="Trick-or-treater",
        point="treat",
        move="visit",
        nobody="Nobody has brought a treat home yet.",
    ),
    draw_backdrop=_draw_backdrop,
    pitch="Fifteen houses, twelve monsters.",
    who_is_there="Who is that under the costume?",
    farewell="One by one, the porch lights go out. Happy Halloween!",
)

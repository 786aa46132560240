"""The nine holidays: all that is known of each before its scene is loaded."""

from datetime import date
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from common import Canvas, Color, Palette, RecordFile
from holidays.rules import Dates, easter, next_date, no_date, thanksgiving, yearly
from quiz.rules.scores import Score

if TYPE_CHECKING:
    from quiz.scene import Scene

NAME = "holidays"
TITLE = "The Holidays"
ASSETS = Path(__file__).parent / "assets"


class Holiday(NamedTuple):
    name: str  # for --game, and of its folder in holidays/scenes
    title: str
    occasion: str
    stem: str  # of its files
    dates: Dates

    @property
    def package(self) -> str:
        return "hallow" if self is HALLOWEEN else f"holidays.scenes.{self.name}"

    @property
    def sets(self) -> dict[str, str]:
        return {self.stem: self.occasion, f"{self.stem}-E": f"{self.occasion}, for young readers"}

    @property
    def scores(self) -> RecordFile[Score]:
        return RecordFile(f"{self.stem}.HIG", b"HDHI", Score, "name name u16 u8 u32 day")

    @property
    def bulletin(self) -> str:
        return f"{self.stem}10"

    def scene(
        self,
        *,
        palette: Palette,
        sign: Color,
        pitch: str,
        who_is_there: str,
        farewell: str,
        heading: str,
        player: str,
        point: str,
        nobody: str,
        levels: dict[str, str] | None = None,
    ) -> "Scene":
        """The arguments are those of a `Scene` and its `Scoreboard`."""
        from quiz.scene import Scene, Scoreboard  # Not before the menu.

        return Scene(
            name=NAME,
            title=self.title,
            palette=palette,
            assets=ASSETS,
            sets=self.sets,
            scoreboard=Scoreboard(
                self.scores, self.bulletin, heading, player, point, move="", nobody=nobody
            ),
            draw_backdrop=self._draw_backdrop,
            pitch=pitch,
            who_is_there=who_is_there,
            farewell=farewell,
            levels=levels or {},
            sign=sign,
        )

    def _draw_backdrop(self, canvas: Canvas) -> None:
        """The screens are loaded only now, so that the title comes up quickly."""
        import_module(f"{self.package}.screens.front").draw_backdrop(canvas)


VALENTINE = Holiday("valentine", "Build a Valentine", "Valentine's Day", "VALENT", yearly(2, 14))
LEPRECHAUN = Holiday(
    "leprechaun", "The Leprechaun's Gold", "St. Patrick's Day", "STPAT", yearly(3, 17)
)
EASTER = Holiday("easter", "Egg Hunt", "Easter", "EASTER", easter)
CANADA = Holiday("canada", "Crest Quest", "Canada Day", "CANADA", yearly(7, 1))
THANKSGIVING = Holiday(
    "thanksgiving", "Thanksgiving Dinner", "Thanksgiving", "THANKS", thanksgiving
)
# Its scene and its files are `hallow`'s.
HALLOWEEN = Holiday("halloween", "Trick or Treat", "Halloween", "HALLOW", yearly(10, 31))
REMEMBRANCE = Holiday(
    "remembrance", "The Soldiers Return", "Remembrance Day", "REMEMB", yearly(11, 11)
)
CHRISTMAS = Holiday("christmas", "Trim a Tree", "Christmas", "XMAS", yearly(12, 25))
BIRTHDAY = Holiday("birthday", "Happy Birthday", "Birthdays", "BDAY", no_date)

# In the order of the year, which is that of their keys on the menu.
SERIES = (
    VALENTINE,
    LEPRECHAUN,
    EASTER,
    CANADA,
    THANKSGIVING,
    HALLOWEEN,
    REMEMBRANCE,
    CHRISTMAS,
    BIRTHDAY,
)
OUR_OWN = [holiday for holiday in SERIES if holiday is not HALLOWEEN]


def next_holiday(today: date) -> Holiday:
    return min(SERIES, key=lambda holiday: next_date(holiday.dates, today) or date.max)


def countdown(today: date) -> str:
    holiday = next_holiday(today)
    days = ((next_date(holiday.dates, today) or today) - today).days
    when = {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")
    return f"{holiday.occasion} is {when}"

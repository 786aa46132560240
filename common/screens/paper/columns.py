"""A page's three columns. Nothing is drawn until `draw`, so several arrangements can be tried."""

from collections.abc import Sequence

from common.data.paper.store import Article
from common.data.paper.wording import body_of, headline_of
from common.screens.paper import art
from common.screens.paper.edition import Edition
from common.screens.paper.sheet import Sheet
from common.term.canvas import RichText
from common.term.cells import Picture
from common.text import width_of, wrap

_COLUMNS = (range(1, 25), range(28, 51), range(54, 78))
Spread = range  # of columns that are set as one
FIRST = range(1)
MIDDLE = range(1, 2)
LAST = range(2, 3)
LEFT_TWO = range(2)
RIGHT_TWO = range(1, 3)
ALL = range(3)
_EACH = (FIRST, MIDDLE, LAST)
_LOOK_AHEAD = 8  # stories that are tried for a gap
_RULE = "─"
_BULLET = "■ "


class Columns:
    def __init__(self, sheet: Sheet, edition: Edition, rows: range) -> None:
        self._sheet = sheet
        self._edition = edition
        self._rows = rows
        self._tops = [rows.start] * len(_COLUMNS)  # the first free row of each
        self._lines: list[tuple[range, int, RichText]] = []
        self._plates: list[tuple[int, int, Picture]] = []

    def room(self, spread: Spread) -> int:
        return self._rows.stop - self._top(spread)

    def add_body(self, spread: Spread, article: Article) -> bool:
        return self._add(spread, body_lines(article, len(_across(spread))))

    def add_plate(self, spread: Spread, plate: Picture) -> bool:
        """Its foot is cut off if need be."""
        if self.room(spread) < art.FEWEST_PLATE_ROWS:
            return False
        rows = plate[: self.room(spread)]
        self._plates.append((_across(spread).start, self._top(spread), rows))
        self._tops[spread.start] += len(rows)
        return True

    def add_article(self, spread: Spread, article: Article) -> bool:
        width = len(_across(spread))
        lines = [self._rule(self._edition.tag(article, width), width)]
        headline = wrap(headline_of(article.story), width)
        lines += [[(line, self._sheet.inks.headline)] for line in headline]
        return self._add(spread, [*lines, *body_lines(article, width)])

    def add_articles(self, articles: Sequence[Article]) -> list[Article]:
        """Each goes whole into the emptiest column. Returns those that there was no room for."""
        left: list[Article] = []
        for article in articles:
            spreads = sorted(_EACH, key=self._top)
            if len(left) >= _LOOK_AHEAD or not any(self.add_article(s, article) for s in spreads):
                left.append(article)
        return left

    def add_headlines(self, spread: Spread, articles: Sequence[Article]) -> int:
        """Returns how many there was room for."""
        width = len(_across(spread))
        lines: list[RichText] = []
        listed: list[Article] = []
        for article in articles:
            entry = self._entry(article, width)
            if len(lines) + len(entry) < self.room(spread):
                lines += entry
                listed.append(article)
        if listed:
            self._add(spread, [self._rule(self._edition.also(listed), width), *lines])
        return len(listed)

    def add_notice(self, heading: str, words: str) -> None:
        spread = min(_EACH, key=self._top)
        width = len(_across(spread))
        self._add(spread, [self._rule(heading, width), *wrap(words, width)])

    def draw(self) -> None:
        sheet = self._sheet
        for across in _COLUMNS[1:]:
            for y in self._rows:
                if not self._is_crossed(across.start - 2, y):
                    sheet.write(across.start - 2, y, "│")
        for x, y, plate in self._plates:
            sheet.canvas.paste(x, y, plate)
        for across, y, line in self._lines:
            sheet.write(across.start, y, line, width=len(across))

    def add_ornaments(self) -> None:
        """In each gap that is left."""
        for spread in (ALL, RIGHT_TWO, *_EACH):
            is_one_gap = len({self._tops[column] for column in spread}) == 1
            if is_one_gap and self.room(spread) and self._is_open(spread):
                lines = [""] * self.room(spread)
                lines[len(lines) // 2] = "· ■ ·".center(len(_across(spread)))
                self._add(spread, lines)

    def _is_open(self, spread: Spread) -> bool:
        """Whether no rule divides it, just above its first free row."""
        gutters = [_COLUMNS[column].start - 2 for column in spread[1:]]
        return all(self._is_crossed(x, self._top(spread) - 1) for x in gutters)

    def _is_crossed(self, x: int, y: int) -> bool:
        return any(row == y and x in across for across, row, _ in self._lines)

    def _entry(self, article: Article, width: int) -> list[RichText]:
        first, *rest = wrap(headline_of(article.story), width - len(_BULLET))
        rows = [f"{_BULLET}{first}", *(f"  {row}" for row in rest)]
        return [[(row, self._sheet.inks.listed)] for row in rows]

    def _rule(self, label: str, width: int) -> RichText:
        """A long label takes the place of the rule's start."""
        words = f"{label} " if label else ""
        if label and width_of(f"{_RULE} {label}") <= width:
            words = f"{_RULE} {words}"
        return [(words + _RULE * (width - width_of(words)), self._sheet.inks.tag)]

    def _add(self, spread: Spread, lines: Sequence[RichText]) -> bool:
        if len(lines) > self.room(spread):
            return False
        top = self._top(spread)
        self._lines += [(_across(spread), y, line) for y, line in enumerate(lines, top)]
        for column in spread:
            self._tops[column] = top + len(lines)
        return True

    def _top(self, spread: Spread) -> int:
        return max(self._tops[column] for column in spread)


def body_lines(article: Article, width: int) -> list[str]:
    body = body_of(article.story)
    return wrap(body, width) if body else []


def _across(spread: Spread) -> range:
    return range(_COLUMNS[spread[0]].start, _COLUMNS[spread[-1]].stop)

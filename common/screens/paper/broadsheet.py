"""The paper as a newspaper, for ANSI terminals.

Every page is made in the same way. The caller's notes take its foot. The first story that is left
leads it, under a big headline if there is room. The others go whole into three columns, and the
picture gives way to them. If the front page can't hold them all, it lists their headlines instead,
and they are told in full inside. Small ads are only for a page that leaves no story waiting.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from common.data.paper.store import Article
from common.data.paper.wording import headline_of
from common.screens import PROMPT_ROW
from common.screens.paper import art, filler
from common.screens.paper.banner import BANNER_ROWS, banner
from common.screens.paper.columns import (
    ALL,
    FIRST,
    LAST,
    LEFT_TWO,
    MIDDLE,
    RIGHT_TWO,
    Columns,
    body_lines,
)
from common.screens.paper.edition import Edition, Notes
from common.screens.paper.page import Page
from common.screens.paper.sheet import BOX_FRAME_ROWS, FULL_WIDTH, LEFT, Sheet, note_rows
from common.term.canvas import Canvas, RichText
from common.term.cells import Picture
from common.text import width_of, wrap

_MOST_NOTE_ROWS_ON_FRONT = 6  # where they can't all be shown there
_FEW_STORIES = 3  # So few leave room for a headline of two lines.
_ROOMY = 13  # rows
_LIST_ROWS = 4  # Big letters must leave so many for the other stories.
_MOST_TOLD_OVER_LIST = 2  # stories, where the list leaves room
_LEAN_NOTICES = 3  # On a slow line every word costs time.


def lay_out(edition: Edition, notes: Notes, new_canvas: Callable[[], Canvas]) -> Iterator[Page]:
    articles = edition.in_print
    sentences = [note_rows(sentence) for sentence in notes.sentences]
    for number in count(1):
        sheet = Sheet(new_canvas())
        if number == 1:
            top = sheet.masthead(edition)
            room = PROMPT_ROW - top - BOX_FRAME_ROWS - _least_rows(articles[0])
            if sum(map(len, sentences)) > room:
                room = min(room, _MOST_NOTE_ROWS_ON_FRONT)
        else:
            top = sheet.running_head(edition, number)
            room = PROMPT_ROW - top - BOX_FRAME_ROWS
        rows: list[str] = []
        while sentences and len(rows) + len(sentences[0]) <= room:
            rows += sentences.pop(0)
        bottom = PROMPT_ROW
        if rows:
            bottom -= len(rows) + BOX_FRAME_ROWS
            sheet.notes_box(bottom, notes.name, rows)
        articles = _NewsSpace(sheet, edition, number, range(top, bottom)).fill(articles)
        yield Page(sheet.canvas, has_notes=bool(rows))
        if not articles and not sentences:
            return


class _Listing(NamedTuple):
    columns: Columns
    told: int  # stories in full, besides the lead
    shown: int  # those, and the headlines


class _NewsSpace:
    """The rows of one page that are for stories."""

    def __init__(self, sheet: Sheet, edition: Edition, page: int, rows: range) -> None:
        self._sheet = sheet
        self._edition = edition
        self._page = page
        self._rows = rows  # those below the lead's headline, once that is set

    def fill(self, articles: Sequence[Article]) -> list[Article]:
        """Returns those that it had no room to tell in full."""
        if articles and _least_rows(articles[0]) <= len(self._rows):
            lead, *others = articles
            self._head(lead, len(others))
            columns, left = self._arranged(lead, others)
        else:
            columns = self._columns()
            left = columns.add_articles(articles)
        if not left:
            self._add_filler(columns)
        if self._sheet.canvas.scenery:
            columns.add_ornaments()
        columns.draw()
        return left

    def _head(self, lead: Article, others: int) -> None:
        sheet = self._sheet
        spare = len(self._rows) - _least_rows(lead) - (_LIST_ROWS if others else 0)
        is_grand = self._page == 1 or (sheet.canvas.scenery and lead.story.weight > 1)
        lines: list[RichText] = []
        if is_grand and spare >= BANNER_ROWS:
            is_roomy = spare >= _ROOMY and sheet.canvas.scenery and others < _FEW_STORIES
            rows = banner(lead, FULL_WIDTH, 2 if is_roomy else 1)
            lines += [[(row, sheet.inks.banner)] for row in rows]
        lines += self._deck(lead)
        for y, line in enumerate(lines, self._rows.start):
            sheet.write(LEFT, y, line, sheet.inks.headline, width=FULL_WIDTH, align="center")
        self._rows = self._rows[len(lines) :]

    def _deck(self, article: Article) -> list[RichText]:
        """The whole headline in ordinary type."""
        first, *rest = wrap(headline_of(article.story), FULL_WIDTH)
        if tag := self._edition.tag(article, FULL_WIDTH - width_of(f" ■ {first}")):
            return [[(f"{tag.upper()} ■ ", self._sheet.inks.tag), first], *rest]
        return [first, *rest]

    def _arranged(self, lead: Article, others: list[Article]) -> tuple[Columns, list[Article]]:
        """The arrangement that shows most, and the stories that it leaves for later pages."""
        tries = [(columns, columns.add_articles(others)) for columns in self._openings(lead)]
        columns, left = min(tries, key=lambda each: len(each[1]))
        if left and self._page == 1:
            best = max(self._listings(lead, others), key=lambda each: each.shown)
            if best.shown > len(others) - len(left):
                return best.columns, others[best.told :]
        return columns, left

    def _openings(self, lead: Article) -> Iterator[Columns]:
        """Each way to set the lead's body, the handsomest first."""
        for spread in (MIDDLE, RIGHT_TWO):
            columns = self._columns()
            if self._add_plate(columns, lead) and columns.add_body(spread, lead):
                yield columns
        for spread in (FIRST, LEFT_TWO, ALL):
            columns = self._columns()
            if columns.add_body(spread, lead):
                yield columns

    def _listings(self, lead: Article, others: list[Article]) -> Iterator[_Listing]:
        """Each way to set it with a list of headlines, the handsomest first."""
        for body, beside in ((RIGHT_TWO, RIGHT_TWO), (FIRST, RIGHT_TWO), (ALL, ALL)):
            for told in range(min(_MOST_TOLD_OVER_LIST, len(others) - 1), -1, -1):
                columns = self._columns()
                if not columns.add_body(body, lead):
                    continue
                # In the first column, it takes no headline's place.
                has_plate = beside != ALL and self._add_plate(columns, lead)
                if body == RIGHT_TWO and not has_plate:
                    continue
                if all(columns.add_article(beside, article) for article in others[:told]):
                    listed = columns.add_headlines(beside, others[told:])
                    yield _Listing(columns, told, told + listed)

    def _columns(self) -> Columns:
        return Columns(self._sheet, self._edition, self._rows)

    def _add_plate(self, columns: Columns, lead: Article) -> bool:
        return self._sheet.canvas.scenery and columns.add_plate(FIRST, self._plate_for(lead))

    def _plate_for(self, article: Article) -> Picture:
        if not self._edition.articles:
            return art.owl(self._sheet.canvas.level)
        plate = art.newsboy if (article.issue + self._page) % 2 == 0 else art.photographer
        return plate(self._sheet.canvas.level)

    def _add_filler(self, columns: Columns) -> None:
        canvas = self._sheet.canvas
        if canvas.scenery and self._page > 1 and columns.room(LAST) >= art.PLATE_ROWS:
            columns.add_plate(LAST, art.owl(canvas.level))
        notices = filler.notices(self._edition.day, self._page)
        for heading, words in notices if canvas.scenery else notices[:_LEAN_NOTICES]:
            columns.add_notice(heading, words)


def _least_rows(article: Article) -> int:
    """What it needs as a page's lead, in ordinary type across all the columns."""
    headline = wrap(headline_of(article.story), FULL_WIDTH)
    return len(headline) + len(body_lines(article, FULL_WIDTH))

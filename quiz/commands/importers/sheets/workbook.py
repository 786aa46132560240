"""Excel's .xlsx, which stores values and formats, and not what a cell shows."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import TextBlock
from openpyxl.packaging.relationship import get_dependents
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import WorkSheetParser

from quiz.commands.importers import styled
from quiz.commands.importers.sheets.dates import is_date_format, show_date
from quiz.commands.importers.sheets.numbers import CannotShow, around_text, show_number
from quiz.commands.importers.sheets.table import MOST_COLUMNS, Row, RowsSoFar, Sheet
from quiz.commands.importers.styled import BLANK, NEEDS_PICTURE, Style, Text, text_of

_NO_COLOUR = (0, 1, 8, 9, 64, 65, "FF000000", "00000000", "FFFFFFFF")  # by theme, index and ARGB
_ACCOUNTING_NUMBER = 44
_ACCOUNTING = '"$"#,##0.00;"$"(#,##0.00);"$"-'  # openpyxl's copy has lost its semicolons.
_AS_TEXT = "Format it as Text, and type it again"


class _Parser(WorkSheetParser):
    """openpyxl's own row reader. Its public ones lose superscripts, or hold every cell at once."""

    def parse_cell(self, element: Element) -> Any:
        cell = super().parse_cell(element)
        is_formula = element.find("{*}f") is not None
        if is_formula and cell["value"] is None and cell["data_type"] != "str":
            cell["data_type"] = "f"
        return cell


def sheets_of(data: bytes) -> list[Sheet]:
    with (
        warnings.catch_warnings(action="ignore"),  # of styles and extensions that it lacks
        closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)) as book,
    ):
        return [_SheetReader(book, sheet).read() for sheet in book.worksheets]


class _SheetReader:
    def __init__(self, book: Any, sheet: Any) -> None:
        self._book = book
        self._sheet = sheet
        self._looks = cache(self._look_up)

    def read(self) -> Sheet:
        pictures = _rows_with_pictures(self._book._archive, self._sheet._worksheet_path)
        rows = RowsSoFar(
            Row(number, cells, NEEDS_PICTURE if number in pictures else "")
            for number, cells in self._rows()
        ).rows
        is_hidden = self._sheet.sheet_state != "visible"
        loose = pictures - {row.number for row in rows}
        return Sheet(self._sheet.title, rows, "", is_hidden, bool(loose))

    def _rows(self) -> Iterator[tuple[int, list[Text]]]:
        with self._sheet._get_source() as source:
            parser = _Parser(source, self._sheet._shared_strings, data_only=True, rich_text=True)
            for number, stored in parser.parse():
                texts = {cell["column"]: self._text(cell) for cell in stored[:MOST_COLUMNS]}
                filled = [column for column, text in texts.items() if not text.is_blank]
                if filled:
                    columns = range(1, min(max(filled), MOST_COLUMNS) + 1)
                    yield number, [texts.get(column, BLANK) for column in columns]

    def _text(self, cell: Any) -> Text:
        value = cell["value"]
        if cell["data_type"] == "f":
            return Text("", fault="a formula in it has no result. Save the file in Excel")
        if value is None:
            return BLANK
        if cell["data_type"] == "e":
            return Text(value, fault=f"a cell shows the error {value}, or holds a picture")
        style, pattern, is_filled, look = self._looks(cell["style_id"] or 0)
        try:
            text = text_of(self._runs(value, style, pattern))
        except CannotShow:
            fault = f"a cell's format, {pattern}, can't be reproduced. {_AS_TEXT}"
            return Text(str(value), fault=fault)
        return text._replace(stands_out=text.stands_out or is_filled, look=look)

    def _runs(self, value: Any, style: Style, pattern: str) -> Iterator[tuple[str, Style]]:
        if isinstance(value, bool):
            yield str(value), style
        elif isinstance(value, int | float) and is_date_format(pattern):
            yield show_date(value, pattern, self._book.epoch), style
        elif isinstance(value, int | float):
            yield show_number(value, pattern), style
        elif isinstance(value, str | list):
            before, after = around_text(pattern)
            yield before, style
            for run in [value] if isinstance(value, str) else value:
                own = _style_of(run.font) if isinstance(run, TextBlock) else style
                yield re.sub(r"_x00(0[9AD])_", "\n", str(run)), own
            yield after, style
        else:  # a date that was stored as one, and not as a count of days
            days = to_excel(value, self._book.epoch)  # type: ignore[no-untyped-call]
            yield from self._runs(float(days), style, pattern)

    def _look_up(self, style_id: int) -> tuple[Style, str, bool, object]:
        """A cell's style, its number format, whether it has a coloured ground, and its look."""
        cell: Any = ReadOnlyCell(self._sheet, 1, 1, None, style_id=style_id)
        fill = cell.fill
        is_filled = getattr(fill, "fill_type", None) == "solid" and _is_coloured(fill.fgColor)
        ids = cell.style_array
        look = (ids.fontId, ids.fillId, ids.borderId)
        return _style_of(cell.font), _format_of(cell), is_filled, look


def _format_of(cell: Any) -> str:
    """openpyxl calls a built-in format that it lacks General, which would show a date as 45961."""
    number = cell.style_array.numFmtId
    if number < BUILTIN_FORMATS_MAX_SIZE and number not in BUILTIN_FORMATS:
        return f"[number {number}]"
    return _ACCOUNTING if number == _ACCOUNTING_NUMBER else cell.number_format or "General"


def _style_of(font: Any) -> Style:
    tests = {
        styled.BOLD: font.b,
        styled.ITALIC: font.i,
        styled.UNDERLINED: font.u,
        styled.STRUCK_OUT: font.strike,
        styled.COLOURED: _is_coloured(font.color),
        styled.SYMBOLS: getattr(font, "name", None) in ("Symbol", "Wingdings", "Webdings"),
        styled.RAISED: font.vertAlign == "superscript",
        styled.LOWERED: font.vertAlign == "subscript",
    }
    return frozenset(name for name, holds in tests.items() if holds)


def _is_coloured(colour: Any) -> bool:
    return colour is not None and colour.value not in _NO_COLOUR


def _rows_with_pictures(archive: ZipFile, sheet_path: str) -> set[int]:
    """Each by its top edge. Equations and shapes are drawn in the same way."""
    folder, _, name = sheet_path.rpartition("/")
    links = f"{folder}/_rels/{name}.rels"
    if links not in archive.namelist():
        return set()
    drawings = [
        link.Target for link in get_dependents(archive, links) if link.Type.endswith("/drawing")
    ]
    return {
        int(row.text or 0) + 1
        for path in drawings
        for row in fromstring(archive.read(path)).iterfind(".//{*}from/{*}row")
    }

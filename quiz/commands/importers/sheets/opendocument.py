"""LibreOffice's .ods, which stores each cell's text as it is displayed."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from quiz.commands.importers import styled
from quiz.commands.importers.sheets.table import MOST_COLUMNS, Row, RowsSoFar, Sheet
from quiz.commands.importers.styled import BLANK, NEEDS_PICTURE, Style, Text, text_of

_Styles = Mapping[str, Style]
_HIDDEN = "hidden"
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_NO_COLOUR = ("", "transparent", "#000000", "#ffffff")


def sheets_of(archive: ZipFile) -> list[Sheet]:
    styles: dict[str, Style] = {}
    sheets = []
    filled = RowsSoFar()
    number = 1
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            tag = _local(element.tag)
            attributes = _attributes(element)
            if tag == "style":
                styles[attributes["name"]] = _style_of(element)
            elif tag == "table-row":
                if (row := _row(number, element, styles)).filled:
                    filled.add(row)
                number += int(attributes.get("number-rows-repeated", 1))
                element.clear()
            elif tag == "table":
                is_hidden = _HIDDEN in _style_named_by(element, styles)
                has_pictures = _has_picture(element)  # The rows' own have been cleared.
                title = attributes.get("name", "")
                sheets.append(Sheet(title, filled.rows, "", is_hidden, has_pictures))
                filled = RowsSoFar()
                number = 1
    return sheets


def _row(number: int, row: Element, styles: _Styles) -> Row:
    cells: list[Text] = []
    for cell in row:
        repeats = int(_attributes(cell).get("number-columns-repeated", 1))
        cells += [_cell(cell, styles)] * min(repeats, MOST_COLUMNS - len(cells))
    while cells and cells[-1].is_blank:
        cells.pop()
    return Row(number, cells, NEEDS_PICTURE if _has_picture(row) else "")


def _cell(cell: Element, styles: _Styles) -> Text:
    style = _style_named_by(cell, styles)
    runs = []
    for paragraph in cell.findall("{*}p"):
        runs += [*_runs(paragraph, style, styles), ("\n", style)]
    text = text_of(runs)
    if any(name.endswith("}value-type") and kind == "error" for name, kind in cell.items()):
        return Text(text.words, fault=f"a cell shows the error {text.words}")
    if not runs and {"value", "formula"} & _attributes(cell).keys():
        return Text("", fault="a cell has no displayed text. Save the file in LibreOffice")
    return text._replace(look=_attributes(cell).get("style-name")) if text.words else BLANK


def _runs(element: Element, style: Style, styles: _Styles) -> Iterator[tuple[str, Style]]:
    style |= _style_named_by(element, styles)
    yield _SPACES.get(_local(element.tag), element.text or ""), style
    for child in element:
        yield from _runs(child, style, styles)
        yield child.tail or "", style


def _style_of(definition: Element) -> Style:
    given = {name: value for part in definition for name, value in _attributes(part).items()}
    position = given.get("text-position", "0").split()[0].removesuffix("%")
    colours = (given.get(name, "") for name in ("color", "background-color"))
    tests = {
        styled.BOLD: given.get("font-weight") == "bold",
        styled.ITALIC: given.get("font-style") == "italic",
        styled.UNDERLINED: given.get("text-underline-style", "none") != "none",
        styled.STRUCK_OUT: given.get("text-line-through-style", "none") != "none",
        styled.COLOURED: any(colour not in _NO_COLOUR for colour in colours),
        styled.LOWERED: position.startswith(("sub", "-")),
        styled.RAISED: not position.startswith(("sub", "-", "0")),
        _HIDDEN: given.get("display") == "false",
    }
    return frozenset(name for name, holds in tests.items() if holds)


def _style_named_by(element: Element, styles: _Styles) -> Style:
    return styles.get(_attributes(element).get("style-name", ""), frozenset())


def _has_picture(element: Element) -> bool:
    return element.find(".//{*}frame") is not None


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _local(name: str) -> str:
    """Without its namespace."""
    return name.rpartition("}")[2]

"""The importer's limits, from both sides. The numbers are the manual's."""

import struct

import pytest

from quiz.commands.importers.markup import from_html
from quiz.commands.importers.sheets.choices import split_cells
from quiz.commands.importers.sheets.table import Row, RowsSoFar
from quiz.commands.importers.styled import BLANK, Text
from quiz.store.textfile import Unreadable
from tests.quiz.files import as_csv, imported, zipped


@pytest.mark.parametrize(("over", "is_too_large"), [(0, False), (1, True)])
def test_an_archive_may_unpack_to_128_mib(over, is_too_large):
    archive = bytearray(zipped({"notes.txt": ""}))
    unpacked_size_at = archive.index(b"PK\x01\x02") + 24
    struct.pack_into("<I", archive, unpacked_size_at, 128 * 1024 * 1024 + over)
    with pytest.raises(Unreadable) as refusal:  # It is no workbook, in any case.
        imported(bytes(archive), ".zip")
    assert ("over 128 MiB" in str(refusal.value)) == is_too_large


@pytest.mark.parametrize(("rows", "columns"), [(100_000, 1), (20_000, 50)])
def test_a_sheet_may_have_100000_rows_and_a_million_cells(rows, columns):
    full = RowsSoFar([Row(1, [BLANK] * columns)] * rows)
    with pytest.raises(Unreadable, match="at most 100,000 rows and 1,000,000 cells"):
        full.add(Row(1, [BLANK]))


@pytest.mark.parametrize(("column", "wrong"), [(64, ("6", "10")), (65, ("6",))])
def test_only_the_first_64_columns_are_read(column, wrong):
    gap = [""] * (column - 4)
    rows = [["Question", "Correct", "Wrong 1", *gap, "Wrong 2"], ["Legs?", "8", "6", *gap, "10"]]
    [entry] = imported(as_csv(rows), ".csv").entries
    assert tuple(entry.question.wrong) == wrong


def test_a_header_may_be_the_30th_row():
    notes = [[f"Note {number}"] for number in range(29)]
    rows = [*notes, ["Wrong 1", "Correct", "Question"], ["6", "8", "Legs?"]]
    entry = imported(as_csv(rows), ".csv").entries[-1]
    assert (entry.question.text, entry.question.right) == ("Legs?", "8")


def test_html_may_have_50000_characters():
    assert not from_html("x" * 50_000).fault
    assert from_html("x" * 50_001).fault == "it is far too long"


def test_a_cell_of_choices_must_be_under_5000_characters():
    assert split_cells([Text("Oak | Elm | ".ljust(4999, "x"))])
    assert not split_cells([Text("Oak | Elm | ".ljust(5000, "x"))])

"""The teacher's commands, from a bundle. Most lean on a library."""

import json

import openpyxl
import pytest

from tests.bundle.running import output
from tests.proof.every_door import busy_board
from tests.quiz.files import HEADER, ROWS, as_csv, as_ods, as_workbook

MOODLE = """<quiz><question type="multichoice"><questiontext><text>How many legs?</text>
</questiontext><answer fraction="0"><text>6</text></answer>
<answer fraction="100"><text>8</text></answer></question></quiz>"""
IMPORTS = {
    "quiz.xlsx": ("hallow", as_workbook([HEADER, *ROWS])),
    "quiz.ods": ("holidays", as_ods([HEADER, *ROWS])),
    "quiz.csv": ("booksearch", as_csv([HEADER, *ROWS], ";")),
    "quiz.txt": ("hallow", b"How many legs?\nA. 6\nB. 8\nANSWER: B\n"),
    "quiz.gift": ("hallow", b"How many legs? {~6 =8}\n"),
    "quiz.xml": ("hallow", MOODLE.encode()),
}


@pytest.mark.parametrize("name", IMPORTS)
def test_each_kind_of_file_is_imported(tmp_path, run, name):
    game, content = IMPORTS[name]
    (tmp_path / name).write_bytes(content)
    run(game, "--import", name, "--to", "PETS")
    assert "How many legs?\n8\n6\n" in (tmp_path / "PETS.DAT").read_text(encoding="utf-8")


def test_chardet_reads_a_sheet_that_is_not_unicode(tmp_path, program):
    rows = "Question,A,B,Answer\nKtóre zwierzę ma skorupę?,łoś,żółw,B\n"
    rows += "Co świeci w dzień?,słońce,księżyc,A"
    (tmp_path / "quiz.csv").write_bytes(rows.encode("cp1250"))
    output(program("hallow", "--import", "quiz.csv", "--to", "PL"))
    assert "żółw" in (tmp_path / "PL.DAT").read_text(encoding="utf-8")


def test_a_set_is_checked_and_printed(tmp_path, run):
    first, *_ = json.loads(run("booksearch", "--check", "BOOKS", "--json"))
    run("booksearch", "--print", "BOOKS", "books.html")
    assert first["right"] in (tmp_path / "books.html").read_text(encoding="utf-8")


def test_results_are_written_both_ways_and_cleared(tmp_path, run):
    busy_board(tmp_path)
    run("hallow", "--results", "class.csv")
    assert "Which one purrs?" in (tmp_path / "class.csv").read_text(encoding="utf-8")
    run("hallow", "--results", "class.xlsx")
    book = openpyxl.load_workbook(tmp_path / "class.xlsx")
    assert any("René" in row for sheet in book for row in sheet.values)
    run("hallow", "--clear-results", "--yes")
    assert "René".encode() not in (tmp_path / "QUIZ.DB").read_bytes()


def test_puzzles_are_made_from_a_workbook_and_a_theme(tmp_path, run):
    (tmp_path / "pets.xlsx").write_bytes(as_workbook([["Words"], ["ferret"], ["gerbil"]]))
    puzzle = json.loads(run("wordsearch", "--make", "pets.xlsx", "--json"))
    assert sorted(puzzle["words"]) == ["FERRET", "GERBIL"]
    run("wordsearch", "--theme", "ocean", "--print", "ocean.html")
    assert "Ocean" in (tmp_path / "ocean.html").read_text(encoding="utf-8")

"""An export starts no formula, and is as private as the file that it replaces."""

import io
import sys

import pytest
from openpyxl import load_workbook

from quiz.commands.destination import write_whole
from quiz.commands.exports.delimited import as_csv
from quiz.commands.exports.tables import Table
from quiz.commands.exports.workbook import as_workbook


def table_of(*names):
    return Table("Pupils", ["Pupil"], [[name] for name in names])


@pytest.mark.parametrize("sign", "﹦﹢﹣﹫")
def test_a_small_sign_begins_no_formula_either(sign):
    assert f'"\'{sign}1"' in as_csv(table_of(f"{sign}1")).decode()


def test_in_a_workbook_a_formula_stays_text_even_when_its_cell_is_edited():
    sheet = load_workbook(io.BytesIO(as_workbook([table_of("=1+1", "Al")]))).active
    assert (sheet["A2"].quotePrefix, sheet["A3"].quotePrefix) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_results_that_were_kept_private_stay_so(tmp_path, mode):
    path = tmp_path / "class.csv"
    path.write_bytes(b"old")
    path.chmod(mode)
    write_whole(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", mode)

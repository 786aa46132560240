"""For bench.py: `hallow --import` as a process, on sums of each kind of file. Linux only."""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import openpyxl

Rows = Sequence[Sequence[str | int]]  # a question, four choices, and the right one's letter
_HEADER = ["Question", "A", "B", "C", "D", "Answer"]
_RUNS = 3
# A child's peak memory starts at its parent's, so a small program stands between.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    against_a_tenth: float  # with the time to start taken off both
    peak_kib: int


def importing_cost(suffix: str, count: int) -> Cost:
    turns = [[_import(suffix, rows) for rows in (count, count // 10, 1)] for _ in range(_RUNS)]
    whole, tenth, start = (median(run[0] for run in runs) for runs in zip(*turns, strict=True))
    return Cost(whole, (whole - start) / (tenth - start), max(turn[0][1] for turn in turns))


def _import(suffix: str, count: int) -> tuple[float, int]:
    """Its CPU time, and its peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"sums{suffix}")
        rows = [(f"What is {n} + 7?", n + 6, n + 7, n + 8, n + 9, "B") for n in range(count)]
        WRITERS[suffix](path, rows)
        hallow = Path(sys.executable).with_name("hallow")
        words = [str(hallow), "--import", str(path), "--to", "SUMS", "--data", folder]
        seconds, peak = subprocess.check_output([sys.executable, "-c", _MEASURE, *words]).split()
        if Path(folder, "SUMS.DAT").read_bytes().count(b"?") != count:
            raise SystemExit(f"some rows of {suffix} were not imported")
    return float(seconds), int(peak)


def _csv(path: Path, rows: Rows) -> None:
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in [_HEADER, *rows]))


def _xlsx(path: Path, rows: Rows) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [_HEADER, *rows]:
        sheet.append(row)
    book.save(path)


def _ods(path: Path, rows: Rows) -> None:
    cells = (
        "".join(f"<table-cell><p>{cell}</p></table-cell>" for cell in row)
        for row in [_HEADER, *rows]
    )
    table = "".join(f"<table-row>{row}</table-row>" for row in cells)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<table>{table}</table>")


def _gift(path: Path, rows: Rows) -> None:
    path.write_text("".join("{} {{~{} ={} ~{} ~{}}}\n\n".format(*row) for row in rows))


def _xml(path: Path, rows: Rows) -> None:
    answers = "".join(f'<answer fraction="{n}"><text>{{}}</text></answer>' for n in (0, 100, 0, 0))
    form = f'<question type="multichoice"><questiontext><text>{{}}</text></questiontext>{answers}'
    path.write_text(f"<quiz>{''.join(form.format(*row) + '</question>' for row in rows)}</quiz>")


WRITERS: dict[str, Callable[[Path, Rows], None]] = {
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".ods": _ods,
    ".gift": _gift,
    ".xml": _xml,
}

"""What a BBS, a caller, a teacher or a program hands in, spoiled at random."""

import io
import json
import zipfile
from random import Random

import pytest

from common import SetupError, run
from common.dropfile import read_caller
from common.term.keys import KeyDecoder
from empire.commands.judge import judge_file
from empire.rules import legal
from empire.rules.position import Refused, opening
from empire.rules.typed import read_text
from quiz.commands.importers import read_any
from quiz.store.textfile import Unreadable
from tests.proof.every_door import GUIDE
from tests.proof.spoiling import outcomes, overwritten, spoiled
from tests.quiz.files import SHEETS, as_ods, as_workbook, zipped
from tests.support.shared import shared_data


def test_drop_files(tmp_path):
    def parse(named):
        (tmp_path / named[0]).write_bytes(named[1])
        assert read_caller(tmp_path / named[0], {}).name.isprintable()

    samples = sorted(shared_data("dropfiles").glob("*/**/*.*"))
    inputs = ((each.name, data) for each in samples for data in spoiled([each.read_bytes()], 25))
    outcomes(parse, inputs, SetupError)


@pytest.mark.parametrize("encoding", ["cp437", "utf-8", "ascii"])
def test_keys(encoding):
    sample = (
        b"a\r\n\x1b[A\x1bOP\x1b[5~\x1b[<0;3;4M\x1b[M !!\x1b[9;9R\xff\xfa\x1f\0P\xff\xf0\xc3\xa9"
    )
    decoder = KeyDecoder(encoding)
    for data in spoiled([sample], 200):
        keys = decoder.feed(data) + decoder.give_up()
        assert all(key.isprintable() for key in keys if isinstance(key, str))


QUIZZES = {
    ".dat": b"Which barks?\r\nDog\r\nCat\r\n\r\n\r\nWhich purrs?\r\nCat\r\nEel\r\nOwl\r\nBat\r\n",
    ".txt": b"Which barks?\nA. Cat\nB) Dog\nANSWER: B\n\nWhich purrs?\nA. Cat\nB. Eel\nANSWER: A\n",
    ".gift": b"::One:: Which barks? {~Cat #no =Dog ~%50%Fox}\n\n// note\nCats purr. {T}\n",
    ".csv": b'Question,A,B,C,Answer\n"Barks, mostly?",Cat,Dog,3,B\nPurrs?,Cat,Eel,,Cat\n',
    ".tsv": b"dog\tchien\ncat\tchat\nowl\thibou\neel\tanguille\n",
    ".xml": b'<quiz><question type="multichoice"><questiontext><text><![CDATA[<p>H<sub>2</sub>O?'
    b'</p>]]></text></questiontext><answer fraction="100"><text>Water</text></answer>'
    b'<answer fraction="0"><text>Air &amp; fire</text></answer></question></quiz>',
}


@pytest.mark.parametrize("suffix", QUIZZES)
def test_questions(suffix):
    outcomes(lambda data: read_any(data, suffix), spoiled([QUIZZES[suffix]], 150), Unreadable)


def workbooks(suffix, rows, count):
    """With the sheet spoiled inside a sound archive, and then with the archive spoiled."""
    whole = (as_ods if suffix == ".ods" else as_workbook)(rows)
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = max(name for name in parts if name.startswith(("content", "xl/worksheets/")))
    yield whole
    yield from (zipped(parts | {sheet: each}) for each in overwritten(parts[sheet], count))
    yield from overwritten(zipped(parts), count // 4)


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_workbooks(suffix):
    inputs = workbooks(suffix, SHEETS["plain"], 48)
    outcomes(lambda data: read_any(data, suffix), inputs, Unreadable)


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xlsx", ".ods"])
def test_word_lists(tmp_path, suffix):
    def make(data):
        (tmp_path / f"words{suffix}").write_bytes(data)
        flags = ["--make", f"words{suffix}", "--json", "--level", "easy"]
        return run(GUIDE["wordsearch"].door, flags)

    if suffix in (".txt", ".csv"):
        inputs = spoiled([b"No,Word\r\n1,cat\r\n", "1. élan\n".encode()], 50)
    else:
        inputs = workbooks(suffix, [["No", "Word"], [1, "cat"], [2, "élan"]], 16)
    assert set(map(make, inputs)) == {0, 2}


def test_typed_orders():
    def parse(data):
        orders, unread = read_text(opening(), "FRANCE", data.decode(errors="replace"))
        assert all(legal.check(opening(), "FRANCE", order) == order for order in orders)
        if unread:
            raise Refused(unread[0][1])

    samples = [b"A Paris - Burgundy", b"mar s par-bur", b"f bre c a par - lon via", b"b f stp/nc"]
    outcomes(parse, spoiled(samples, 600), Refused)


def test_positions_for_the_judge(tmp_path):
    def parse(data):
        (tmp_path / "game.json").write_bytes(data)
        judge_file(str(tmp_path / "game.json"), Random(1))

    units = {"FRANCE": ["A BRE", "F ENG", "F SPA/NC"], "ITALY": ["A PIE"]}
    orders = {"FRANCE": ["A BRE - LON VIA", "F ENG C A BRE - LON"], "ITALY": ["A PIE S A BRE"]}
    phases = [{"name": "F1901M", "orders": orders}, {"name": "W1901A", "orders": {"ITALY": "easy"}}]
    game = {"units": units, "centers": {"FRANCE": ["PAR"]}, "phases": phases}
    outcomes(parse, spoiled([json.dumps(game).encode()], 500), SetupError)

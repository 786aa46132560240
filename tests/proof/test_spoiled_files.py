"""Each file of a data folder, spoiled at random, is read or refused, and causes no fault."""

import sqlite3
import struct
import zlib
from contextlib import closing

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from common import SetupError
from common.data.saved_file import copy_name
from common.data.sqlite import columns_of
from common.term.art import in_shades, read_picture
from common.testing import home_for
from doors.backups.ownership import owner_of
from quiz.store.sets import holds_questions
from tests.proof import files
from tests.proof.every_door import GUIDES, RELEASES, busy_board, old_board
from tests.proof.spoiling import outcomes, overwritten, spoiled
from tests.support.shared import ROOT


def _key():
    """The same one each time, and so no secret."""
    plain = Ed25519PrivateKey.from_private_bytes(bytes(32))
    return plain.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption())


# Of those that a busy board lacks.
SAMPLES = {
    "QUIZ.PWD": (max(RELEASES.iterdir()) / "QUIZ.PWD").read_bytes(),
    "DOORS.KEY": _key(),
    "BOOKS.LST": b"567.9, Dinosaurs\nFIC ALD, Novel\nE BEL, Ducky\n# Mine\n031, Facts\n811, Poems",
    "HALLOW.DAT": "Which barks?\nDog\nCat\n\n\nWhich café?\nHere\nAt sea\nUp\nDown\n".encode(),
}


def each_of(rows):
    return pytest.mark.parametrize("file", rows, ids=lambda file: file.name)


@pytest.fixture
def spoil(data, clock):
    """With no good copy to fall back on, or every damaged file would be read."""

    def try_each(file, spoiling, count, *, seal=bytes, board=busy_board):
        def parse(content):
            for spare in data.glob("*.BAK"):
                spare.unlink()
            path.write_bytes(seal(content))
            file.read(home)

        home = home_for(file.door, board(data), clock)
        path = data / file.name
        outcomes(parse, spoiling(SAMPLES.get(file.name) or path.read_bytes(), count), SetupError)

    return try_each


def edited(sample, count):
    return spoiled([sample], count)


def with_right_sum(content):
    return content[:-4] + struct.pack("<I", zlib.crc32(content[:-4]))


@each_of(files.RECORDS)
def test_records_even_with_a_right_checksum(spoil, file):
    spoil(file, overwritten, 80, seal=with_right_sum)


@each_of([file for file in files.RECORDS if file.name in ("MCRACE.DAT", "DOORS.USR")])
def test_records_that_must_be_upgraded(spoil, file):
    spoil(file, overwritten, 40, seal=with_right_sum, board=old_board)


def test_the_roster_even_with_a_right_checksum(spoil):
    def seal(content):
        return content[:-9] + b"%08x\n" % zlib.crc32(content[:-9])

    spoil(files.ROSTER_FILE, edited, 200, seal=seal)


@each_of(files.DATABASES)
def test_databases(spoil, file):
    spoil(file, overwritten, 120)


@each_of(files.DATABASES)
def test_each_column_of_a_database_holding_the_wrong_kind(data, clock, file):
    """One byte says which kind a value is, and a short run of spoiling would seldom hit it."""

    def parse(column):
        table, name = column
        (data / file.name).write_bytes(sound)
        with closing(sqlite3.connect(data / file.name)) as connection, connection:
            if table:
                connection.execute(f"UPDATE OR IGNORE {table} SET {name} = x'ff'")
        file.read(home)

    home = home_for(file.door, busy_board(data), clock)
    (data / copy_name(file.name)).unlink()
    sound = (data / file.name).read_bytes()
    with closing(sqlite3.connect(data / file.name)) as connection:
        columns = [each for each in columns_of(connection) if each[1] not in ("id", "number")]
    outcomes(parse, [("", ""), *sorted(columns)], SetupError)


@each_of([*files.SETTINGS, *files.TEXTS, files.SETS[0]])
def test_texts(spoil, file):
    """Every scene's set has the same reader."""
    spoil(file, edited, 150)


def test_art():
    samples = [path.read_bytes() for path in sorted(ROOT.glob("*/assets/*.ANS"))]
    for data in spoiled(samples, 100):
        picture = in_shades(read_picture(data))
        assert len(picture) <= 24
        assert all(len(row) <= 79 for row in picture)
        assert not any(glyph and glyph < " " for row in picture for glyph, _, _ in row)


def test_every_file_that_is_stored_or_shipped_has_its_row():
    """Sets aside, since a teacher names those."""
    shipped = [path for guide in GUIDES for path in (ROOT / guide.name / "assets").iterdir()]
    found = [path for path in (*max(RELEASES.iterdir()).iterdir(), *shipped) if path.is_file()]
    known = {file.name for file in files.FILES}
    lacking = [
        path.name
        for path in found
        if owner_of(path.name, files.PARTS)
        and not (path.name in known or path.name.endswith(files.DISPENSABLE))
        and not holds_questions(path)
    ]
    assert lacking == []

"""A board's files are Unicode, or else in its code page."""

import json

import pytest

from common import Assets, Level, Undecodable, decode_document, run
from common.decoding import decode
from common.testing import home_for
from doors.cli import main
from mcrace.cli import DOOR
from mcrace.commands.upkeep import ASSETS, write_editable_files
from tests.support.dropfiles import door32


@pytest.fixture
def check(data, capsys):
    def command(*words):
        main(["check", *map(str, words), "--data", str(data), "--json"])
        return json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp866"])
def test_unicode_is_known_and_anything_else_is_in_the_code_page(encoding):
    data = "Зоя\x1aрядом".encode(encoding)
    for decoded in (decode(data, "cp866"), decode_document(data, "cp866")):
        assert (decoded.text, decoded.after_end) == ("Зоя", "рядом")
        assert decoded.is_unicode == (encoding != "cp866")


def test_a_drop_file_is_never_guessed_at_and_check_says_how_it_was_read(tmp_path, data, check):
    path = door32(tmp_path, name="Зоя", encoding="cp866")
    report = check(path)
    assert report["name"] == "Зоя".encode("cp866").decode("cp437")
    assert "read as cp437" in report["warnings"][0]
    assert "code_page" in report["warnings"][0]
    assert check(path, "--file-encoding", "cp866")["name"] == "Зоя"
    (data / "DOORS.CFG").write_text("code_page = cp866")
    assert check(path)["name"] == "Зоя"
    assert check(door32(tmp_path, name="Зоя", encoding="utf-8"))["warnings"] == []


def test_a_windows_code_page_mends_the_names_and_spares_the_art(tmp_path, data, clock, check):
    write_editable_files(home := home_for(DOOR, data, clock))
    track = Assets(home, ASSETS).picture("TRACK", Level.COLOR)
    (data / "MCRACE.DRV").write_bytes("Al\r\nRené\r\n".encode("cp1252"))
    assert "MCRACE.DRV: line 2 was read as: RenΘ" in check(door32(tmp_path))["warnings"]
    (data / "DOORS.CFG").write_text("code_page = Windows-1252")
    assert "MCRACE.DRV: line 2 was read as: René" in check(door32(tmp_path))["warnings"]
    assets = Assets(home_for(DOOR, data, clock), ASSETS)
    assert assets.lines("MCRACE.DRV") == ["Al", "René"]
    assert assets.picture("TRACK", Level.COLOR) == track


def test_a_long_document_is_judged_whole():
    text = (
        "Plain words, line after line.\r\n" * 10_000
        + "Które zwierzę ma skorupę? Żółw, łoś.\r\n" * 9
    )
    assert decode_document(text.encode("cp1250"), encoding="cp1250").text == text
    assert not decode_document(text.encode("cp1250")).encoding.startswith(("ascii", "utf"))


def test_a_document_that_is_not_in_the_encoding_given():
    with pytest.raises(Undecodable, match=r"line 2: a letter here is not cp1252.*--file-encoding"):
        decode_document(b"fine\r\n\x81", encoding="cp1252")


def test_no_more_than_twenty_lines_are_shown():
    doubts = decode("é\n".encode("cp437") * 25).doubts("mend it")
    assert (len(doubts), doubts[-1]) == (22, "and so were 5 more lines.")


def test_an_encoding_that_does_not_exist(data, capsys):
    assert run(DOOR, ["--data", str(data), "--file-encoding", "hex"]) == 2
    assert "'hex' is not an encoding" in capsys.readouterr().err

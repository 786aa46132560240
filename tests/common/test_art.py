"""A sysop's art, from the bytes of its file to what a caller sees."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import Assets, Canvas, Color, Home, Level
from common.term.ansi import AnsiPainter
from common.term.art import in_shades, read_picture
from common.term.art_formats import other_format
from common.term.encoding import ENCODINGS
from common.term.plain import PlainPainter
from common.testing import Terminal
from tests.support.shared import ROOT

BLACK, RED, BLUE, GREY = Color.BLACK, Color.RED, Color.BLUE, Color.GREY


def sauce(*, kind=(1, 1), columns=80, ice=False, font="", comments=()):
    record = b"SAUCE00".ljust(94) + bytes(kind) + columns.to_bytes(2, "little") + bytes(6)
    record += bytes([len(comments), ice]) + font.encode().ljust(22, b"\0")
    block = b"COMNT" + b"".join(line.ljust(64) for line in comments) if comments else b""
    return b"\x1a" + block + record


def text_of(art, *code_page):
    return ["".join(cell[0] for cell in row) for row in read_picture(art, *code_page)]


def seen(picture, encoding):
    canvas = Canvas(Level.COLOR)
    canvas.paste(0, 0, picture)
    terminal = Terminal(None, encoding=encoding)
    terminal.feed(b"".join(AnsiPainter(Level.COLOR, encoding).paint(canvas.rows, None, fresh=True)))
    return terminal


@pytest.mark.parametrize(
    ("art", "rows"),
    [
        (b"ab\rc\r\nd\ne", ["abc", "d", "e"]),
        (b"ab\rc\r", ["ab", "c"]),
        (b"ab\tc", ["ab        c"]),
        (b"abc\x1b[2D\x1b[K", ["abc"]),
        (b"a\x1b[200Cb", ["a", "b"]),
        (b"x" * 80 + b"\r\ny", ["x" * 79, "", "y"]),
        (b"\x1b[1;200Hlost\r\na", ["", "a"]),
        (b"\x1b[;3Ha\x1b[0;0fb\x1b[9A\x1b[9D\x1b[Bc", ["b a", "c"]),
        (b"\n" * 40 + b"low\x1b[2;2Ha", ["", " a"]),
        (b"a\x03\x04\x10\x18\x1f\x7f\a\b\f\0\xffb", ["a♥♦►↑▼⌂•◘♀  b"]),
        (b"a\x1b[MFT120 O3 CDE\x0eb\x1b(Uc\x1b]0;title\ad\x1b\xdb", ["abcd█"]),
        (b"a\x1b b\x1b\x1b[Cc", ["a b c"]),
    ],
)
def test_glyphs_land_where_ansilove_puts_them(art, rows):
    assert text_of(art) == rows


@pytest.mark.parametrize(
    ("record", "rows"),
    [
        (sauce(columns=40), ["x" * 40, "x" * 40, "x" * 10]),
        (sauce(columns=160), ["x" * 79]),
        (sauce(columns=160) + b"\x1a" * 100, ["x" * 79]),  # as XMODEM pads it
        (sauce(columns=160, comments=[b"a", b"b"])[1:], ["x" * 79]),
        (sauce(columns=0), ["x" * 79, "x" * 10]),
        (sauce(columns=60_000), ["x" * 79, "x" * 10]),
        (sauce(columns=40, kind=(0, 0)), ["x" * 79, "x" * 10]),
    ],
    ids=["narrow", "wide", "padded", "no-end-mark", "unset", "absurd", "not-text"],
)
def test_lines_wrap_at_the_width_that_sauce_gives(record, rows):
    assert text_of(b"x" * 90 + record) == rows


def test_comments_that_sauce_counts_but_lacks_cost_no_art():
    assert text_of(b"x" * 70 + sauce(comments=[b"gone"])[-128:]) == ["x" * 70]


@pytest.mark.parametrize(
    ("art", "font", "text"),
    [
        (b"\x9d\xdb", "IBM VGA", "¥█"),
        (b"\x9d\xdb\xf0", "IBM VGA 850", "Ø█-"),
        (b"\x9d\xdb", "IBM VGA50 852", "Ł█"),
        (b"\xaf\xf8", "Amiga Topaz 2+", "¯ø"),
        (b"\x9d\xdb", "", "Э█"),
        (b"\x9d\xdb", "IBM VGA MIK", "Э█"),
        (b"\xc4\xbf", "IBM VGA", "─┐"),
        (b"\xdb\xb2\xdc\xb0", "", "█▓▄░"),
        ("█é".encode(), "IBM VGA", "█é"),
        ("Grün".encode(), "", "Grün"),
    ],
)
def test_the_font_gives_the_code_page_and_else_the_board_does(art, font, text):
    assert text_of(art + sauce(font=font), "cp866") == [text]


@pytest.mark.parametrize(
    ("art", "cell"),
    [
        (b"5;44m ", ("█", BLUE.bright, BLUE)),
        (b"5;31;44m\xdb", ("█", RED, BLUE)),
        (b"5;31;44m\xdf", ("▄", BLUE.bright, RED)),
        (b"5;31;44m\xdd", ("▐", BLUE.bright, RED)),
        (b"5;31;44m\xb2", ("░", BLUE.bright, RED)),
        (b"5;1;31;44m\xb0", ("▓", BLUE.bright, RED.bright)),
        (b"5;1;34;44m\xb1", ("█", BLUE.bright, BLUE)),
        (b"44;5;31ma", ("a", RED, BLUE.bright)),
        (b"5;44;25ma", ("a", GREY, BLUE)),
        (b"5;44m\x1b[ma", ("a", GREY, BLACK)),
        (b"1;31;44;7ma", ("a", BLUE.bright, RED)),
        (b"91;104ma", ("a", RED.bright, BLUE.bright)),
        (b"38;5;9;48;5;19ma", ("a", RED.bright, BLUE)),
        (b"38;2;160;9;9;44ma", ("a", RED, BLUE)),
        (b"38:2::160:9:9ma", ("a", RED, BLACK)),
        (b"38;5;248ma", ("a", GREY, BLACK)),
        (b"1;32m\x1b[1;160;9;9t\x1b[0;9;9;160ta", ("a", RED, BLUE)),
        (b"1;160;9;9t\x1b[34ma", ("a", BLUE, BLACK)),
    ],
)
def test_colours(art, cell):
    assert read_picture(b"\x1b[" + art + sauce(ice=True)) == [[cell]]


def test_without_the_ice_flag_blinking_brightens_nothing():
    assert read_picture(b"\x1b[5;44ma" + sauce()) == [[("a", GREY, BLUE)]]


def test_bright_paper_is_sent_in_utf8_and_elsewhere_dimmed_without_losing_the_words():
    picture = read_picture(b"\x1b[5;31;44ma\x1b[34mb\x1b[0;44mc" + sauce(ice=True))
    modern = seen(picture, "utf-8")
    assert [modern.cell_of(glyph).bg for glyph in "abc"] == ["brightblue", "brightblue", "blue"]
    old = seen(picture, "cp437")
    assert [old.cell_of(glyph).bg for glyph in "abc"] == ["blue"] * 3
    assert [old.cell_of(glyph).bold for glyph in "abc"] == [False, True, False]
    assert b"104" not in old.received


def test_the_sysops_screen_is_given_dim_paper_and_a_change_of_brightness_is_still_sent():
    canvas = Canvas(Level.COLOR)
    painter = AnsiPainter(Level.COLOR, "utf-8")
    canvas.paste(0, 0, [[("a", RED, BLUE.bright)]])
    list(painter.paint(canvas.rows, None, fresh=True))
    assert painter.shown[0][0] == ("a", RED, BLUE)
    assert not any(painter.paint(painter.shown, None, fresh=False))
    canvas.write(0, 0, "a", RED, BLUE)
    assert b"".join(painter.paint(canvas.rows, None, fresh=False)).endswith(b"\x1b[44ma")


def test_a_heart_is_a_heart_or_its_look_alike():
    picture = read_picture(b"I \x03 \x10")
    assert [seen(picture, encoding).text for encoding in ENCODINGS] == ["I * >", "I ♥ ►", "I * >"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("font", ["", "IBM VGA 850", "IBM VGA 864", "Amiga Topaz 1"])
def test_no_byte_of_a_picture_reaches_a_caller_as_a_control(font, encoding):
    art = bytes(byte for byte in range(256) if byte not in b"\x1a\x1b") + sauce(font=font)
    canvas = Canvas(Level.PLAIN)
    canvas.paste(0, 0, read_picture(art))
    sent = b"".join(PlainPainter(encoding).paint(canvas.rows, None, fresh=True))
    assert "ABC" in sent.decode(encoding)
    assert sent.decode(encoding).replace("\r\n", "").isprintable()


CODES = [b"\x1b[", b";", b":", b"38", b"48", b"5", b"2", b"999", b"m", b"t", b"C", b"H", b"\t"]


@given(
    st.lists(st.sampled_from(CODES) | st.binary(max_size=2)), st.binary(min_size=34, max_size=34)
)
def test_any_codes_with_any_record_make_a_harmless_picture(parts, fields):
    picture = read_picture(b"".join(parts) + b"SAUCE00".ljust(94) + b"\1\1" + fields[2:])
    assert all(0 <= color < 16 for row in picture for cell in row for color in cell[1:])
    seen(picture, "utf-8").assert_well_behaved(plain=False)
    seen(in_shades(picture), "cp437").assert_well_behaved(plain=False)


def test_a_picture_of_another_format_is_logged_and_the_built_in_one_shown(data, clock):
    assets = Assets(Home(data, "tick", clock), ROOT / "tick" / "assets")
    built_in = assets.picture("TICK", Level.COLOR)
    (data / "TICK.ANS").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert assets.picture("TICK", Level.COLOR) == built_in
    assert "TICK.ANS is a PNG image" in (data / "TICK.LOG").read_text()


@pytest.mark.parametrize(
    "art",
    [b"!|  hello  |!\r\n", b"BMW club\r\n", b" " * 160, b"\x03\x04" * 79 + b"\r\n",
     ("x" * 79).encode("utf-16")],
    ids=["bars", "letters", "spaces", "hearts", "utf-16"],
)  # fmt: skip
def test_text_is_not_taken_for_another_format(art):
    assert other_format(art) is None

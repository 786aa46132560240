"""The page's terminal and its painting, each module on its own in a real browser."""

import base64
import json
import re
import unicodedata
from random import Random

import pytest

from common import Level
from common.term.palette import VGA
from common.testing import Terminal
from common.text import columns
from tests.proof.every_door import GUIDES, at_the_menu
from tests.web.browser import OWN_SOCKET, device

FEED = """async ([pieces, size]) => {
    const { Screen } = await import("./screen.js");
    const { AnsiParser } = await import("./ansi.js");
    const screen = new Screen(size);
    const answers = [];
    const parser = new AnsiParser(screen, (report) => answers.push(report));
    const seen = pieces.map((piece) => {
        for (const byte of atob(piece)) parser.feed(Uint8Array.of(byte.charCodeAt(0)));
        const rows = screen.rows.map((row) => row.map((c) => [c.glyph, c.ink, c.paper]));
        return { rows, cursor: [screen.cursor.x, screen.cursor.y] };
    });
    return JSON.stringify({ seen, answers });
}"""
READ = """async (text) => {
    const { Screen } = await import("./screen.js");
    const { AnsiParser } = await import("./ansi.js");
    const { News } = await import("./news.js");
    const screen = new Screen({ columns: 80, rows: 24 });
    new AnsiParser(screen).feed(new TextEncoder().encode(text));
    return new News().take(screen);
}"""
PIXELS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (c) => c.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const pixels = new Uint32Array(data.buffer);
    const boxes = {};
    pixels.forEach((pixel, at) => {
        const [x, y] = [at % image.width, Math.floor(at / image.width)];
        const box = (boxes[pixel & 0xffffff] ??= { count: 0, left: x, right: x, top: y });
        box.count += 1;
        box.left = Math.min(box.left, x);
        box.right = Math.max(box.right, x);
        box.bottom = y;
    });
    return boxes;
}"""
NAMES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
KEYS = {"tick": "p1", "mcrace": "ps", "hallow": "pa", "empire": "pfem", "wordsearch": "ps"}


@pytest.fixture(scope="module")
def page(visit):
    with visit(script=OWN_SOCKET) as caller:
        yield caller.page


def emulate(page, *pieces):
    """A byte at a time. What is on the screen after each piece, and the answers to queries."""
    encoded = [base64.b64encode(piece).decode() for piece in pieces]
    result = json.loads(page.evaluate(FEED, [encoded, {"columns": 80, "rows": 24}]))
    return result["seen"], result["answers"]


def text_of(screen):
    return "\n".join("".join(cell[0] for cell in row).rstrip() for row in screen["rows"]).rstrip()


def as_seen(glyph, ink, paper):
    return unicodedata.normalize("NFC", glyph), ink if glyph.strip() else None, paper


def pytes_cell(cell):
    def number(name, default):
        dim = name.removeprefix("bright")
        return default if name == "default" else NAMES.index(dim) + 8 * (dim != name)

    ink = number(cell.fg, 7) | 8 * cell.bold
    paper = number(cell.bg, 0)
    return as_seen(cell.data, paper, ink) if cell.reverse else as_seen(cell.data, ink, paper)


@pytest.mark.parametrize("level", Level)
def test_it_shows_what_pyte_does_of_every_door(page, data, level):
    for guide in GUIDES if level is Level.COLOR else GUIDES[:2]:
        keys = KEYS.get(guide.name, "?")
        link = at_the_menu(guide, data, keys, level=level, encoding="utf-8", name="李明 q̃ Zoë")
        pieces = re.split(rb"(?=\x1b\[2J)", bytes(link.terminal.received))
        terminal = Terminal(print, encoding="utf-8")
        for piece, screen in zip(pieces, emulate(page, *pieces)[0], strict=True):
            terminal.feed(piece)
            assert screen["cursor"] == [terminal.screen.cursor.x, terminal.screen.cursor.y]
            for y, row in enumerate(screen["rows"]):
                expected = [pytes_cell(terminal.screen.buffer[y][x]) for x in range(80)]
                assert [as_seen(*cell) for cell in row] == expected, (guide.name, y)


def test_it_measures_characters_as_the_kit_does(page):
    # Later versions of Unicode, which a browser may have, have moved a few older symbols.
    moved = {*range(0x2630, 0x2638), *range(0x268A, 0x2690), *range(0x4DC0, 0x4E00), 0x1171E}
    characters = [
        chr(code)
        for code in range(0x20, 0x21000)
        if chr(code).isprintable() and unicodedata.is_normalized("NFC", chr(code))
        and chr(code) != "…" and code not in moved
    ]  # fmt: skip
    widths = page.evaluate(
        'async (text) => [...text].map((await import("./widths.js")).widthOf).join("")',
        "".join(characters),
    )
    pairs = zip(characters, map(int, widths), strict=True)
    assert [each for each, width in pairs if width != len(columns(f"|{each}")) - 1] == []


def test_it_says_where_the_cursor_is(page):
    _, answers = emulate(page, "\x1b[2J\x1b[H\u2820\x1b[6n明q̃\x1b[6n\x1b[999;999H\x1b[6n".encode())
    assert answers == ["\x1b[1;2R", "\x1b[1;5R", "\x1b[24;80R"]


def test_codes_that_are_not_ours_do_nothing(page):
    strange = b"a\x1b[?1000h\x1b]0;title\x07b\x1bP+q\x1b\\\x1b(Bc\x1b[38;5;31m\x1b[c\x1b7\0\x0ed"
    noise = Random(1).randbytes(20_000)
    (first, _, last), answers = emulate(page, strange, noise, b"\x1b[0m\x1b[2J\x1b[Hwell")
    assert first["rows"][0][:5] == [[letter, 7, 0] for letter in "abcd "]
    assert (text_of(last), answers) == ("well", [])


def test_words_are_read_down_each_column_and_without_the_art(page):
    rows = [
        "\x1b[30;47mWhich\x1b[37m \x1b[30mis\x1b[37m \x1b[30ma\x1b[37m \x1b[30mbook?\x1b[0m",
        "",
        "Two moths and █ Rooster,",
        "an owl.       █ for sale.",
        "\\o/ ö  vvvvv  ▀▄▀ -----",
        "1  +",
        "\x1b[30mhidden\x1b[0m  [Q]uit",
    ]
    lines = page.evaluate(READ, "\r\n".join(rows))
    assert lines == [
        "Which is a book?",
        "Two moths and an owl.",
        "Rooster, for sale.",
        "1, +",
        "Q, Quit",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1013, 677, 1), (701, 533, 1.25), (393, 659, 2.625)])
def test_blocks_shades_and_lines_have_no_seams(visit, size):
    """Each part has a colour of its own, whose pixels must fill the box around them."""
    parts = {
        "\x1b[0;31;40m": ["█" * 70] * 3,
        "\x1b[0;32;40m": ["▄" * 70, "▀" * 70],
        "\x1b[0;33;40m": ["▐▌"] * 3,
        "\x1b[0;34;40m": ["─" * 70],
        "\x1b[0;35;40m": ["│"] * 3,
        "\x1b[0;36;40m": ["▒" * 64] * 4,
    }
    screen = "".join(f"{code}\r\n {row}" for code, rows in parts.items() for row in rows)
    with visit(device(*size), script=OWN_SOCKET) as caller:
        caller.page.evaluate(
            "text => { socket.onopen(); socket.onmessage({data: new TextEncoder().encode(text)}) }",
            screen,
        )
        caller.page.evaluate("new Promise(requestAnimationFrame)")
        png = caller.page.locator("canvas").screenshot()
        boxes = caller.page.evaluate(PIXELS, base64.b64encode(png).decode())
    colors = [str(int.from_bytes(bytes(rgb), "little")) for rgb in VGA[:7]]
    assert set(boxes) == set(colors), "an edge is blurred"
    *solids, shade = (boxes[color] for color in colors[1:])
    assert [box["count"] / area(box) for box in solids] == [1] * 5
    assert shade["count"] / area(shade) == pytest.approx(0.5, abs=0.001)
    assert solids[0]["right"] - solids[0]["left"] > 0.75 * size[0] * size[2]


def area(box):
    return (box["right"] + 1 - box["left"]) * (box["bottom"] + 1 - box["top"])

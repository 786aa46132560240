"""Callers in a real browser, on a real host."""

import re
import zlib
from contextlib import contextmanager

import pytest

from tests.doors.hosting import converse, play_tick_and_leave, sign_up
from tests.web.browser import DESKTOP, OWN_SOCKET, PHONE, PHONE_ON_ITS_SIDE
from tests.wordsearch.player import solve

pytestmark = pytest.mark.slow

# Notes each frame that paints the green, what the socket sends, and in which frame.
WATCH_THE_START = """
    window.events = [];
    const note = (what) => events.push({ what, frame: document.timeline.currentTime });
    const { fillText } = CanvasRenderingContext2D.prototype;
    let painted = "";
    CanvasRenderingContext2D.prototype.fillText = function (glyph, ...rest) {
        painted = painted.slice(-8) + glyph;
        if (painted === "GREEN!GO!") note("green");
        fillText.call(this, glyph, ...rest);
    };
    const later = setTimeout; // However busy the machine, frames are waited for.
    window.setTimeout = (action, ms) => later(action, ms > 200 ? 60000 : ms);
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (bytes) {
        note(new TextDecoder().decode(bytes));
        send.call(this, bytes);
    };
"""
HIDDEN_TAB = """
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
"""
# This machine has no voice, so what it would be asked to say is noted.
NOTE_SPEECH = """
    window.said = [];
    speechSynthesis.speak = (utterance) => said.push(utterance.text);
    speechSynthesis.cancel = () => (said = []);
"""


@pytest.fixture
def on_the_porch(visit, request):
    """A caller who has just signed up, under a name that is the test's own."""

    @contextmanager
    def call(kind=DESKTOP, **options):
        with visit(kind, **options) as caller:
            sign_up(caller, f"Owl {zlib.crc32(request.node.name.encode())}")
            yield caller

    return call


def press_at(caller, *turns):
    for seen, button in turns:
        caller.expect(seen)
        caller.press(button)


def status_of(caller):
    return caller.page.get_by_role("status").text_content()


def test_at_a_desk_by_keys_and_clicks(on_the_porch):
    with on_the_porch() as caller:
        assert "█" in caller.terminal, "the door did not learn that we read UTF-8"
        caller.point_at("Tick Tack")
        caller.expect("Press any key")
        caller.point_at_cell(40, 10)
        caller.expect("nstructions")
        caller.page.keyboard.press("ArrowDown")
        converse(caller, ("nstructions", "\r"), ("PLAYS", "\x1b"), ("uit to the", "q"))
        caller.expect("Trick or Treat")
        play_tick_and_leave(caller)
        caller.until(lambda: status_of(caller) == "The call has ended.")
        assert "Good night" in caller.text
        caller.press("Call again")
        caller.expect("Your name")
        assert status_of(caller) == ""


def test_a_phone_signs_up_and_plays_tick_by_taps(visit):
    with visit(PHONE) as caller:
        caller.expect("Your name")
        keys = caller.page.get_by_role("textbox")
        assert keys.get_attribute("inputmode") == "none"
        caller.point_at("Your name")
        caller.until(lambda: keys.get_attribute("inputmode") == "text")
        caller.send("Thumbs\r")
        press_at(caller, ("new here", "Yes"))
        converse(caller, ("New password", "hoot hoot\r"), ("Once more", "hoot hoot\r"))
        press_at(caller, ("Trick or Treat", re.compile("1 Tick")), ("Press any key", "Space"))
        caller.point_at("[P]lay")
        caller.expect("Pick a square")
        for square in range(9):
            caller.point_at_cell(11 + square % 3 * 17, 5 + square // 3 * 5)
        while caller.expect("Press any key|Play again")[0] != "Play again":
            caller.point_at_cell(0, 0)
        press_at(caller, ("Play again", "No"))
        caller.expect("Dragon dodger")


def test_a_phone_gives_an_order_in_empire(on_the_porch):
    with on_the_porch(PHONE_ON_ITS_SIDE) as caller:
        caller.point_at("Empire 1901")
        press_at(
            caller,
            ("Press any key", "Enter"), ("ank Players", "Practice Game"),
            ("will you play", re.compile("^F")), ("Computers:", re.compile("^E(asy)")),
            ("3 units without", "Enter moves"), ("Number or order", "3"), (r"done\): 3", "Enter"),
            ("your order", "Move"), ("Number or name", "1"), (r"back\): 1", "Enter"),
        )  # fmt: skip
        caller.expect("Saved: Army Paris moves to")


def test_a_phone_marks_a_word_by_its_ends(on_the_porch):
    with on_the_porch(PHONE) as caller:
        caller.point_at("Word Search")
        press_at(caller, ("Press any key", "Space"), ("nstructions", re.compile("^Puzzle")))
        press_at(caller, ("Ready", "Start"))
        caller.expect("Type the ends")
        top, letters = next(
            row for row in enumerate(caller.terminal.screen.display) if "a  b  c" in row[1]
        )
        for column, row in solve(caller.terminal.text)[0]:
            caller.point_at_cell(letters.index("a  b") + 3 * column, top + 1 + row)
        caller.expect(r"1 of \d+ found")


def test_a_phone_answers_a_question(on_the_porch):
    with on_the_porch(PHONE) as caller:
        caller.point_at("Book Search")
        press_at(caller, ("Press any key", "Space"), ("nstructions", "Play"), ("Go on", "Space"))
        press_at(caller, ("Answer", "Down"), ("Answer", "2"))
        caller.expect("The answer is|Right! ")


def test_a_start_is_timed_from_the_glass_to_a_fingers_way_down(on_the_porch):
    with on_the_porch(PHONE_ON_ITS_SIDE, script=WATCH_THE_START) as caller:
        caller.point_at("Dragstrip")
        press_at(caller, ("Press any key", "Space"), ("Go on", "Enter"))
        caller.point_at("[T]ry")
        press_at(caller, ("to stage", "Space"))
        x, y = caller.middle_of(40, 10)
        touches = caller.page.context.new_cdp_session(caller.page)
        caller.expect("GO!|TOO LATE")
        touches.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        caller.expect("Reaction|TOO LATE")  # A busy machine may be late, but never early.
        caller.until(lambda: caller.sent.endswith(b"M"), "the finger had to lift")
        events = caller.page.evaluate("events")
    names = [event["what"] for event in events]
    green, *rest = events[names.index("green") :]
    answer, tap = [event for event in rest if event["what"] != "green"]
    assert re.fullmatch(r"\x1b\[\d+;\d+R", answer["what"])
    assert answer["frame"] > green["frame"]
    assert tap["what"] == "\x1b[<0;41;11M"


def test_a_tab_that_is_hidden_still_answers(visit):
    with visit(script=HIDDEN_TAB) as caller:
        caller.expect("Your name")
        assert b"\x1b[1;2R" in caller.sent


def test_a_paste_is_text_and_has_a_limit(visit):
    with visit() as caller:
        caller.expect("Your name")
        caller.paste("é" * 1001)
        caller.until(lambda: "too much to paste" in status_of(caller))
        caller.paste("Zo\x1bë\u00a0Owl\r\n")
        caller.expect("new here, Zoë Owl")
        assert status_of(caller) == ""


def test_the_browsers_keys_stay_its_own(visit):
    with visit() as caller:
        caller.expect("Your name")
        caller.sent.clear()
        for key in ("Control+Enter", "Alt+ArrowUp", "F2", "Tab", "Backspace", "Shift+Tab", "x"):
            caller.page.keyboard.press(key)
        assert caller.page.evaluate("document.activeElement.textContent") == "Scores"
        caller.until(lambda: caller.sent == b"\t\b")


@pytest.mark.parametrize(
    ("kind", "drafts", "sent"),
    [(DESKTOP, ["m", "min", "明"], "明"), (PHONE, ["o", "ow", "owk", "ow", "owl"], "owk\bl")],
    ids=["desktop", "android"],
)
def test_an_input_method(visit, kind, drafts, sent):
    with visit(kind) as caller:
        caller.expect("Your name")
        caller.sent.clear()
        method = caller.page.context.new_cdp_session(caller.page)
        for draft in drafts:
            end = {"selectionStart": len(draft), "selectionEnd": len(draft)}
            method.send("Input.imeSetComposition", {"text": draft, **end})
        method.send("Input.insertText", {"text": drafts[-1]})
        caller.expect(f"Your name: {drafts[-1]}")
        caller.page.evaluate("document.execCommand('delete')")  # Android's Backspace has no name.
        caller.until(lambda: caller.sent.decode() == f"{sent}\b")


def test_the_prompt_stays_in_view_over_a_phones_keyboard(visit):
    with visit(PHONE_ON_ITS_SIDE) as caller:
        press_at(caller, ("Your name", "Keyboard"))
        width = caller.page.locator("canvas").bounding_box()["width"]
        caller.page.set_viewport_size({"width": 844, "height": 140})
        enter = caller.page.get_by_role("button", name="Enter")
        caller.until(lambda: 0 < caller.middle_of(30, 14)[1] < enter.bounding_box()["y"] < 140)
        assert caller.page.locator("canvas").bounding_box()["width"] >= width


def test_reading_aloud_says_new_words_and_no_art(on_the_porch):
    with on_the_porch(script=NOTE_SPEECH) as caller:

        def said(last):
            caller.until(lambda: last in " ".join(caller.page.evaluate("said")))
            return caller.page.evaluate("said")

        assert caller.page.evaluate("said") == []
        caller.press("Read aloud")
        assert any(line.startswith("3, Trick or Treat") for line in said("Q, Quit"))
        converse(caller, ("Trick or Treat", "3"), ("Press any key", " "))
        assert "P, Play" in said("Star, Terminal")
        caller.page.keyboard.press("ArrowDown")
        assert said("C, Choose") == ["C, Choose questions"]
        caller.send("p")
        street = said("A to O, Knock")
        time = caller.expect(r"Time \d:\d\d")[0]
        caller.until(lambda: time not in caller.text)
        assert caller.page.evaluate("said") == street, "the clock was read out"
        assert re.fullmatch(r"[\w ,.:!]+", " ".join(street))


def test_a_screen_reader_finds_text_and_labelled_controls(on_the_porch):
    with on_the_porch(PHONE) as caller:
        caller.press("Text only")
        caller.expect(r"(?s)^(?!.*NEWS).*The paper")
        assert max(map(len, caller.terminal.text.splitlines())) <= 40
        reader = caller.page.context.new_cdp_session(caller.page)
        nodes = reader.send("Accessibility.getFullAXTree")["nodes"]
        tree = [
            (node["role"]["value"], node["name"]["value"]) for node in nodes if not node["ignored"]
        ]
        assert {("region", "The screen"), ("log", "What is new"), ("button", "Up")} <= set(tree)
        assert all(name for role, name in tree if role in ("button", "link", "textbox"))
        assert any(role == "StaticText" and "[3] Trick or Treat" in name for role, name in tree)
        assert not any(re.search("[\u2500-\u25ff]", name) for _, name in tree)
        assert "3, Trick or Treat" in caller.page.get_by_role("log").text_content()
        caller.press(re.compile("1 Tick"))
        caller.expect("Press any key")


@pytest.mark.parametrize(("opens", "words"), [(False, "did not take the call"), (True, "was lost")])
def test_it_says_why_there_is_no_call(visit, opens, words):
    with visit(script=OWN_SOCKET) as caller:
        assert status_of(caller) == "Calling..."
        caller.page.evaluate(
            "opens => { opens && socket.onopen(); socket.onclose({code: 1006}); }", opens
        )
        assert words in status_of(caller)
        caller.press("Call again")
        assert status_of(caller) == "Calling..."

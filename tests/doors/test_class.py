"""A real host with --class."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import openpyxl
import pytest

from common.testing import dial
from hallow.cli import DOOR as HALLOW
from tests.doors.hosting import converse
from tests.doors.web import calling, get, teaching, websocket
from tests.hallow.player import write_sums
from tests.support.board import PATIENCE
from tests.web.browser import PHONE, browsing, chromium

PUPILS = 30
QUESTIONS = 3


class PlainPupil:
    """In plain text, which is cheap to read. Each `expect` looks only at what has come since."""

    def __init__(self, opened):
        self.send = opened.send
        self._socket = opened

    def expect(self, pattern):
        text = ""
        while not (found := re.search(pattern, text, re.DOTALL)):
            text += self._socket.recv(PATIENCE).decode("cp437")
        return found


def play(lesson, everyone, number):
    """Returns their name, and each question with what they chose."""
    name = f"Pupil {number}"
    given = []
    with websocket(lesson.port) as opened:
        pupil = PlainPupil(opened)
        converse(pupil, ("ANSI colour.*o", "n"))
        lesson.sign_in(pupil, name)
        converse(pupil, ("Which game", "1"), ("any key", " "), (r"\] Exit", ""))
        everyone.wait(PATIENCE)
        pupil.send("p")
        for turn in range(QUESTIONS):
            pupil.send(pupil.expect(r"Pumpkins: (\w).*Knock")[1])
            asked = pupil.expect(r"(Sum \d+\?).*Answer:")
            choices = {words: key for key, words in re.findall(r"([1-4])  (\w+ \w+)", asked[0])}
            choice = "no a" if turn == number % 4 else next(c for c in choices if "yes" in c)
            given.append((name, asked[1], choice))
            pupil.send(choices[choice])
            if choice == "no a":
                pupil.send(pupil.expect(r"Pick (\d) to go on.*Answer:")[1])
            converse(pupil, ("any key", " "))
    return given


@pytest.mark.slow
def test_thirty_pupils_play_at_once_and_the_teacher_gets_every_answer(tmp_path, data):
    write_sums(data, name="SUMS.DAT")
    (data / "HALLOW.CFG").write_text(f"questions = {QUESTIONS}\ntimed = OFF\nkeep_results = OFF\n")
    everyone = threading.Barrier(PUPILS)
    with teaching(tmp_path, data, "--questions", "sums") as lesson:
        assert "SUMS (12 questions)" in lesson.host.terminal
        with ThreadPoolExecutor(PUPILS) as pool:
            games = list(pool.map(lambda number: play(lesson, everyone, number), range(PUPILS)))
        page = get(lesson.port, lesson.page)
        workbook = get(lesson.port, "/" + re.search(r'href="(results[^"]+)', page.text)[1])
        assert "Pupil" not in get(lesson.port, "/scores").text
    given = sorted(each for game in games for each in game)
    assert len(given) == PUPILS * QUESTIONS
    assert page.text.count("<li>") == len(given)
    _, *rows = openpyxl.load_workbook(io.BytesIO(workbook.body))["Answers"].values
    assert sorted((row[1], row[3], row[4]) for row in rows) == given


def test_only_the_teacher_can_open_the_teachers_page(tmp_path, data):
    with teaching(tmp_path, data, "--proxy", "127.0.0.1") as lesson:
        page = get(lesson.port, lesson.page)
        assert page.status == 200
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["Referrer-Policy"] == "no-referrer"
        code = lesson.code.replace(" ", "")
        for path in ("/teacher", "/results.xlsx"):
            for query in ("", "?key=", f"?key={code}", "?key=%ff"):
                assert get(lesson.port, path + query).status == 403
        # The printed link may have been on a projector.
        elsewhere = {"X-Forwarded-For": "192.0.2.7"}
        assert get(lesson.port, lesson.page, elsewhere).status == 403
        roaming = re.search(r"/teacher\?key=\w+", page.text)[0]
        assert get(lesson.port, roaming, elsewhere).status == 200
        assert roaming not in lesson.host.terminal
        empty = get(lesson.port, roaming.replace("teacher", "results.xlsx"))
        assert "no answers to download" in empty.text
    kept = b"".join(path.read_bytes() for path in data.iterdir() if path.is_file())
    for secret in (lesson.code, code, lesson.page[-32:], roaming[-32:]):
        assert secret.encode() not in kept


def test_a_name_is_kept_by_a_pupil_who_is_there_and_by_no_other(tmp_path, data):
    with (
        teaching(tmp_path, data) as lesson,
        calling(lesson.port) as first,
        calling(lesson.port) as second,
    ):
        lesson.sign_in(first, "Sam")
        first.expect("Hello, Sam!")
        lesson.sign_in(second, "sam")
        second.expect("Add an initial")
        first.socket.close()  # as when the page is reloaded
        converse(second, ("Your name", "Sam\r"), ("Hello, Sam!", ""))


def test_a_pupil_whose_device_has_gone_to_sleep_gets_their_name_back(tmp_path, data):
    with (
        teaching(tmp_path, data) as lesson,
        calling(lesson.port) as asleep,
        calling(lesson.port) as awake,
    ):
        lesson.sign_in(asleep, "Sam")
        asleep.expect("Hello, Sam!")
        with asleep.socket.protocol_mutex:  # It can answer no ping.
            lesson.sign_in(awake, "Sam")
            awake.expect("Hello, Sam!")


@pytest.mark.slow
def test_the_teacher_watches_a_pupil_in_a_browser(tmp_path, data):
    write_sums(data, name="SUMS.DAT")
    dial(HALLOW, data, [" "], name="Sam")  # The pupil is not this player.
    with (
        teaching(tmp_path, data, "--questions", "SUMS") as lesson,
        chromium() as browser,
        browsing(browser, lesson.port) as teacher,
        browsing(browser, lesson.port, PHONE) as pupil,
    ):
        page = teacher.page
        page.goto(f"http://127.0.0.1:{lesson.port}{lesson.page}")
        lesson.sign_in(pupil, "Sam")
        converse(pupil, ("Which game", "1"), ("any key", " "), ("Exit", "p"))
        page.get_by_text("Sam (2)").click()
        for house in "ABCDEFGHIJKLMNO":
            pupil.expect("Knock")
            pupil.send(house)
            if pupil.expect(f"home at {house}|Answer")[0] == "Answer":
                break
        pupil.send(pupil.expect(r"([1-4]) +no a")[1])
        page.get_by_text("Wrong: no a").wait_for()  # It is visible, so the row has stayed open.
        assert page.locator(".pupil").count() == 1
        assert "0 of 1 right" in page.locator(".pupil summary").inner_text()
        assert "no a was chosen 1 time" in page.locator("#hardest").inner_text()


def test_a_full_class_can_be_at_the_code_screen_at_once(tmp_path, data):
    with teaching(tmp_path, data) as lesson, ExitStack() as stack:
        pupils = [stack.enter_context(calling(lesson.port)) for _ in range(100)]
        pupils[-1].expect("Class code|ANSI colour")
        assert pupils[0].expect("Class code|ANSI colour|crowded")[0] != "crowded"

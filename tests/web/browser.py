"""A caller in a real browser. POSIX only.

It has a Line's `send` and `expect`, so `sign_up` and the like serve it too.
"""

import re
import shutil
import time
from contextlib import closing, contextmanager

import pytest

from common.testing import Terminal
from tests.support.board import PATIENCE, needs

playwright = pytest.importorskip("playwright.sync_api")

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_DOUBLE_CLICK = 600  # ms, after which a second click in one place is sure to count
_ENTER_FROM_HABIT = 500  # ms, after which an Enter is no part of the hot key before it
_NAMED_KEYS = {"\r": "Enter", "\x1b": "Escape", "\b": "Backspace", "\t": "Tab"}


def device(width, height, ratio=1, *, touch=False):
    viewport = {"width": width, "height": height}
    return {"viewport": viewport, "device_scale_factor": ratio, "has_touch": touch}


DESKTOP = device(1366, 768)
PHONE = device(390, 664, 3, touch=True)  # what Safari's bars leave of 390 x 844
PHONE_ON_ITS_SIDE = device(844, 340, 3, touch=True)
# A script that stands in for the socket, so that a test can play the host.
OWN_SOCKET = "window.WebSocket = class { constructor() { window.socket = this; } send() {} };"


@contextmanager
def chromium():
    """While it lasts an event loop is running in this thread, so `asyncio.run` can't be used."""
    needs("chromium")
    with playwright.sync_playwright() as driver:
        program = shutil.which("chromium")
        with closing(driver.chromium.launch(executable_path=program, args=_QUIET)) as browser:
            yield browser


@contextmanager
def browsing(browser, port, kind=DESKTOP, *, script=""):
    """Fails if the page logs an error, or asks any other host for anything.

    `script` runs before the page's own.
    """
    origin = f"127.0.0.1:{port}"
    with closing(browser.new_context(**kind)) as context:
        context.set_default_timeout(PATIENCE * 1000)
        if script:
            context.add_init_script(script)
        caller = BrowserCaller(context.new_page(), has_touch=kind["has_touch"])
        caller.page.goto(f"http://{origin}/")
        yield caller
        assert caller.errors == []
        assert {address.split("/")[2] for address in caller.requested} == {origin}


class BrowserCaller:
    def __init__(self, page, *, has_touch):
        self.page = page
        self.errors = []
        self.requested = []
        self.sent = bytearray()
        # What pyte makes of the same bytes. It shows where on the canvas to aim.
        self.terminal = Terminal(lambda answer: None, encoding="utf-8")
        self._has_touch = has_touch
        self._last_cell = None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("websocket", self._watch)

    def _watch(self, socket):
        self.requested.append(socket.url)
        socket.on("framereceived", lambda data: self.terminal.feed(data))
        socket.on("framesent", lambda data: self.sent.extend(data))

    @property
    def text(self):
        """The screen's words, as the page gives them to a screen reader."""
        return "\n".join(self.page.locator("#words p").all_text_contents())

    def expect(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), f"no {pattern!r}")

    def until(self, look, complaint="it never happened"):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            assert time.monotonic() < deadline, f"{complaint} in:\n{self.text}\n{self.errors}"
            self.page.wait_for_timeout(50)
        return found

    def send(self, keys):
        """On a phone, they come as its own keyboard gives them: as edits, with no key named."""
        for key in keys:
            if self._has_touch:
                self.page.keyboard.insert_text("\n" if key == "\r" else key)
            elif key in _NAMED_KEYS:
                self.page.keyboard.press(_NAMED_KEYS[key])
            else:
                self.page.keyboard.type(key)

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def press(self, name):
        """One of the page's buttons, by its whole name or by a pattern."""
        if name == "Enter":
            self.page.wait_for_timeout(_ENTER_FROM_HABIT)
        button = self.page.get_by_role("button", name=name, exact=True).first
        button.tap() if self._has_touch else button.click()

    def point_at(self, words):
        """Click or tap the middle of the last place where they are on the screen."""
        self.until(lambda: words in self.terminal, f"no {words!r}")
        *_, (y, line) = (row for row in enumerate(self.terminal.screen.display) if words in row[1])
        self.point_at_cell(line.index(words) + len(words) // 2, y)

    def point_at_cell(self, x, y):
        if (x, y) == self._last_cell:
            self.page.wait_for_timeout(_DOUBLE_CLICK)
        self._last_cell = (x, y)
        point = self.page.touchscreen.tap if self._has_touch else self.page.mouse.click
        point(*self.middle_of(x, y))

    def middle_of(self, x, y):
        box = self.page.locator("canvas").bounding_box()
        return box["x"] + (x + 0.5) * box["width"] / 80, box["y"] + (y + 0.5) * box["height"] / 24

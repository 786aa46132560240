"""Clients of a real host's web port. POSIX only."""

import http.client
import re
import time
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from websockets.sync.client import connect

from common.testing import Terminal
from tests.doors.hosting import bare, converse, hosting, port_for
from tests.support.board import PATIENCE


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


def get(port, path, headers=None, *, method="GET", address="127.0.0.1"):
    client = http.client.HTTPConnection("127.0.0.1", port, PATIENCE, (address, 0))
    with closing(client):
        client.request(method, path, headers=headers or {})
        response = client.getresponse()
        return Answer(response.status, response.headers, response.read())


@contextmanager
def websocket(port, *, address="127.0.0.1", name="127.0.0.1", **options):
    """`name` is only what the request says. It is never looked up."""
    with bare(port, address) as connection:
        link = f"ws://{name}:{port}/ws"
        options = {"open_timeout": PATIENCE, "max_queue": None, "ping_interval": None} | options
        with connect(link, sock=connection, **options) as opened:
            yield opened


class WebCaller:
    """It has a Line's `send` and `expect`. Text goes in a text frame, as xterm.js sends it."""

    def __init__(self, opened):
        self.socket = opened
        self.send = opened.send
        self.terminal = Terminal(opened.send, encoding="utf-8")

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.terminal.text)):
            assert time.monotonic() < deadline, f"no {pattern!r} in:{self.terminal}"
            with suppress(TimeoutError):
                self.terminal.feed(self.socket.recv(1))
        return found


@contextmanager
def calling(port, **options):
    with websocket(port, **options) as opened:
        yield WebCaller(opened)


class Lesson(NamedTuple):
    host: object
    port: int
    code: str
    page: str  # the teacher's path

    def sign_in(self, pupil, name):
        converse(pupil, ("Class code", f"{self.code}\r"), ("Your name", f"{name}\r"))


@contextmanager
def teaching(tmp_path, data, *flags):
    with hosting(tmp_path, "--class", "--web", "127.0.0.1:0", "--data", data, *flags) as host:
        port = port_for(host, "the web")
        host.expect("ends the class")
        code = host.expect(r"Class code: +(\w+ \w+)")[1]
        yield Lesson(host, port, code, host.expect(r"/teacher\?key=\w+")[0])

"""A real host's web port: its files, its socket and its limits."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from common.term.telnet import DO, IAC, WILL, size_report
from common.testing import Terminal
from doors.cli import main
from tests.doors.hosting import (
    bare,
    converse,
    hosting,
    play_tick_and_leave,
    port_for,
    read_to_the_end,
    sign_up,
)
from tests.doors.web import WebCaller, calling, get, websocket
from tests.support.board import PATIENCE, needs
from tests.support.shared import ROOT

FRIEND = "https://friend.example.org"
PROXY = "127.0.0.9"
UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="module")
def port(folder):
    flags = ["--web", 0, "--origin", FRIEND, "--proxy", PROXY, "--nodes", 8]
    with hosting(folder, *flags, "--data", folder / "data") as host:
        yield port_for(host, "the web")


def test_a_browser_that_is_slow_to_answer_still_gets_the_picture(port):
    answers = []
    with calling(port, origin=FRIEND) as caller:
        caller.terminal = Terminal(answers.append, encoding="utf-8")
        caller.expect("Your name")
        caller.send(b"".join(answers))
        caller.expect("█")


def test_the_page_and_its_files_are_served_and_may_be_kept(port):
    page = get(port, "/?from=a-link")
    assert page.body == (ROOT / "doors/assets/web/index.html").read_bytes()
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    script = get(port, "/teacher.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert get(port, "/teacher.js", {"If-None-Match": script.headers["ETag"]}).status == 304
    assert get(port, "/", {"If-None-Match": script.headers["ETag"]}).status == 200


def test_head_has_the_length_and_no_body(port):
    with bare(port) as connection:
        connection.sendall(b"HEAD / HTTP/1.0\r\n\r\n")
        answer = read_to_the_end(connection)
    assert f"Content-Length: {len(get(port, '/').body)}\r\n".encode() in answer
    assert answer.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/../DOORS.LST", 404), ("GET", "/%2e%2e/DOORS.LST", 404), ("GET", "//", 404),
     ("GET", "/teacher", 404), ("POST", "/", 405), ("GET", "/ws", 426),
     ("GET", "/" + "a" * 9000, 414)],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_any_other_request_is_refused(port, method, path, status):
    assert get(port, path, method=method).status == status


def test_a_client_like_xterm_js_plays_and_is_sent_no_telnet(port):
    with calling(port, origin=FRIEND) as caller:
        sign_up(caller, "Zoë")
        play_tick_and_leave(caller)
        caller.terminal.feed(b"".join(caller.socket))
        assert "leave the light on" in caller.terminal
        assert IAC not in caller.terminal.received
        assert caller.socket.close_code == 1000
        assert "Sec-WebSocket-Extensions" not in caller.socket.response.headers


def test_a_client_like_ftelnet_gets_binary_frames_and_telnet(port):
    with calling(port, subprotocols=["binary", "base64", "plain"]) as caller:
        assert caller.socket.subprotocol == "binary"
        caller.send(bytes([IAC, DO, 1]))
        converse(caller, ("Your name", b"Fay\r\0"), ("new here, Fay", ""))
        assert bytes([IAC, WILL, 1]) in caller.terminal.received


def test_a_size_is_taken_without_a_word_of_telnet(port):
    with calling(port) as caller:
        caller.send(size_report((40, 24)))
        caller.expect(r"(?m)^Your name")  # In plain text, which has no margin.
        assert IAC not in caller.terminal.received


@pytest.mark.parametrize(
    ("name", "origin"),
    [("127.0.0.1", "https://example.org"), ("127.0.0.1", "null"), ("example.org", "")],
)
def test_a_wrong_origin_gets_nobody_in(port, name, origin):
    origin = origin or f"http://{name}:{port}"
    with pytest.raises(InvalidStatus, match="403"), websocket(port, name=name, origin=origin):
        pass


def test_the_scores_are_not_given_to_a_strangers_name(port):
    assert get(port, "/scores").status == 200
    assert get(port, "/scores", {"Host": "example.org"}).status == 403


def frame(opcode, data=b"", *, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def assert_is_cut_off(connection, opening, again):
    connection.sendall(opening)
    chunk = again * (65536 // len(again))
    with pytest.raises(ConnectionError):
        for _ in range(1000):
            connection.sendall(chunk)


@pytest.mark.parametrize(
    ("opening", "again"),
    [
        pytest.param(b"GET /", b"a", id="request line"),
        pytest.param(b"GET / HTTP/1.1\r\n", b"X: " + b"a" * 4000 + b"\r\n", id="headers"),
        pytest.param(b"POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", b"a", id="body"),
    ],
)
def test_an_endless_request_is_cut_off(port, opening, again):
    with bare(port) as connection:
        assert_is_cut_off(connection, opening, again)
    assert get(port, "/").status == 200


@pytest.mark.parametrize(
    ("opening", "again"),
    [
        pytest.param(b"\x82\xff\x00\x00\x00\x01" + bytes(8), b"a", id="one of 4 GiB"),
        pytest.param(frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False), id="fragments"),
        pytest.param(b"", frame(Opcode.PING), id="pings"),
        pytest.param(b"", frame(Opcode.BINARY), id="empty ones"),
        pytest.param(b"", frame(Opcode.BINARY, b"a"), id="keys"),
    ],
)
def test_endless_frames_are_cut_off(port, opening, again):
    with bare(port) as connection:
        connection.sendall(UPGRADE)
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        assert_is_cut_off(connection, opening, again)
    assert get(port, "/").status == 200


@pytest.mark.parametrize("too_much", [[b"a"] * 70, bytes(65537)], ids=["fragments", "bytes"])
def test_a_message_may_come_in_fragments_but_has_limits(port, too_much):
    with calling(port) as caller:
        converse(caller, ("Your name", [b"A", b"l", b"\r"]), ("new here, Al", ""))
        with pytest.raises(ConnectionClosed):
            caller.send(too_much)
            caller.expect("what never comes")


def test_a_connection_that_asks_for_nothing_is_closed(tmp_path, data):
    with (
        hosting(tmp_path, "--web", 0, "--login-seconds", 5, "--data", data) as host,
        bare(port_for(host, "the web")) as connection,
    ):
        connection.sendall(b"GET / HT")
        connection.settimeout(25)  # before the deadline for its answer
        assert read_to_the_end(connection) == b""


def test_a_class_that_loads_the_page_at_once_drops_nobody(port):
    room = "127.0.0.30"
    with ExitStack() as stack:
        waiting = stack.enter_context(calling(port, address=room))
        waiting.expect("Your name")
        requests = [stack.enter_context(bare(port, room)) for _ in range(30 * 6)]
        assert get(port, "/", address=room).status == 200  # So all of those have been accepted.
        for request in requests:
            request.sendall(b"GET /teacher.js HTTP/1.1\r\n\r\n")
        assert all(read_to_the_end(each).startswith(b"HTTP/1.1 200") for each in requests)
        converse(waiting, ("Your name", "Al\r"), ("new here", ""))


def forwarded(address, scheme="http"):
    headers = {"X-Forwarded-For": f"192.0.2.99, {address}", "X-Forwarded-Proto": scheme}
    return {"address": PROXY, "additional_headers": headers}


def test_limits_go_by_the_forwarded_address(tmp_path, data):
    flags = ["--web", 0, "--proxy", PROXY, "--waiting-per-address", 1, "--data", data]
    with hosting(tmp_path, *flags) as host, ExitStack() as stack:
        port = port_for(host, "the web")
        callers = []
        for address in ("192.0.2.1", "192.0.2.2", "192.0.2.1"):
            callers.append(stack.enter_context(calling(port, **forwarded(address))))
            callers[-1].expect("Your name")
        with pytest.raises(ConnectionClosed):
            callers[0].expect("what never comes")
        converse(callers[1], ("Your name", "Al\r"), ("new here", "y"), ("not encrypted", ""))


def test_bans_go_by_the_forwarded_address(port, folder):
    with calling(port, **forwarded("192.0.2.66")) as caller:
        caller.expect("Your name")
        assert main(["host", "--ban", "192.0.2.66", "--data", str(folder / "data")]) == 0
        with pytest.raises(ConnectionClosed):
            caller.expect("what never comes")
    with pytest.raises(InvalidStatus, match="403"), websocket(port, **forwarded("192.0.2.66")):
        pass
    claim = {"X-Forwarded-For": "192.0.2.66"}
    assert get(port, "/", claim).status == 200
    assert get(port, "/", {"X-Forwarded-For": "unknown"}, address=PROXY).status == 400


@contextmanager
def nginx(folder, port):
    """The guide's own example, on a port of loopback, which it yields."""
    [server] = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/web.md").read_text("utf-8"))
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=bbs.example.org",
         "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"],
        check=True, capture_output=True,
    )  # fmt: skip
    with socket.create_server(("127.0.0.1", 0)) as spare:
        outer = spare.getsockname()[1]
    server = server.replace("listen 443", f"listen 127.0.0.1:{outer}").replace(":8023", f":{port}")
    server = server.replace("/etc/ssl/bbs", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {folders}\n{server} }}"
    )
    words = ["nginx", "-e", folder / "errors", "-c", folder / "nginx.conf"]
    with subprocess.Popen(words) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (folder / "pid").exists():
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.02)
            yield outer
        finally:
            process.terminate()


def test_the_guides_proxy_adds_tls(tmp_path, data):
    needs("nginx", "openssl")
    with (
        hosting(tmp_path, "--web", 0, "--proxy", "127.0.0.1", "--data", data) as host,
        nginx(tmp_path, port_for(host, "the web")) as outer,
    ):
        site = f"bbs.example.org:{outer}"
        with connect(
            f"wss://{site}/play/ws",
            sock=bare(outer, "127.0.0.77"),
            ssl=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
            origin=f"https://{site}",
            additional_headers={"X-Forwarded-For": "192.0.2.66", "X-Forwarded-Host": "x"},
        ) as opened:
            caller = WebCaller(opened)
            converse(caller, ("Your name", "Al\r"), ("new here", "y"),
                     (r"nowhere else\.", "hoot hoot\r"), ("Once more", "hoot hoot\r"))  # fmt: skip
            host.expect("a call from 127.0.0.77 by web")

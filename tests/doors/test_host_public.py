"""The host on a public port, as a real process."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from common.link.sockets import SocketLink
from common.term.telnet import size_report
from common.testing import FakeClock, dial
from doors.cli import main
from doors.host.network.login_screens import MOST_SCREENS
from tests.doors.hosting import (
    bare,
    connected,
    converse,
    hosting,
    port_for,
    read_to_the_end,
    sign_up,
)
from tests.doors.web import calling, teaching
from tests.support.board import PATIENCE, Line, fcntl
from tests.support.shared import command, environment
from tick.cli import DOOR as TICK

resource = pytest.importorskip("resource")


def test_silent_connections_hold_no_node_and_keep_nobody_out(tmp_path):
    flags = ("--telnet", 0, "--nodes", 1, "--waiting-per-address", 4)
    with hosting(tmp_path, *flags) as host, ExitStack() as stack:
        port = port_for(host, "telnet")
        silent = [stack.enter_context(bare(port)) for _ in range(12)]
        with connected(tmp_path, port) as caller:
            sign_up(caller)
        assert b"time to log in" not in read_to_the_end(silent[0])


def test_in_a_crowd_the_idlest_screen_is_put_away_and_enter_brings_it_back(tmp_path):
    with (
        hosting(tmp_path, "--telnet", 0, "--waiting-per-address", 999) as host,
        ExitStack() as stack,
    ):
        port = port_for(host, "telnet")
        typing = stack.enter_context(connected(tmp_path, port))
        converse(typing, ("Your name", "Night"), ("Night", ""))
        silent = [stack.enter_context(bare(port)) for _ in range(3 * MOST_SCREENS)]
        idle = stack.enter_context(connected(tmp_path, port, columns=40))
        idle.send(size_report((40, 24)))
        idle.expect("Your name")
        converse(typing, ("Night", " Owl\r"), ("new here, Night Owl", ""))
        for connection in silent:
            connection.close()
        for _ in range(2 * MOST_SCREENS):
            stack.enter_context(bare(port)).sendall(b"x")
        idle.expect(r"Press Enter to log\s+in")
        idle.terminal.resize(40, 24)  # which clears it
        idle.send("\r")
        idle.expect("Porchlight")  # in words, as on a narrow screen
        sign_up(idle, "Al")


@pytest.mark.parametrize("flood", [b"x", b"\xff\xfa\x18", b"\xff\xfd\x06"])
def test_a_flood_before_logging_in_is_cut_off(tmp_path, flood):
    with hosting(tmp_path, "--telnet", 0) as host, bare(port_for(host, "telnet")) as connection:
        with pytest.raises(ConnectionError):
            for _ in range(10_000):
                connection.sendall(flood * 4096)
        host.expect("sent too much")


def test_the_sysop_sees_who_is_on_sends_one_off_and_bans_another(tmp_path, capsys):
    def doors_host(*flags):
        assert main(["host", *flags]) == 0
        return capsys.readouterr().out

    with hosting(tmp_path, "--telnet", 0) as host:
        port = port_for(host, "telnet")
        host.expect("Ready")
        assert "Nobody" in doors_host("--who")
        with ExitStack() as lines:  # In turn: a terminal answers the host only while it is read.
            al = lines.enter_context(connected(tmp_path, port))
            sign_up(al, "Al")
            bo = lines.enter_context(connected(tmp_path, port, "127.0.0.9"))
            sign_up(bo, "Bo")
            while len(on := json.loads(doors_host("--who", "--json"))) < 2:
                host.take(0.1)
            assert [(each["node"], each["name"], each["address"]) for each in on] == [
                (1, "Al", "127.0.0.1"),
                (2, "Bo", "127.0.0.9"),
            ]
            shutil.rmtree(tmp_path / "DOORS.NOW", ignore_errors=True)
            while not list(tmp_path.glob("DOORS.NOW/*.ON")):
                host.take(0.1)
            for path in tmp_path.glob("DOORS.NOW/*.ON"):
                path.unlink()
            while not list(tmp_path.glob("DOORS.NOW/*.ON")):
                host.take(0.1)
            assert "Al was sent off" in doors_host("--kick", "AL")
            al.expect("The sysop has ended this call")
            assert "Al" not in doors_host("--who")
            doors_host("--ban", "127.0.0.8/30")
            bo.expect("The sysop has ended this call")
        with bare(port, "127.0.0.10") as banned:
            assert read_to_the_end(banned) == b""
        doors_host("--unban", "127.0.0.8/30")
        with connected(tmp_path, port) as al:
            converse(al, ("Your name", "Al\rhoot hoot\r"), ("Trick or Treat", ""))
        with connected(tmp_path, port, "127.0.0.9") as bo:
            bo.expect("Your name")
    assert not (tmp_path / "DOORS.NOW").exists()


def test_a_pupil_is_sent_off_by_the_name_that_the_teacher_sees(tmp_path, data, capsys):
    dial(TICK, data, [" "], name="Sam", clock=FakeClock())
    with teaching(tmp_path, data) as lesson, calling(lesson.port) as pupil:
        lesson.sign_in(pupil, "Sam")
        pupil.expect(r"Hello, Sam \(2\)")
        while main(["host", "--kick", "Sam (2)", "--data", str(data)]):
            assert "nobody is on as" in capsys.readouterr().err
            assert lesson.host.process.poll() is None
        pupil.expect("The sysop has ended this call")


def test_a_socket_with_a_high_descriptor_is_a_link_like_any_other():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        near, far = map(stack.enter_context, socket.socketpair())
        high = socket.socket(fileno=fcntl.fcntl(near, fcntl.F_DUPFD, 1024))
        link = SocketLink(stack.enter_context(high))
        assert (link.read(0), link.write(b"hoot")) == (b"", 4)
        far.sendall(far.recv(4))
        assert link.read(PATIENCE) == b"hoot"


def test_a_host_that_was_killed_has_nobody_on(tmp_path, capsys):
    with Line("pipe", tmp_path) as host:
        host.launch(command("doors", "host", "--telnet", 0)).expect("Ready")
    assert main(["host", "--who"]) == 2
    assert "no host is running" in capsys.readouterr().err


def host_with(fault):
    program = f"import sys\n{fault}\nfrom doors.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", program, "host", "--telnet", "0"]


def test_a_thread_that_will_not_start_costs_one_call(tmp_path):
    fault = """import os, threading
start = threading.Thread.start
def start_unless_short(thread):
    if os.path.exists("short"):
        raise RuntimeError("can't start new thread")
    start(thread)
threading.Thread.start = start_unless_short"""
    with Line("pty", tmp_path) as host:
        port = port_for(host.launch(host_with(fault)), "telnet")
        (tmp_path / "short").touch()
        with bare(port) as caller:
            assert b"Please call again" in read_to_the_end(caller)
        (tmp_path / "short").unlink()
        with connected(tmp_path, port) as caller:
            sign_up(caller)


def test_with_few_descriptors_fewer_may_wait_and_callers_still_get_in(tmp_path):
    fault = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))"
    with Line("pty", tmp_path) as host, ExitStack() as stack:
        port = port_for(host.launch(host_with(fault)), "telnet")
        for number in range(100):
            stack.enter_context(bare(port, f"127.0.1.{number + 1}")).recv(1)
        with connected(tmp_path, port) as caller:
            sign_up(caller)


def test_it_serves_and_stops_while_nobody_reads_its_output(tmp_path):
    reader, writer = os.pipe()
    with (
        open(reader, "rb", buffering=0) as output,
        open(writer, "wb", buffering=0) as pipe,
        subprocess.Popen(
            command("doors", "host", "--telnet", 0), stdout=pipe, stderr=pipe, env=environment()
        ) as host,
    ):
        try:
            port = int(output.readline().split()[-1].rstrip(b"."))
            output.readline()
            os.set_blocking(writer, False)
            while pipe.write(b"x"):
                pass
            os.set_blocking(writer, True)
            with connected(tmp_path, port) as caller:
                sign_up(caller)
                host.terminate()
                caller.expect("closing the board")
            assert host.wait(PATIENCE) == 0
        finally:
            host.kill()


def test_a_doors_start_loads_none_of_the_hosts_libraries(tmp_path):
    words = command("doors", "--stdio", "--name", "Al", "--terminal", "plain")
    with Line("pipe", tmp_path) as line:
        line.launch(words, env=environment(PYTHONPROFILEIMPORTTIME="1")).send("1")
        line.end_input_at("Press any key")
        loaded = {row.rpartition("|")[2].strip() for row in line.errors.splitlines()}
    assert "common" in loaded
    assert not loaded & {"asyncio", "asyncssh", "cryptography", "disarm", "ssl", "websockets"}

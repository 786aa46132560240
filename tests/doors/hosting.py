"""A real host, and callers of it. POSIX only."""

import os
import signal
import socket
from contextlib import contextmanager, suppress

from tests.support.board import PATIENCE, Line, needs
from tests.support.shared import command, environment
from tests.support.tick import play_to_the_score_list


@contextmanager
def hosting(tmp_path, *flags):
    with Line("pty", tmp_path, rows=50) as host:
        (tmp_path / "tmp").mkdir()
        own_temporary_folder = environment(TMPDIR=str(tmp_path / "tmp"))
        yield host.launch(command("doors", "host", *flags), env=own_temporary_folder)
        host.process.send_signal(signal.SIGINT)
        assert host.wait() == 0
        assert "Stopped" in host.terminal
        assert host.errors == ""
        assert os.listdir(tmp_path / "tmp") == []


def converse(line, *turns):
    for seen, keys in turns:
        line.expect(seen)
        line.send(keys)


def sign_up(line, name="Night Owl"):
    converse(line, ("Your name", f"{name}\r"), ("new here", "y"), ("New password", "hoot hoot\r"),
             ("Once more", "hoot hoot\r"))  # fmt: skip
    line.expect("Trick or Treat")


def play_tick_and_leave(line):
    line.send("1")
    play_to_the_score_list(line)
    line.send(" qq")


def port_for(host, way):
    return int(host.expect(rf"Listening for {way} on \S+ port (\d+)\.")[1])


@contextmanager
def connected(folder, port, address="127.0.0.1", **terminal):
    """A terminal on a bare socket. Every 127.x.x.x is this machine, so it can call from any."""
    with Line("socket", folder, **terminal) as line:
        connection = socket.create_connection(("127.0.0.1", port), source_address=(address, 0))
        line.drop(line._in)
        line._in = line._out = line._own(connection.detach())[0]
        yield line


def bare(port, address="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", port), PATIENCE, (address, 0))


def read_to_the_end(connection):
    data = b""
    with suppress(ConnectionError):
        while more := connection.recv(65536):
            data += more
    return data


@contextmanager
def openssh(folder, port, user, **options):
    needs("ssh")
    options |= {"StrictHostKeyChecking": "accept-new", "UserKnownHostsFile": folder / "known"}
    options |= {"PubkeyAuthentication": "no"}
    flags = [f"-o{key}={value}" for key, value in options.items()]
    with Line("pty", folder, encoding="utf-8") as line:
        yield line.launch(["ssh", "-Fnone", *flags, f"-p{port}", f"-l{user}", "127.0.0.1"])

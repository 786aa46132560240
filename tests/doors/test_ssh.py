"""`doors host --ssh`, with OpenSSH's client, and asyncssh's for what that won't try."""

import asyncio
import signal
import socket
import struct
import subprocess
from functools import partial

import asyncssh
import pytest

from common import Clock, SetupError
from common.testing import home_for
from doors.host import accounts
from doors.host.network.ssh_keys import host_keys
from doors.host.network.ssh_meter import Meters
from doors.menu import MENU
from tests.doors.hosting import converse, hosting, openssh, play_tick_and_leave, port_for, sign_up
from tests.support.board import PATIENCE, fcntl, needs, termios

# SyncTERM 1.10 has no others.
SYNCTERM = {"Ciphers": "aes256-ctr", "MACs": "hmac-sha2-256,hmac-sha2-512"}


@pytest.fixture
def home(tmp_path):
    return home_for(MENU, tmp_path, Clock())


@pytest.fixture
def port(tmp_path, home):
    accounts.set_password(home, "Night Owl", "hoot hoot", new=True)
    with hosting(tmp_path, "--ssh", 0) as host:
        yield port_for(host, "SSH")


def connect(port, user="Night Owl", password="hoot hoot", **options):
    private = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None}
    return asyncssh.connect(
        "127.0.0.1", port, username=user, password=password, **private, **options
    )


def test_a_newcomer_signs_up_and_then_plays_under_their_own_name(tmp_path, port):
    with openssh(tmp_path, port, "new") as caller:
        converse(caller, ("(?i)password:", "anything\r"), ("Your name", "Barn Owl\r"))
        converse(caller, ("new here", "y"), (r"nowhere else\.", "hoot hoot\rhoot hoot\r"))
        converse(caller, ("Trick or Treat", "q"))
        assert caller.wait() == 0
    with openssh(tmp_path, port, "barn owl") as caller:
        converse(caller, ("(?i)password:", "hoot hoot\r"), ("Trick or Treat", ""))
        play_tick_and_leave(caller)
        assert caller.wait() == 0
        assert "leave the light on" in caller.terminal
    assert "Barn Owl chose tick" in (tmp_path / "DOORS.LOG").read_text()


def test_the_door_follows_the_window(tmp_path, port):
    with openssh(tmp_path, port, "Night Owl") as caller:
        converse(caller, ("(?i)password:", "hoot hoot\r"), ("Trick or Treat", ""))
        caller.terminal.resize(40, 24)
        fcntl.ioctl(caller.far, termios.TIOCSWINSZ, struct.pack("4H", 24, 40, 0, 0))
        caller.process.send_signal(signal.SIGWINCH)
        caller.expect(r"minutes\s+left")
        assert "█" not in caller.terminal


def test_a_one_time_password_must_be_replaced(tmp_path, home, port):
    once = accounts.reset_password(home, "Night Owl")
    with openssh(tmp_path, port, "Night Owl") as caller:
        converse(caller, ("(?i)password:", f"{once}\r"), ("New password", "new secret\r" * 2))
        caller.expect("Trick or Treat")
    assert accounts.find(home, "Night Owl").admits("new secret")


def test_a_password_that_is_reset_before_the_session_opens_no_door(home, port):
    async def attempt():
        async with connect(port) as ssh:
            accounts.reset_password(home, "Night Owl")
            door = await ssh.create_process(term_type="ansi", encoding=None)
            shown = await door.stdout.readuntil((b"Treat", b"ANSI colour"))
            assert shown.endswith(b"ANSI colour")

    asyncio.run(asyncio.wait_for(attempt(), PATIENCE))


def test_a_long_password_is_cut_as_the_login_screen_cuts_it(home, port):
    async def attempt():
        async with connect(port, "Al", "x" * 70) as ssh:
            assert ssh.get_extra_info("username") == "Al"

    accounts.set_password(home, "Al", "x" * 64, new=True)
    asyncio.run(attempt())


def test_addresses_take_turns_at_their_handshakes():
    served = []

    async def crowd():
        meters = Meters(None, None)
        sources = ["flood"] * 9 + ["owner"]
        await asyncio.gather(
            *(meters.in_turn(each, partial(served.append, each)) for each in sources)
        )

    asyncio.run(crowd())
    assert served.index("owner") == 1


@pytest.mark.slow
def test_the_user_new_is_no_way_into_an_account(tmp_path, port):
    with openssh(tmp_path, port, "new", **SYNCTERM) as caller:
        converse(caller, ("(?i)password:", "hoot hoot\r"), ("Your name", "Night Owl\r"))
        converse(caller, ("Password", "guess\r"), ("not the password", ""))
        sign_up(caller, "Al")


def test_wrong_passwords_and_unknown_users_get_nobody_in(tmp_path, port):
    async def attempt():
        for user, password in [("Night Owl", "guess"), ("Nobody", "hoot hoot"), ("root", "")]:
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(port, user, password, preferred_auth="password")

    asyncio.run(attempt())
    log = (tmp_path / "DOORS.LOG").read_text()
    assert log.count("wrong password from 127.0.0.1 by SSH") == 3
    assert "logged in" not in log


def test_there_is_no_command_forwarding_or_file_transfer(tmp_path, port):
    async def attempt(ours):
        refused = (asyncssh.ChannelOpenError, asyncssh.ChannelListenError)
        for ask in (
            lambda ssh: ssh.run("touch ran"),
            lambda ssh: ssh.run("scp -f DOORS.USR"),
            lambda ssh: ssh.start_sftp_client(),
            lambda ssh: ssh.open_connection(*ours.getsockname()),
            lambda ssh: ssh.open_unix_connection(str(tmp_path / "socket")),
            lambda ssh: ssh.forward_remote_port("127.0.0.1", 0, *ours.getsockname()),
        ):
            async with connect(port, "new") as ssh:
                with pytest.raises(refused):
                    await ask(ssh)
        async with connect(port) as ssh:
            await ssh.create_process(term_type="ansi", encoding=None)
            with pytest.raises(refused):
                await ssh.create_process(term_type="ansi", encoding=None)

    with socket.create_server(("127.0.0.1", 0)) as ours:
        asyncio.run(attempt(ours))
    assert not (tmp_path / "ran").exists()


def test_syncterms_algorithms(port):
    async def attempt():
        for exchange, key, mac in [
            ("mlkem768x25519-sha256", "ssh-ed25519", "hmac-sha2-256"),
            ("curve25519-sha256", "rsa-sha2-512", "hmac-sha2-512"),
            ("diffie-hellman-group-exchange-sha256", "rsa-sha2-256", "hmac-sha2-256"),
        ]:
            only = {"kex_algs": [exchange], "server_host_key_algs": [key], "mac_algs": [mac]}
            async with connect(port, encryption_algs=["aes256-ctr"], **only) as ssh:
                door = await ssh.create_process(term_type="syncterm", encoding=None)
                assert await asyncio.wait_for(door.stdout.readuntil(b"Treat"), PATIENCE)

    asyncio.run(attempt())


IGNORED_PACKET = struct.pack(">IBBI", 1020, 4, 2, 1010) + bytes(1014)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opening", "endless"),
    [(b"", b"x" * 1024), (b"", b"x\r\n" * 341), (b"SSH-2.0-x\r\n", b"\x7f" * 1024),
     (b"SSH-2.0-x\r\n", IGNORED_PACKET)],
    ids=["line", "lines", "packet", "packets"],
)  # fmt: skip
def test_an_endless_handshake_is_cut_off(port, opening, endless):
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        connection.sendall(opening)
        with pytest.raises(ConnectionError):
            for _ in range(100_000):
                connection.sendall(endless)


def test_a_connection_that_begins_no_session_is_ended(tmp_path):
    async def attempt(port):
        async with connect(port, "new") as ssh:
            await asyncio.wait_for(ssh.wait_closed(), PATIENCE)
            assert ssh.is_closed()

    with hosting(tmp_path, "--ssh", 0, "--login-seconds", 5) as host:
        asyncio.run(attempt(port_for(host, "SSH")))


def test_keys_are_made_once_and_kept_private(tmp_path, home):
    needs("ssh-keygen")
    first = [key.get_fingerprint() for key in host_keys(home)]
    path = tmp_path / "DOORS.KEY"
    assert path.stat().st_mode & 0o077 == 0
    assert [key.get_fingerprint() for key in host_keys(home)] == first
    assert first[0] in subprocess.check_output(["ssh-keygen", "-lf", path], text=True)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(SetupError, match="no SSH key that can be read"):
        host_keys(home)
    assert path.stat().st_size == 100

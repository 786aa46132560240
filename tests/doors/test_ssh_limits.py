"""SSH's limits, in process. The numbers are the manual's."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import asyncssh
import pytest

from doors.host import accounts
from doors.host.network import ssh
from doors.host.network.ssh_meter import Meter, Meters
from tests.doors.listening import Echoing, call_in, pass_time, run_on
from tests.doors.test_ssh import connect


@pytest.fixture
def call(host, monkeypatch):
    """With no RSA key, which is slow to make, and no wait after a wrong password."""
    key = asyncssh.generate_private_key("ssh-ed25519")
    monkeypatch.setattr(ssh, "host_keys", lambda home: [key])
    accounts.set_password(host.home, "Night Owl", "hoot hoot", new=True)
    account = accounts.find(host.home, "Night Owl")
    host.guard = SimpleNamespace(
        check=lambda home, name, password, *_: account if account.admits(password) else None
    )
    return lambda conversation: call_in(host, ssh.listening, conversation)


@pytest.mark.parametrize(("wrong", "untried", "gets_in"), [(2, 1, True), (3, 2, False)])
def test_the_host_hangs_up_at_the_third_wrong_password(call, wrong, untried, gets_in):
    passwords = ["guess"] * wrong + ["hoot hoot"] * 2

    class Client(asyncssh.SSHClient):
        def password_auth_requested(self):
            return passwords.pop(0) if passwords else None

    async def conversation(network, port):
        try:
            async with connect(port, password=None, client_factory=Client):
                return True
        except asyncssh.PermissionDenied:
            return False

    assert call(conversation) == gets_in
    assert len(passwords) == untried


def test_no_cbc_cipher_is_offered(call):
    async def conversation(network, port):
        with pytest.raises(asyncssh.KeyExchangeFailed):
            await connect(port, encryption_algs="aes*-cbc,3des-cbc")

    call(conversation)


@pytest.fixture
def metered(host, clock):
    """Runs `conversation(meter)`, and says whether its connection was cut off."""
    vars(host.options).update(is_class=False)

    def is_cut_off(conversation):
        transport = Mock()
        transport.get_extra_info = {"peername": ("192.0.2.1", 50000), "socket": Mock()}.get

        async def connected():
            meter = Meter(Meters(Echoing(host), None), Mock)
            meter.connection_made(transport)
            await conversation(meter)

        run_on(clock, connected())
        return transport.abort.called

    return is_cut_off


@pytest.mark.parametrize(
    ("size", "has_logged_in", "is_cut_off"),
    [(64 * 1024, False, False), (64 * 1024 + 1, False, True), (64 * 1024 + 1, True, False)],
)
def test_64_kib_may_be_sent_before_logging_in(metered, size, has_logged_in, is_cut_off):
    async def conversation(meter):
        if has_logged_in:
            meter.place.leave()
        meter.data_received(bytes(size))

    assert metered(conversation) == is_cut_off


@pytest.mark.parametrize(("seconds", "is_cut_off"), [(149, False), (151, True)])
def test_waiting_in_line_does_not_use_up_the_time_to_log_in(metered, clock, seconds, is_cut_off):
    async def conversation(meter):
        meter.postpone_deadline(30)
        await pass_time(clock, seconds)

    assert metered(conversation) == is_cut_off


def test_key_exchanges_come_one_at_a_time_in_half_of_the_hosts_time(clock):
    began = []

    def exchange():
        began.append(clock.seconds)
        clock.sleep(1)

    async def conversation():
        meters = Meters(None, None)
        turns = asyncio.gather(*(meters.in_turn(source, exchange) for source in "abc"))
        while not turns.done():
            await pass_time(clock, 0)
            await pass_time(clock, 0.25)

    run_on(clock, conversation())
    assert began == [0, 2, 4]

"""Who has sent a request, and whether the page that they are on may use the socket.

A page is our own if its Origin names the host that its request was sent to. That is not enough on
127.0.0.1: any site can point its own name there, and the sysop's browser will then take our port
for part of that site (DNS rebinding). So there we answer only to names that no stranger can own,
and to those that a proxy or the sysop vouches for.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from websockets.datastructures import Headers

from doors.host.addresses import Address, Addresses, read_address
from doors.host.web.origins import read_origin

_FORWARDED = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host")
_NOBODYS_NAME = re.compile(r"([\w-]+|[\w.-]+\.localhost|[0-9.]+|\[.*\])(:[0-9]+)?", re.IGNORECASE)
_WITH_PORT = re.compile(r"\[(.*)\](?::[0-9]+)?|([0-9.]+):[0-9]+")


class Client(NamedTuple):
    address: str
    is_encrypted: bool
    is_at_this_machine: bool
    knows_our_name: bool  # False if it may have been led here by a stranger's
    may_call: bool


class Trust(NamedTuple):
    """What the sysop has allowed."""

    origins: Sequence[str]
    proxies: Sequence[Addresses]

    def client_of(self, headers: Headers, peer: Address, own: Address) -> Client:
        """`own` is the address that it reached. Raises ValueError if a proxy forwards nonsense."""
        is_proxy = any(peer in proxy for proxy in self.proxies)
        forwarded = [_last(headers, name) if is_proxy else "" for name in _FORWARDED]
        address, scheme, host = forwarded
        is_forwarded = any(forwarded)
        is_encrypted = scheme.lower() in ("https", "wss")
        host = host or _last(headers, "Host")
        # A proxy that the sysop has not named may have added TLS too.
        schemes = ("https",) if is_encrypted else ("https", "http")
        own_origins = {read_origin(f"{each}://{host}") for each in schemes} - {None}
        knows_our_name = bool(
            is_forwarded
            or not own.is_loopback
            or _NOBODYS_NAME.fullmatch(host or "localhost")
            or own_origins.intersection(self.origins)
        )
        allowed = {*self.origins, *(own_origins if knows_our_name else ())}
        return Client(
            str(_forwarded_address(address) if address else peer),
            is_encrypted,
            is_at_this_machine=not is_forwarded and (peer.is_loopback or peer == own),
            knows_our_name=knows_our_name,
            may_call=all(read_origin(each) in allowed for each in headers.get_all("Origin")),
        )


def _last(headers: Headers, name: str) -> str:
    """A proxy adds its word after whatever the client has claimed."""
    return ",".join(headers.get_all(name)).rpartition(",")[2].strip()


def _forwarded_address(text: str) -> Address:
    """Some proxies add the port."""
    parts = _WITH_PORT.fullmatch(text)
    return read_address((parts[1] or parts[2] or "") if parts else text)

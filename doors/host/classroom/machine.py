"""This machine's addresses on its networks. The system is asked, and nothing is sent."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR, or BSD's
_ADDRESS_AT = slice(20, 24)  # in a struct ifreq
_ROUTES = Path("/proc/net/route")


def network_addresses() -> list[str]:
    """The likeliest first. Empty if it is on no network."""
    try:
        addresses = [IPv4Address(each) for each in _all_addresses()]
    except OSError:
        return []
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


if sys.platform == "win32":

    def _all_addresses() -> list[str]:
        """Windows answers for its own name from its list of adapters."""
        return socket.gethostbyname_ex(socket.gethostname())[2]

else:

    def _all_addresses() -> list[str]:
        """Elsewhere that name is often 127.0.1.1, or is looked up on the network."""
        import fcntl

        routed = _interfaces_with_default_route()
        names = sorted((name for _, name in socket.if_nameindex()), key=lambda n: n not in routed)
        addresses = []
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for name in names:
                with suppress(OSError):  # It has no address.
                    answer = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("64s", name.encode()))
                    addresses.append(socket.inet_ntoa(answer[_ADDRESS_AT]))
        return addresses

    def _interfaces_with_default_route() -> list[str]:
        try:
            routes = [line.split() for line in _ROUTES.read_text().splitlines()]
        except OSError:
            return []
        return [route[0] for route in routes if route[1:2] == ["00000000"]]

"""Callers' network addresses."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from common import SetupError

Address = IPv4Address | IPv6Address
Addresses = IPv4Network | IPv6Network

_HOUSEHOLD_BITS = 64  # An IPv6 subscriber may call from any address that shares these.


def read_address(text: str) -> Address:
    """Raises ValueError. An IPv4 address is the same one when it is written in IPv6's form."""
    address = ip_address(text.strip().partition("%")[0])
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address


def read_addresses(text: str) -> Addresses:
    """One address, or a range such as 192.0.2.0/24."""
    try:
        if "/" in text:
            return ip_network(text.strip(), strict=False)
        return ip_network(read_address(text.strip().strip("[]")))
    except ValueError:
        raise ValueError(
            f"{text[:60]!r} is not an address such as 192.0.2.7, or a range such as 192.0.2.0/24"
        ) from None


def addresses_given(flag: str, text: str) -> Addresses:
    try:
        return read_addresses(text)
    except ValueError as error:
        raise SetupError(f"{flag}: {error}.") from None


def written(addresses: Addresses) -> str:
    return str(addresses.network_address if addresses.num_addresses == 1 else addresses)


def source_of(address: str) -> str:
    """What the limits by address count as one. A modem's caller has none."""
    if ":" not in address:
        return address
    return str(ip_network((address, _HOUSEHOLD_BITS), strict=False))

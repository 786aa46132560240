"""Web origins, in one spelling, so that two can be compared."""

import re

_USUAL_PORTS = {"http": 80, "https": 443}
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::([0-9]{1,5}))?/?")


def read_origin(text: str) -> str | None:
    """As a browser would send it. None for what is no origin, such as "null"."""
    if not (parts := _ORIGIN.fullmatch(text.lower())):
        return None
    scheme, name, digits = parts.groups()
    port = int(digits or _USUAL_PORTS[scheme])
    if port > 65535:
        return None
    return f"{scheme}://{name}" if port == _USUAL_PORTS[scheme] else f"{scheme}://{name}:{port}"

"""The link: bytes to and from the caller, in the manner of a FOSSIL driver."""

from common.link.base import Link, LinkDown, NoLink
from common.link.opening import Route, open_link, system

__all__ = ["Link", "LinkDown", "NoLink", "Route", "open_link", "system"]

"""The caller's line as a stream of bytes, in the manner of a FOSSIL driver."""

from common.link.base import LineDown, Link, NoLink
from common.link.route import Route, choose_route, open_link

__all__ = ["LineDown", "Link", "NoLink", "Route", "choose_route", "open_link"]

"""`doors host`: a stand-in BBS. It answers, asks who is calling, and launches a door."""

from doors.host.command import add_arguments, run

__all__ = ["add_arguments", "run"]

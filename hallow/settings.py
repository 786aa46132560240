"""HALLOW.CFG."""

from common import Switch

TIMED = Switch(
    "timed",
    "Five-minute clock",
    "OFF gives players as long as they need.",
    default=True,
)

SETTINGS = (TIMED,)

"""The declaration of MCRACE.DAT. docs/formats.md explains each field."""

from common import MixedRecordFile
from mcrace.rules.driver import Driver
from mcrace.rules.month import Duel, Medal, Season

LAYOUTS: dict[type, str] = {
    Season: "i64 day",
    Medal: "name i64 day",
    Driver: "name day bool i64 u8 bool bool u8 u8 u8 u8 u8 u8 bool u32 u32 u16",
    Duel: "u32 u32 day i64 u32 u8 bool",
}
DATA = MixedRecordFile("MCRACE.DAT", b"MCRC", LAYOUTS)

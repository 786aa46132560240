"""The drop-file formats, as tables: where each field is, and how it is read.

A field's key is a field of Caller, or a working value for the format's `mend` function, which
holds what a table can't: the habits of particular hosts.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from common.dropfile import values as v
from common.dropfile.names import tidy_id

Values = dict[str, Any]


# These three are not NamedTuples, each of which adds a little to every door's start.
class Source:
    """A drop file as it was found."""

    def __init__(
        self,
        file_name: str,
        data: bytes,
        lines: list[str],
        environ: Mapping[str, str],
        code_page: str,
    ) -> None:
        self.file_name = file_name  # in upper case
        self.data = data
        self.lines = lines
        self.code_page = code_page
        self.under_synchronet = "SBBSNODE" in environ

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip(" \t") if number <= len(self.lines) else ""


class Field:
    def __init__(self, at: int | slice, key: str, read: v.Reader = str) -> None:
        self.at = at  # a line, counted from 1; or the bytes of a binary file
        self.key = key
        self.read = read


class Format:
    def __init__(
        self,
        name: str,
        shortest: int,
        fields: tuple[Field, ...],
        mend: Callable[[Values, Source], None] | None = None,
        *,
        applies: Callable[[Source], bool] = lambda source: True,
        certain: Callable[[Source], bool] = lambda source: True,
    ) -> None:
        self.name = name
        self.shortest = shortest  # in lines, or in bytes for a binary file
        self.fields = fields
        self.binary = isinstance(fields[0].at, slice)
        self.mend = mend
        self.applies = applies  # Tells apart the layouts that share a file name.
        # What a file of another name must show, besides good fields, to be taken for this format.
        self.certain = certain


def _mend_door32(values: Values, source: Source) -> None:
    if source.line(4).upper().startswith("WWIV") and values["seconds_left"]:
        values["seconds_left"] //= 60  # WWIV writes seconds on the minutes line.


def _mend_door_sys(values: Values, source: Source) -> None:
    values["ansi"] = values["graphics"] == "ansi"
    is_7_bit = values["graphics"] == "7-bit" or source.line(3) == "7"
    values["encoding"] = "ascii" if is_7_bit else None
    # After line 31 a short file may have blanks or someone's notes, where a long one has flags.
    if not {source.line(39).upper(), source.line(40).upper()} & {"Y", "N"}:
        values["alias"] = ""
    _distrust_chat_handle(values, source)


def _distrust_chat_handle(values: Values, source: Source) -> None:
    if source.under_synchronet:
        values["alias"] = ""  # Synchronet writes a handle there that anyone may choose.


def _mend_dorinfo(values: Values, source: Source) -> None:
    first, last = values["first_name"], values["last_name"]
    enigma_or_x84 = source.line(5).isdecimal()  # Other hosts write "38400 BAUD,N,8,1".
    if first and first == last:
        values["warnings"] = (
            "The first name stands twice. ENiGMA drops the rest of a name in DORINFO, so callers "
            "who share a first name would be one player. Have the BBS write DOOR32.SYS instead.",
        )
        last = "" if enigma_or_x84 else last
    values["real_name"] = f"{first} {last}"
    values["node"] = _dorinfo_node(source, enigma_or_x84)


def _dorinfo_node(source: Source, enigma_or_x84: bool) -> int | None:
    """The node is only in the file's name, and past 9 the hosts disagree on how to write it."""
    match = re.fullmatch(r"DORINFO?([0-9A-Z]{1,3})\.DEF", source.file_name)
    if not match or source.file_name == "DORINFO.DEF":
        return None
    mark = match[1]
    if len(mark) == 1:
        if enigma_or_x84 and mark not in "123456789":
            return 10 if mark == "0" else int(mark, 36) + 1
        return int(mark, 36)
    if mark.isdecimal() and not source.under_synchronet:
        return int(mark)
    return int(mark, 16) if re.fullmatch("[0-9A-F]+", mark) else None


def _mend_chain(values: Values, source: Source) -> None:
    if not values["remote"]:
        values["port"] = 0


def _mend_callinfo(values: Values, source: Source) -> None:
    code = values["speed_code"]
    if code > 7:  # x/84 writes a real speed, and leaves line 30 out.
        values["speed"] = code
        values["node"] = v.number_if_any(source.line(34))
    elif not values["speed"]:
        values["speed"] = {0: 2400, 1: 300, 2: 1200, 3: 9600, 4: 19200, 5: 0, 6: 38400}.get(code)
    _mend_chain(values, source)


def _mend_pcboard(values: Values, source: Source) -> None:
    data = source.data
    # Synchronet writes graphics Y whatever its ANSI flag says. Older files have no such flag.
    values["ansi"] = values["graphics"] == "ansi" and data[128:129] not in (b"\0", b"0")
    values["encoding"] = "ascii" if values["graphics"] == "7-bit" else None
    by_wwiv = data[128:129] in (b"0", b"1")  # It alone writes that flag as a digit.
    time_left = int.from_bytes(data[109:111], "little", signed=not by_wwiv)
    values["seconds_left"] = time_left if by_wwiv else time_left * 60
    values["user_number"] = int.from_bytes(data[23:25], "little")
    if data[18:23].lower() == b"local":
        values["speed"] = 0
    node = data[111]
    values["node"] = {32: None, 255: int.from_bytes(data[-2:], "little")}.get(node, node)


def _mend_searchlight(values: Values, source: Source) -> None:
    """The time is a Microsoft BASIC float: three bytes of fraction and sign, then an exponent."""
    fraction = int.from_bytes(source.data[76:79], "little")
    exponent = source.data[79]
    size = (fraction | 0x800000) * 2.0 ** (exponent - 152) if exponent else 0
    values["seconds_left"] = -size if fraction & 0x800000 else size


def _is_searchlight(source: Source) -> bool:
    return re.fullmatch(rb"\d{3}[\d ]| \d{3}|Loca", source.data[10:14]) is not None


def _is_doorway(source: Source) -> bool:
    return source.line(2).isdecimal() and not any(source.lines[5:]) and ":" not in source.line(1)


_CHANNELS = ("local", "stdio", "socket", "serial", "winserial", "uart", "fossil")

# In order of preference, for when a host writes several at once.
FORMATS = (
    Format("BBSDEV.DRP", 19, (
        Field(1, "version", v.version_one),
        Field(2, "channel", v.one_of({name: name for name in _CHANNELS})),
        Field(3, "handle", v.number_if_any),
        Field(4, "alias"),
        Field(5, "user_key", tidy_id),
        Field(6, "columns", v.number_if_any),
        Field(7, "rows", v.number_if_any),
        Field(8, "ansi", v.yes_no),
        Field(11, "logoff", v.deadline),
        Field(12, "encoding", v.charset),
        Field(17, "security", v.level),
        Field(18, "node", v.number_or_blank),
    )),
    Format("DOOR32.SYS", 11, (
        Field(1, "channel", v.one_of({"0": "local", "1": "serial", "2": "socket"})),
        Field(2, "handle", v.number_or_blank),
        Field(3, "speed", v.speed),
        Field(5, "user_number", v.number_if_any),
        Field(6, "real_name"),
        Field(7, "alias"),
        Field(8, "security", v.number),
        Field(9, "seconds_left", v.minutes),
        Field(10, "ansi", v.one_of({"0": False, "1": True, "2": True, "3": True, "4": True})),
        Field(11, "node", v.number),
    ), _mend_door32, certain=lambda source: not any(source.lines[11:])),
    Format("DOOR.SYS", 5, (
        Field(1, "real_name"),
        Field(2, "port", v.com_port),
        Field(3, "speed", v.speed),
        Field(4, "seconds_left", v.minutes),
        Field(5, "ansi", lambda text: text.upper().startswith("G")),
    ), applies=lambda source: _is_doorway(source) and not re.match(r"COM\d", source.line(1)),
        certain=lambda source: False),
    Format("DOOR.SYS", 31, (
        Field(1, "port", v.named_com_port),
        Field(2, "speed", v.speed),
        Field(4, "node", v.number),
        Field(5, "locked_speed", v.number_if_any),
        Field(10, "real_name"),
        Field(15, "security", v.number),
        Field(19, "seconds_left", v.minutes),
        Field(20, "graphics", v.one_of({"GR": "ansi", "RIP": "ansi", "NG": "none", "7E": "7-bit"})),
        Field(21, "rows", v.number_if_any),
        Field(26, "user_number", v.number_if_any),
        Field(36, "alias"),
    ), _mend_door_sys),
    Format("CHAIN.TXT", 30, (
        Field(1, "user_number", v.number),
        Field(2, "alias"),
        Field(3, "real_name"),
        Field(9, "columns", v.number_if_any),
        Field(10, "rows", v.number_if_any),
        Field(11, "security", v.number),
        Field(14, "ansi", v.one_zero),
        Field(15, "remote", v.one_zero),
        Field(16, "seconds_left", v.seconds),
        Field(20, "speed", v.speed),
        Field(21, "port", v.com_port),
    ), _mend_chain),
    Format("DORINFOx.DEF", 12, (
        Field(4, "port", v.com_port),
        Field(5, "speed", v.speed),
        Field(6, "unused", v.number_or_blank),
        Field(7, "first_name"),
        Field(8, "last_name"),
        Field(10, "ansi", v.nonzero),
        Field(11, "security", v.number),
        Field(12, "seconds_left", v.minutes),
    ), _mend_dorinfo, certain=lambda source: source.line(4).upper().startswith("COM")),
    Format("CALLINFO.BBS", 31, (
        Field(1, "real_name"),
        Field(2, "speed_code", v.number),
        Field(4, "security", v.number),
        Field(5, "seconds_left", v.minutes),
        Field(6, "ansi", v.one_of({"COLOR": True, "MONO": False})),
        Field(8, "user_number", v.number_if_any),
        Field(23, "rows", v.number_if_any),
        Field(28, "remote", v.one_of({"REMOTE": True, "LOCAL": False})),
        Field(29, "port", v.com_port),
        Field(31, "speed", v.number_if_any),
        Field(35, "node", v.number_if_any),
    ), _mend_callinfo),
    Format("SFDOORS.DAT", 32, (
        Field(1, "user_number", v.number),
        Field(2, "real_name"),
        Field(5, "speed", v.speed),
        Field(6, "port", v.com_port),
        Field(7, "seconds_left", v.minutes),
        Field(10, "ansi", v.one_of({"TRUE": True, "FALSE": False})),
        Field(11, "security", v.number),
        Field(24, "node", v.number),
    )),
    Format("TRIBBS.SYS", 19, (
        Field(1, "user_number", v.number),
        Field(2, "real_name"),
        Field(4, "security", v.number),
        Field(6, "ansi", v.yes_no),
        Field(7, "seconds_left", v.minutes),
        Field(11, "node", v.number),
        Field(12, "port", v.com_port),
        Field(13, "speed", v.speed),
        Field(14, "locked_speed", v.speed),
        Field(19, "alias"),
    ), _distrust_chat_handle),
    Format("DOORFILE.SR", 7, (
        Field(1, "alias"),
        Field(2, "ansi", v.one_of({"1": True, "0": False, "-1": False})),
        Field(3, "encoding", v.one_of({"1": None, "0": "ascii", "-1": None})),
        Field(4, "rows", v.number),
        Field(5, "speed", v.speed),
        Field(6, "port", v.com_port),
        Field(7, "seconds_left", v.minutes_or_unknown),
        Field(8, "real_name"),
    ), certain=lambda source: not any(source.lines[8:]) and not source.line(1).isdecimal()),
    Format("PCBOARD.SYS", 80, (
        Field(slice(10, 14), "speed", v.speed),
        Field(slice(14, 41), "real_name"),
        Field(slice(56, 58), "ansi", v.one_of({"-1": True, "0": False})),
    ), _mend_searchlight, applies=_is_searchlight, certain=lambda source: False),
    Format("PCBOARD.SYS", 128, (
        Field(slice(11, 12), "graphics", v.one_of({"Y": "ansi", "N": "none", "7": "7-bit"})),
        Field(slice(13, 18), "locked_speed", v.number_if_any),
        Field(slice(18, 23), "speed", v.number_if_any),
        Field(slice(84, 109), "real_name"),
        Field(slice(125, 126), "port", v.number_if_any),
    ), _mend_pcboard, certain=lambda source: b"\0" in source.data),
)  # fmt: skip


def formats_named(file_name: str) -> list[Format]:
    """The layouts that a file of this name may have; none if it isn't a drop file's name."""
    name = file_name.upper()
    if name.endswith(".DEF") and re.fullmatch(r"DORINFO?[0-9A-Z]{0,3}\.DEF", name):
        name = "DORINFOx.DEF"
    return [form for form in FORMATS if form.name == name]

"""Fetching the caller's drop file from DOS.

A DOS path is only ever sent back to the stub. The files are copied into a folder of ours for as
long as it takes to read them, so that they are chosen and read as any door's are.
"""

import os
import struct
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from common import SetupError
from common.dropfile import Caller, find_caller
from common.dropfile.formats import formats_named
from doors.bridge.channel import Channel
from doors.bridge.protocol import GARBLED, Order
from doors.serving.launcher import node_folder

_ENTRY = struct.Struct("<xHH4x13s")  # of DOS's search record: the time, the date and the name
_OTHER_NAME = "DROPFILE"  # for a file that only its content can identify
_DOS_EPOCH = 315_532_800  # 1980
_DAY = 86400


class _Fetched(NamedTuple):
    name: str
    written: int  # in seconds, which are only for comparing
    content: bytes


def fetch_caller(channel: Channel, given: str, node: int | None, code_page: str) -> Caller:
    """`given` is a DOS file or folder, or nothing for the current folder."""
    given = given.strip('"').replace("/", "\\")
    content = _fetch(channel, given, code_page) if given else None
    if content is None:
        place = given if given[-1:] in ("", "\\", ":") else f"{given}\\"
        files = list(_fetch_folder(channel, place, code_page))
    else:
        name = PureWindowsPath(given).name
        place = given.removesuffix(name)
        files = [_Fetched(name if _is_drop_file(name) else _OTHER_NAME, _DOS_EPOCH, content)]
    channel.blank_what_was_read()
    if not files:
        where = f"at {given}" if given else "in the current folder"
        raise SetupError(f"no drop file {where}. Give the file or folder that the BBS writes.")
    with node_folder() as folder:
        for file in files:
            (folder / file.name).write_bytes(file.content)
            os.utime(folder / file.name, (file.written, file.written))
        path = folder if content is None else folder / files[0].name
        try:
            return find_caller(str(path), node, {}, code_page)
        except SetupError as error:
            raise SetupError(_in_dos_terms(str(error), folder, place, given)) from None


def _fetch(channel: Channel, path: str, code_page: str) -> bytes | None:
    content, error = channel.ask(Order.FETCH, _for_dos(path, code_page))
    return None if any(error) else content


def _fetch_folder(channel: Channel, place: str, code_page: str) -> Iterator[_Fetched]:
    listing, _ = channel.ask(Order.LIST, _for_dos(f"{place}*.*", code_page))
    if len(listing) % _ENTRY.size:
        raise SetupError(GARBLED)
    for time, date, padded in _ENTRY.iter_unpack(listing):
        name = padded.partition(b"\0")[0].decode(code_page, "replace")
        if _is_drop_file(name) and (content := _fetch(channel, place + name, code_page)):
            yield _Fetched(name, _seconds(date, time), content)


def _is_drop_file(name: str) -> bool:
    """Such a name is plain, and so safe to give to a file of ours."""
    return name.isascii() and bool(formats_named(name))


def _for_dos(path: str, code_page: str) -> bytes:
    return path.encode(code_page, "replace") + b"\0"


def _seconds(date: int, time: int) -> int:
    """DOS packs a date as 7, 4 and 5 bits, and a time as 5, 6 and 5, in steps of two seconds."""
    return _DOS_EPOCH + date * _DAY + (time >> 11) * 3600 + (time >> 5 & 63) * 60 + (time & 31) * 2


def _in_dos_terms(message: str, folder: Path, place: str, given: str) -> str:
    for ours, theirs in (
        (str(folder / _OTHER_NAME), given),
        (f"{folder}{os.sep}", place),
        (str(folder), place or "the current folder"),
        (", or leave --node out", ""),
        ("--node", "/N or PORCHNODE"),
    ):
        message = message.replace(ours, theirs)
    return message

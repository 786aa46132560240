"""For a DOS BBS in an emulator: the stub, its channel and batch files, and what to type."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from common import SetupError
from common.paths import find_in
from doors.bridge import protocol
from doors.bridge.protocol import STUB
from doors.tools.install.fields import plain_title, short_code
from doors.tools.install.scripts import Entry, Scripts

STUB_SOURCE = Path(__file__).parents[2] / "assets" / STUB
_DRIVE = "P"
_PORCH = f"{_DRIVE}:\\{STUB}"
_NIGHTLY = "NIGHTLY.BAT"
_STEMS = {"doors": "PLAYMENU", "mcrace": "PLAYRACE"}  # The second is its manual's.
_SPOILS_MOUNT = '"%<>|'  # DOSBox's shell reads the line.


def batch_names(doors: Sequence[Entry]) -> list[str]:
    stems: list[str] = []
    for door in doors:
        stems.append(short_code(_STEMS.get(door.name, f"PLAY{door.name}"), stems))
    return [f"{stem}.BAT" for stem in stems]


def files_to_write(
    folder: Path, doors: Sequence[Entry], nodes: int
) -> tuple[dict[str, bytes], list[str]]:
    """Also the batch files that are left alone, being the sysop's own or edited."""
    files = {_spelled(folder, STUB): STUB_SOURCE.read_bytes()}
    batches = {
        name: _batch(plain_title(door), f"{door.name.upper()} %1 %2 %3 %4")
        for name, door in zip(batch_names(doors), doors, strict=True)
    }
    batches[_NIGHTLY] = _batch("Run this just after midnight", "MAINT")
    kept = []
    for name, content in batches.items():
        if not (there := find_in(folder, name)):
            files[name] = content
        elif not there.is_file() or there.read_bytes() != content:
            kept.append(name)
    for channel in [*map(protocol.channel_of, range(1, nodes + 1)), protocol.KNOCKING]:
        pair = protocol.channel_files(folder, channel)
        files |= {path.name: b"" for path in pair if not path.exists()}  # A call may be on.
    return files, kept


def instructions(doors: Sequence[Entry], bridge: Sequence[str], scripts: Scripts) -> Iterator[str]:
    folder = str(scripts.folder)
    if spoiled := [char for char in folder if char in _SPOILS_MOUNT]:
        raise SetupError(
            f"DOSBox can't mount {folder}, since it holds '{spoiled[0]}'. "
            "Name a plain folder with --to."
        )
    yield "In dosbox.conf, with the last line before the one that starts your BBS:\n"
    yield "    [cpu]"
    yield "    cycles=fixed 20000"
    yield "    [autoexec]"
    yield f'    mount {_DRIVE} "{folder}"'
    yield "\nWith several nodes, give each one's DOSBox its number there too: SET PORCHNODE=2"
    yield "\nAdd S2=255 to the BBS's modem init string, or DOSBox's modem may swallow a game's +."
    yield "\nOn this machine, as the user that runs DOSBox, keep this running:\n"
    yield f"    {scripts.quoted(bridge)}"
    yield "\nIn RemoteAccess or QuickBBS, add a menu entry of type 7 for each that you want:\n"
    titles = [plain_title(door) for door in doors]
    for title, name in zip(titles, batch_names(doors), strict=True):
        yield f"    {title:{max(map(len, titles))}}   *C /c {_DRIVE}:\\{name}"
    yield "\nThese look for the drop file in the current folder. In any other BBS, run one with the"
    yield f"drop file's path, or run {_PORCH} MCRACE C:\\BBS\\DOOR.SYS."
    if any(door.name == "tick" for door in doors):
        yield "\nIn Searchlight's DOORS.DEF:\n"
        yield f"    2;0;1;0;Tick Tack Ohhhh Noooo!;{_DRIVE}:\\;{STUB} TICK %G 3 %U"
    yield "\nIn the batch file of the BBS's nightly event:\n"
    yield f"    CALL {_DRIVE}:\\{_NIGHTLY}"
    yield f"\nTo try it, type {_DRIVE}:\\PORCH CHECK in DOSBox."


def _batch(remark: str, arguments: str) -> bytes:
    """DOS obeys a redirection even in a remark."""
    plain = "".join(char for char in remark if char not in _SPOILS_MOUNT)
    return f"@ECHO OFF\r\nREM {plain}\r\n{_PORCH} {arguments}\r\n".encode("ascii")


def _spelled(folder: Path, name: str) -> str:
    """DOS would take two spellings of one name for two files."""
    return (find_in(folder, name) or folder / name).name

"""Which of a folder's drop files belongs to this call."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from common.decoding import DOS_CODE_PAGE
from common.dropfile.caller import Caller
from common.dropfile.formats import FORMATS, formats_named
from common.dropfile.names import player_key
from common.dropfile.read import read_caller
from common.errors import SetupError, reason
from common.paths import locate

_WRITTEN_TOGETHER = 2.0  # seconds
_DORINFO = "DORINFOx.DEF"


def find_caller(
    given: str, node: int | None, environ: Mapping[str, str], code_page: str = DOS_CODE_PAGE
) -> Caller:
    """Read the drop file at `given`, which is the file itself or its folder."""
    path = locate(given)
    read = partial(read_caller, environ=environ, code_page=code_page)
    try:
        if not given or not path.exists():
            raise SetupError(
                f"no drop file at '{given}'. Give the file or folder that the BBS writes."
            )
        caller = _choose(path, node, read) if path.is_dir() else read(path)
    except OSError as error:
        raise SetupError(f"can't read {path}: {reason(error)}. Check the path.") from None
    if node is None:
        return caller
    if caller.node not in (None, node) and not _is_every_nodes(caller):
        raise SetupError(
            f"{caller.path} is for node {caller.node}, but --node says {node}. "
            "Give that node's own folder, or leave --node out."
        )
    return caller._replace(node=node)


def drop_files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if formats_named(path.name) and path.is_file())


def _is_every_nodes(caller: Caller) -> bool:
    """Several hosts call the file DORINFO1.DEF on every node."""
    return caller.format == _DORINFO and caller.node == 1


def _choose(folder: Path, node: int | None, read: Callable[[Path], Caller]) -> Caller:
    files = drop_files_in(folder)
    if not files:
        raise SetupError(
            f"no drop file in {folder.resolve()}. Give the folder that the BBS writes one to."
        )
    files = _without_other_nodes(files, node, read)
    written = {path: path.stat().st_mtime for path in files}
    newest = max(files, key=lambda path: (written[path], -_rank(path)))
    rivals = [
        path
        for path in sorted(files, key=_rank)
        if _rank(path) < _rank(newest) and written[newest] - written[path] <= _WRITTEN_TOGETHER
    ]
    caller = read(newest)
    for path in rivals:
        with suppress(SetupError):
            rival = read(path)
            if _names(rival) & _names(caller):
                return rival
    return caller


def _without_other_nodes(
    files: list[Path], node: int | None, read: Callable[[Path], Caller]
) -> list[Path]:
    """DORINFO files carry their node in their name, so several nodes' may share a folder."""
    dorinfos = [path for path in files if formats_named(path.name)[0].name == _DORINFO]
    if len({path.name.upper() for path in dorinfos}) < 2:
        return files
    others = [path for path in files if path not in dorinfos]
    nodes = {}
    faults = []
    for path in dorinfos:
        try:
            nodes[path] = read(path).node
        except SetupError as fault:  # Another node may be half-way through writing it.
            faults.append(fault)
    names = ", ".join(path.name for path in dorinfos)
    if node is None:
        # GameSrv writes one caller's file three times, once with no number.
        may_be_copies = None in nodes.values() and not faults  # One at fault may be of any size.
        if may_be_copies and len({path.read_bytes() for path in dorinfos}) == 1:
            return [*others, max(nodes, key=lambda path: nodes[path] or 0)]
        raise SetupError(
            f"{files[0].parent} holds several nodes' files ({names}). Say which with --node."
        )
    own = [path for path in nodes if nodes[path] == node]
    if not own and faults:
        raise faults[0]
    if not own and not others:
        raise SetupError(
            f"{files[0].parent} holds no file for node {node}, only {names}. Check --node."
        )
    return others + own


def _rank(path: Path) -> int:
    return FORMATS.index(formats_named(path.name)[0])


def _names(caller: Caller) -> set[str]:
    return {player_key(name) for name in (caller.real_name, caller.alias) if name}

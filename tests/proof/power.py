"""Power cuts, simulated from a record of a real run.

strace records each call by which a program, SQLite included, changes a folder. They are played into
a model in which every file and folder has two states: as the program sees it, and as it was when it
was last synced. A cut may leave any of them in either, so at each call several mixtures are tried.
"""

import os
import re
import subprocess
from pathlib import Path
from random import Random

from tests.support.shared import EFFORT, environment

_CALLS = (
    "open,openat,write,pwrite64,ftruncate,fsync,fdatasync,"
    "rename,renameat,renameat2,unlink,unlinkat,mkdir,mkdirat,rmdir"
)
_LINE = re.compile(r"(\w+)\((.*)\) += \d+")
_HEX = r"(?:\\x[0-9a-f]{2})*+"


class Node:
    """A file, whose state is bytes, or a folder, whose state is a dict of Nodes."""

    def __init__(self, state):
        self.seen = self.synced = state

    @classmethod
    def of(cls, path):
        if path.is_dir():
            return cls({each.name: cls.of(each) for each in path.iterdir()})
        return cls(path.read_bytes())

    def left(self, is_kept):
        """What a cut leaves, as bytes or sorted pairs. `is_kept(node)` spares what is unsynced."""
        state = self.seen if is_kept(self) else self.synced
        if isinstance(state, bytes):
            return state
        return tuple((name, state[name].left(is_kept)) for name in sorted(state))


class Model:
    def __init__(self, root):
        self.root = root
        self.top = Node.of(root)

    def whole(self):
        return self.top.left(lambda node: True)

    def cuts(self, chance):
        yield self.top.left(lambda node: False)
        yield self.top.left(lambda node: isinstance(node.seen, dict))  # names, but no contents
        yield self.top.left(lambda node: isinstance(node.seen, bytes))
        for _ in range(EFFORT):
            yield self.top.left(lambda node: chance.random() < 0.5)
        yield self.whole()

    def play(self, call, arguments):
        """Whether it touched the folder."""
        paths = _paths_in(call, arguments)
        if not paths or not paths[0].is_relative_to(self.root) or paths[0].suffix == ".LOG":
            return False
        path = paths[0]
        if call.startswith("open"):
            if "O_CREAT" not in arguments or path.name in self._node(path.parent).seen:
                return False
            self._link(path, Node(b""))
        elif call.startswith("mkdir"):
            self._link(path, Node({}))
        elif call.startswith("rename"):
            self._link(paths[1], self._node(path))
            self._link(path, None)
        elif call.startswith(("unlink", "rmdir")):
            self._link(path, None)
        else:
            _change(self._node(path), call, arguments)
        return True

    def _node(self, path):
        node = self.top
        for name in path.relative_to(self.root).parts:
            node = node.seen[name]
        return node

    def _link(self, path, node):
        folder = self._node(path.parent)
        folder.seen = {
            name: each for name, each in (folder.seen | {path.name: node}).items() if each
        }


def record(words, root):
    """Run a program that changes `root`, and prints a line whenever it has done something.

    Returns the folder at the start, at each line and at the end; and every state that a cut could
    leave, with the number of lines that had been printed.
    """
    for log in root.rglob("*.LOG"):  # Logs are not synced, and are left out.
        log.unlink()
    model = Model(root)
    trace = root.with_name("trace")
    strace = [
        "strace",
        "-qq",
        "-y",
        "-xx",
        "-s",
        str(1 << 24),
        "-e",
        f"trace={_CALLS}",
        "-o",
        trace,
    ]
    subprocess.run([*strace, *words], env=environment(), check=True, stdout=subprocess.DEVNULL)
    told = [model.whole()]
    cuts = []
    chance = Random(1)
    for found in filter(None, map(_LINE.match, trace.read_text().splitlines())):
        call, arguments = found.groups()
        is_telling = call == "write" and arguments.startswith("1<")
        if is_telling:
            told.append(model.whole())
        if is_telling or model.play(call, arguments):
            cuts += [(len(told) - 1, state) for state in model.cuts(chance)]
    for log in root.rglob("*.LOG"):
        log.unlink()
    assert model.whole() == Model(root).whole(), "the program did something that the model missed"
    return [*told, model.whole()], cuts


def without(suffixes, state):
    """States that differ only in such files are then one."""
    if isinstance(state, bytes):
        return state
    return tuple(
        (name, without(suffixes, inner)) for name, inner in state if not name.endswith(suffixes)
    )


def rebuild(state, path):
    if isinstance(state, bytes):
        path.write_bytes(state)
        return
    path.mkdir()
    for name, inner in state:
        rebuild(inner, path / name)


def _change(node, call, arguments):
    if call.endswith("sync"):
        node.synced = node.seen
        return
    last_number = int(arguments.rpartition(" ")[2])
    if call == "ftruncate":
        node.seen = node.seen[:last_number].ljust(last_number, b"\0")
        return
    data = _bytes(re.search(f'"({_HEX})"', arguments)[1])
    at = last_number if call == "pwrite64" else len(node.seen)
    node.seen = node.seen[:at].ljust(at, b"\0") + data + node.seen[at + len(data) :]


def _paths_in(call, arguments):
    """strace shows a descriptor with its path, and a name may be relative to the one before it."""
    if call.endswith(("write", "write64", "sync", "truncate")):
        return [
            Path(os.fsdecode(_bytes(path))) for path in re.findall(rf"^\d+<({_HEX})>", arguments)
        ]
    pairs = re.findall(f'(?:<({_HEX})>, )?"({_HEX})"', arguments)
    return [Path(*(os.fsdecode(_bytes(part)) for part in pair)) for pair in pairs]


def _bytes(text):
    return bytes.fromhex(text.replace("\\x", ""))

"""`doors install`: the exact entries for a BBS. It writes only files of its own."""

import json
import re
import shlex
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from common import Home, SetupError
from common.data.folder import make_folder
from common.door.arguments import Parser, add_data_argument
from common.door.output import say
from common.errors import Exit, reason
from common.version import VERSION
from doors.games import enabled_games
from doors.programs import command_for, command_of

_WINDOWS = sys.platform == "win32"
_PLAIN_WORD = r"[\w@+=:,./\\-]+"
# The longest command that each host's editor is sure to take.
_SYNCHRONET_LINE = 63
_MYSTIC_LINE = 160
_WWIV_LINE = 80


class Entry(NamedTuple):
    name: str
    title: str
    words: list[str]  # the drop file's path follows them


class Scripts:
    """Wrapper scripts, for a command that a host's line can't hold."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written: list[Path] = []

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        make_folder(self.folder)
        try:
            path.write_text(text, encoding="oem" if path.suffix == ".bat" else "utf-8")
            if path.suffix == ".sh":
                path.chmod(0o755)
        except OSError as error:
            raise SetupError(f"can't write {path}: {reason(error)}. Use --to.") from None
        if path not in self.written:
            self.written.append(path)
        return path

    def wrap(self, entry: Entry) -> Path:
        line = _quoted(entry.words)
        if _WINDOWS:
            return self.write(f"run-{entry.name}.bat", f"@{line.replace('%', '%%')} %*\n")
        return self.write(f"run-{entry.name}.sh", f'#!/bin/sh\nexec {line} "$@"\n')

    def shell_line(self, entry: Entry, user_id: str, drop_file: str, longest: int) -> str:
        """A host would take any % for one of its macros."""
        ending = f' --user-id {user_id} "{drop_file}"'
        if len(line := _quoted(entry.words) + ending) <= longest and "%" not in _quoted(
            entry.words
        ):
            return line
        script = _quoted([str(self.wrap(entry))])
        if len(script + ending) > longest and "%" not in user_id:
            self.wrap(entry._replace(words=[*entry.words, "--user-id", user_id]))
            ending = f' "{drop_file}"'
        if len(script + ending) > longest or "%" in script:
            raise SetupError(
                f"{script} won't fit this host's line of {longest} characters, which also "
                "can't hold a %. Name a short, plain folder for the scripts with --to."
            )
        return script + ending


def _quoted(words: Sequence[str]) -> str:
    if _WINDOWS:
        return " ".join(word if re.fullmatch(_PLAIN_WORD, word) else f'"{word}"' for word in words)
    return shlex.join(words)


def _fields(title: str, fields: dict[str, str]) -> Iterator[str]:
    yield f"\n  {title}"
    yield from (f"    {label + ':':20}{value}" for label, value in fields.items())


def _nightly_by_scheduler(job: Entry, scripts: Scripts) -> Iterator[str]:
    if _WINDOWS:
        yield "\nThe nightly job. Run this once, as the BBS's user:\n"
        task = f'"\\"{scripts.wrap(job)}\\""'
        yield f"    schtasks /create /tn Porchlight /sc daily /st 00:05 /tr {task}"
    else:
        yield "\nThe nightly job. As the BBS's user, run 'crontab -e' and add:\n"
        yield "    5 0 * * * " + _quoted(job.words).replace("%", "\\%") + " >/dev/null"


def _synchronet_line(entry: Entry, scripts: Scripts, ending: str) -> str:
    """It splits a command at spaces, so anything unusual goes in a script."""
    line = " ".join(entry.words) + ending
    is_plain = all(re.fullmatch(_PLAIN_WORD, word) for word in entry.words)
    if is_plain and len(line) <= _SYNCHRONET_LINE:
        return line
    return ("" if _WINDOWS else "./") + scripts.wrap(entry).name + ending


def _synchronet_code(name: str, taken: Sequence[str]) -> str:
    """An older Synchronet keeps eight characters of it."""
    numbered = (f"{name.upper()[:5]}{number:03}" for number in count(2))
    return next(code for code in chain([name.upper()[:8]], numbered) if code not in taken)


def _synchronet(doors: Sequence[Entry], job: Entry, scripts: Scripts, write: bool) -> Iterator[str]:
    folder = str(scripts.folder)
    ini = [
        "Name = Porchlight",
        "Desc = Door games of 1990-92",
        "By = The Porchlight developers",
    ]
    ini += ["Cats = Games", f"Inst = Porchlight {VERSION}"]
    yield "In SCFG, under External Programs > Online Programs (Doors), add each that you want:"
    codes = ["DOORMNT"]
    for door in doors:
        line = _synchronet_line(door, scripts, " --user-id file %f")
        code = _synchronet_code(door.name, codes)
        codes.append(code)
        yield from _fields(
            door.title, {"Internal Code": code, "Start-up Directory": folder, "Command Line": line}
        )
        ini += ["", f"[prog:{code}]", f"name = {door.title}", f"cmd = {line}", "type = XTRN_DOOR32"]
        ini += ["settings = XTRN_MULTIUSER | XTRN_IO_INTS | XTRN_NATIVE"]
    yield "\nFor each: Native Executable = Yes, I/O Method = Standard,"
    yield "Translate Character Set = Yes, Multiple Concurrent Users = Yes,"
    yield "BBS Drop File Type = DOOR32.SYS, Place Drop File In = Node Directory."
    yield "\nUnder External Programs > Timed Events, daily at 00:05, with Native Executable = Yes:"
    line = _synchronet_line(job, scripts, "")
    fields = {"Internal Code": "DOORMNT", "Start-up Directory": folder, "Command Line": line}
    yield from _fields(job.title, fields)
    ini += ["", "[event:DOORMNT]", f"cmd = {line}", "days = 127", "time = 5", "node_num = 1"]
    ini += ["settings = XTRN_NATIVE"]
    if len(folder) > _SYNCHRONET_LINE:
        yield "\nThat directory may be too long for an older Synchronet. If so, name one with --to."
    if write:
        scripts.write("install-xtrn.ini", "\n".join([*ini, ""]))
        yield f"\nOr let Synchronet do all that:  jsexec install-xtrn {_quoted([folder])}"
    else:
        yield "\nOr add --write, for an install-xtrn.ini that does all that."


def _mystic(doors: Sequence[Entry], job: Entry, scripts: Scripts, write: bool) -> Iterator[str]:
    yield "In 'mystic -cfg', open the menu editor, and add an item for each that you want:"
    for door in doors:
        line = scripts.shell_line(door, "%#", "%Pdoor32.sys", _MYSTIC_LINE)
        yield from _fields(door.title, {"Command": "D3", "Data": line})
    yield from _nightly_by_scheduler(job, scripts)


def _wwiv(doors: Sequence[Entry], job: Entry, scripts: Scripts, write: bool) -> Iterator[str]:
    yield "At the main menu type //CHEDIT, and insert a chain for each that you want:"
    mode = "DOOR32 (Socket)" if _WINDOWS else "STDIO"
    for door in doors:
        line = scripts.shell_line(door, "file", "%E", _WWIV_LINE)
        yield from _fields(door.title, {"Filename": line, "Exec Mode": mode, "Multi user": "Yes"})
    yield "\nEach passes --user-id file, on its line or in its script."
    yield from _nightly_by_scheduler(job, scripts)


def _enigma(doors: Sequence[Entry], job: Entry, scripts: Scripts, write: bool) -> Iterator[str]:
    yield 'In your doors menu\'s .hjson file, under "menus", add each that you want, and give it'
    yield 'a key on that menu whose action is "@menu:" and the entry\'s name:\n'
    for door in doors:
        config = {"name": door.title, "dropFileType": "DOOR32", "io": "stdio", "cmd": door.words[0]}
        entry = {
            "module": "abracadabra",
            "config": config | {"args": [*door.words[1:], "--user-id", "file", "{dropFilePath}"]},
        }
        yield f"    porchlight{door.name.title()}: {json.dumps(entry)}"
    yield '\nIn config.hjson, under "eventScheduler" > "events":\n'
    event = {"schedule": "at 12:05 am", "action": f"@execute:{job.words[0]}", "args": job.words[1:]}
    yield f"    porchlightMaint: {json.dumps(event)}"


_HOSTS: dict[str, Callable[[Sequence[Entry], Entry, Scripts, bool], Iterator[str]]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("bbs", choices=_HOSTS, type=str.lower)
    add_data_argument(parser)
    parser.add_argument("--to", metavar="DIR", help="where scripts go (default: the data folder)")
    parser.add_argument("--write", action="store_true", help="write Synchronet's install-xtrn.ini")


def run(home: Home) -> int:
    options = home.options
    if options.write and options.bbs != "synchronet":
        raise SetupError("--write is for Synchronet alone. Leave it out.")
    data = ["--data", str(home.folder.resolve())]
    doors = [Entry("doors", "Porchlight (every game)", command_for("doors") + data)]
    doors += [Entry(game.name, game.title, command_of(game) + data) for game in enabled_games(home)]
    job = Entry("maint", "The nightly job", [*command_for("doors"), "maint", *data])
    scripts = Scripts(Path(options.to or home.folder).resolve())
    for word in [*job.words, str(scripts.folder)]:
        if any(unicodedata.category(char) in ("Cc", "Zl", "Zp") for char in word):
            raise SetupError(
                f"{word!r} holds a line break or another control character, which would split "
                "a line of a crontab or of a BBS's set-up. Use a folder with a plain name."
            )
    make_folder(scripts.folder)
    lines = list(_HOSTS[options.bbs](doors, job, scripts, options.write))
    if scripts.written:
        lines += [
            f"\nWritten in {scripts.folder}:",
            *(f"    {each.name}" for each in scripts.written),
        ]
    say("\n".join([*lines, f"\nThe BBS's user must be able to write in {data[1]}."]))
    return Exit.LEFT

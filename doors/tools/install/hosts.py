"""What to type into each BBS, and into the system's scheduler."""

import json
from collections.abc import Callable, Iterator, Sequence
from subprocess import list2cmdline
from typing import NamedTuple

from common.version import VERSION
from doors.tools.install.fields import Field, command_line, plain_title, short_code, unfit_folder
from doors.tools.install.scripts import Entry, Scripts

_USER_ID_FROM_FILE = ("--user-id", "file")
_OLD_SYNCHRONET_LINE = 63  # for a command or a folder
_SYNCHRONET_FOLDER = Field("Synchronet's start-up directory", 99)  # It adds a slash, to make 100.
_MYSTIC_DATA = Field("Mystic's command line", 160, "%|", deletes_dos=True)
# Without ANSI its editor drops all of these but %. On Windows it can't find a quoted program.
_WWIV_FILENAME = Field("WWIV's command line", 78, '%<>|*?";')
_CRONTAB = Field("a crontab", 990, "%")
_SCHTASKS = Field("the Task Scheduler", 261, "'")  # It turns them into double quotes.


class Request(NamedTuple):
    """What the sysop wants installed."""

    doors: Sequence[Entry]
    job: Entry  # the nightly one
    with_ini: bool  # whether to write Synchronet's install-xtrn.ini


def _form(title: str, values: dict[str, str]) -> Iterator[str]:
    yield f"\n  {title}"
    yield from (f"    {label + ':':20}{value}" for label, value in values.items())


def _nightly_by_scheduler(job: Entry, scripts: Scripts) -> Iterator[str]:
    if scripts.for_windows:
        yield "\nThe nightly job. Run this once, as the BBS's user:\n"
        task = list2cmdline([command_line(_SCHTASKS, job, scripts)])
        yield f"    schtasks /create /tn Porchlight /sc daily /st 00:05 /tr {task}"
    else:
        yield "\nThe nightly job. As the BBS's user, run 'crontab -e' and add:\n"
        yield "    5 0 * * * " + command_line(_CRONTAB, job, scripts, ending=" >/dev/null")


def _synchronet_line(entry: Entry, scripts: Scripts, ending: str) -> str:
    """It splits a command at spaces, so anything unusual goes in a script."""
    line = " ".join(entry.words) + ending
    if all(map(scripts.is_plain, entry.words)) and len(line) <= _OLD_SYNCHRONET_LINE:
        return line
    if not scripts.for_windows:
        return f"./{scripts.wrap(entry)}{ending}"
    if not scripts.is_plain(str(scripts.folder)):
        raise unfit_folder(scripts, "Synchronet puts that path before a command without quotes")
    return scripts.wrap(entry) + ending


def _synchronet(request: Request, scripts: Scripts) -> Iterator[str]:
    folder = str(scripts.folder)
    if objection := _SYNCHRONET_FOLDER.objection(folder):
        raise unfit_folder(scripts, objection)
    method = "Standard"
    settings = "XTRN_MULTIUSER | XTRN_IO_INTS | XTRN_NATIVE"
    if scripts.for_windows:  # There it would echo every key itself.
        method += ", No Echo (answer No to Echo Keyboard Input)"
        settings += " | XTRN_NOECHO"
    ini = ["Name = Porchlight", "Desc = Door games of 1990-92", "By = The Porchlight developers"]
    ini += ["Cats = Games", f"Inst = Porchlight {VERSION}"]
    yield "In SCFG, under External Programs > Online Programs (Doors), add each that you want:"
    codes = ["DOORMNT"]
    for door in request.doors:
        title = plain_title(door)
        line = _synchronet_line(door, scripts, " --user-id file %f")
        code = short_code(door.name, codes)
        codes.append(code)
        yield from _form(
            title, {"Internal Code": code, "Start-up Directory": folder, "Command Line": line}
        )
        ini += ["", f"[prog:{code}]", f"name = {title}", f"cmd = {line}", "type = XTRN_DOOR32"]
        ini += [f"settings = {settings}"]
    yield f"\nFor each: I/O Method = {method},"
    yield "Native Executable = Yes, Translate Character Set = Yes, Multiple Concurrent Users = Yes,"
    yield "BBS Drop File Type = DOOR32.SYS, Place Drop File In = Node Directory."
    yield "\nUnder External Programs > Timed Events, daily at 00:05, with Native Executable = Yes:"
    line = _synchronet_line(request.job, scripts, "")
    values = {"Internal Code": "DOORMNT", "Start-up Directory": folder, "Command Line": line}
    yield from _form(request.job.title, values)
    ini += ["", "[event:DOORMNT]", f"cmd = {line}", "days = 127", "time = 5", "node_num = 1"]
    ini += ["settings = XTRN_NATIVE"]
    if len(folder) >= _OLD_SYNCHRONET_LINE:
        yield "\nThat directory may be too long for an older Synchronet. If so, name one with --to."
    if request.with_ini:
        scripts.texts["install-xtrn.ini"] = "\n".join([*ini, ""])
        yield f"\nOr let Synchronet do all that:  jsexec install-xtrn {scripts.quoted([folder])}"
    else:
        yield "\nOr add --write, for an install-xtrn.ini that does all that."


def _mystic(request: Request, scripts: Scripts) -> Iterator[str]:
    yield "In 'mystic -cfg', open the menu editor, and add an item for each that you want:"
    for door in request.doors:
        line = command_line(_MYSTIC_DATA, door, scripts, ending=' --user-id %# "%Pdoor32.sys"')
        yield from _form(plain_title(door), {"Command": "D3", "Data": line})
    yield from _nightly_by_scheduler(request.job, scripts)


def _wwiv(request: Request, scripts: Scripts) -> Iterator[str]:
    yield "At the main menu type //CE, and insert a chain for each that you want:"
    mode = "DOOR32 (Socket)" if scripts.for_windows else "STDIO"
    ending = ' "%E"' if scripts.for_windows else " '%E'"
    for door in request.doors:
        line = command_line(_WWIV_FILENAME, door, scripts, flags=_USER_ID_FROM_FILE, ending=ending)
        values = {"Filename": line, "Exec Mode": mode, "Multi user": "Yes"}
        yield from _form(plain_title(door), values)
    yield "\nEach passes --user-id file, on its line or in its script."
    yield from _nightly_by_scheduler(request.job, scripts)


def _enigma(request: Request, scripts: Scripts) -> Iterator[str]:
    yield 'In your doors menu\'s .hjson file, under "menus", add each that you want, and give it'
    yield 'a key on that menu whose action is "@menu:" and the entry\'s name:\n'
    for door in request.doors:
        program, *arguments = door.words
        if any("{" in word for word in arguments):  # It fills in macros there, but not in "cmd".
            program = str(scripts.folder / scripts.wrap(door))
            arguments = []
        config = {"name": door.title, "dropFileType": "DOOR32", "io": "stdio", "cmd": program}
        entry = {
            "module": "abracadabra",
            "config": config | {"args": [*arguments, *_USER_ID_FROM_FILE, "{dropFilePath}"]},
        }
        yield f"    porchlight{door.name.title()}: {json.dumps(entry)}"
    yield '\nIn config.hjson, under "eventScheduler" > "events":\n'
    program, *arguments = request.job.words
    # It splits what follows "@execute:" at a colon, but runs a bare path as it is.
    action = program if ":" in program else f"@execute:{program}"
    event = {"schedule": "at 12:05 am", "action": action, "args": arguments}
    yield f"    porchlightMaint: {json.dumps(event)}"


HOSTS: dict[str, Callable[[Request, Scripts], Iterator[str]]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
}

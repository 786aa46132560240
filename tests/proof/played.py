"""played-0.1.0: a board's folder as version 0.1.0 left it, and the entries that it printed.

It was made once, and is never rewritten. Commit 4a12738 was installed with pip, and its own test
kit's scripted callers went through its screens and commands, from 1 to 14 March 2025 on a fake
clock. Dice were loaded, but only the sysop's art, a list of drivers and two question sets were
written by anything but 0.1.0. `doors maint` ran on every night but one.

    doors/    Changed settings, TICK.ANS and MCRACE.DRV. Fay's and René's accounts at the host.
              Three drivers, two of whom have yet to hear of Fay's challenges. Tick's scores.
              PETS, imported and then edited; FRENCH, in Windows-1252; SPANISH, in CP437.
              An Empire game in Fall 1901, with mail and orders. Three nights' backups.
              The scripts of `doors install synchronet --write`.
    entries/  What `doors install` printed for each host.
    samples/  The batch files of its bundles.

Afterwards the board's path was replaced by another of the same length.
"""

import json
import re
import shlex
import shutil
from datetime import UTC, datetime
from pathlib import Path

PLAYED = Path(__file__).with_name("played-0.1.0")
LAST_DAY = datetime(2025, 3, 14, 12, tzinfo=UTC)
_BOARD = b"/home/example/boards"


def unpack(board):
    """As if 0.1.0 had been run in that folder. Returns the data folder."""
    shutil.copytree(PLAYED, board, dirs_exist_ok=True)
    for path in [*board.glob("entries/*"), *board.glob("*/*.sh")]:
        path.write_bytes(path.read_bytes().replace(_BOARD, bytes(board)))
        path.chmod(0o755)
    return board / "doors"


def entries(board, host, drop_file):
    """The words that this host would run for the menu, the four games and the nightly job."""
    printed = (board / "entries" / f"{host}.txt").read_text()
    if host == "enigma":
        *doors, job = map(json.loads, re.findall(r"porchlight\w+: (\{.*)", printed))
        lines = [[door["config"]["cmd"], *door["config"]["args"]] for door in doors]
        lines = [[word.format(dropFilePath=drop_file) for word in words] for words in lines]
        return [*lines, [job["action"].removeprefix("@execute:"), *job["args"]]]
    macros = {"%f": drop_file, "%E": drop_file, "%P": f"{drop_file.parent}/"}
    lines = re.findall(r"(?:Command Line:|Data:|Filename:|5 0 \* \* \*) +(.*)", printed)
    lines = [re.sub("%[fEP]", lambda found: str(macros[found[0]]), line) for line in lines]
    if host == "synchronet":  # It uses no shell, and starts in the data folder.
        return [shlex.split(line) for line in lines]
    return [["/bin/sh", "-c", line] for line in lines]

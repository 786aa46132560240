"""`doors install`: the exact entries for a BBS. It writes only files of its own."""

import os
import unicodedata
from pathlib import Path

from common import Home, SetupError, wrap
from common.data.folder import make_folder
from common.door.arguments import Parser, add_data_argument, within
from common.door.output import say
from common.errors import Exit, reason
from doors.bridge.protocol import HIGHEST_NODE
from doors.games import enabled_games
from doors.programs import command_for, command_of
from doors.tools.install import dosbox, systemd
from doors.tools.install.hosts import HOSTS, Request
from doors.tools.install.scripts import Entry, Scripts

_USUAL_NODES = 4


def add_arguments(parser: Parser) -> None:
    parser.add_argument("bbs", choices=[*HOSTS, "dosbox", "systemd"], type=str.lower)
    add_data_argument(parser)
    parser.add_argument("--to", metavar="DIR", help="where scripts go (default: the data folder)")
    parser.add_argument("--write", action="store_true", help="write Synchronet's install-xtrn.ini")
    parser.add_argument(
        "--nodes",
        metavar="N",
        type=within(1, HIGHEST_NODE),
        help=f"for dosbox: how many nodes' channels to make ({_USUAL_NODES})",
    )


def run(home: Home) -> int:
    options = home.options
    if options.write and options.bbs != "synchronet":
        raise SetupError("--write is for Synchronet alone. Leave it out.")
    if options.nodes and options.bbs != "dosbox":
        raise SetupError("--nodes is for dosbox alone. Leave it out.")
    if options.bbs == "dosbox" and not options.to:
        raise SetupError("name a folder for PORCH.COM with --to. DOSBox will mount it.")
    data = ["--data", str(home.folder.resolve())]
    doors = [Entry("doors", "Porchlight (every game)", command_for("doors") + data)]
    doors += [Entry(game.name, game.title, command_of(game) + data) for game in enabled_games(home)]
    job = Entry("maint", "The nightly job", [*command_for("doors"), "maint", *data])
    folder = Path(options.to or home.folder).resolve()
    for word in [*job.words, str(folder)]:
        _check_path(word)
    scripts = Scripts(folder)
    if options.bbs == "systemd":
        _install_units(home, folder)
        return Exit.LEFT
    # Nothing is written until every entry is known to fit.
    if options.bbs == "dosbox":
        bridge = [*command_for("doors"), "bridge", str(folder), *data]
        lines = list(dosbox.instructions(doors, bridge, scripts))
        files, kept = dosbox.files_to_write(folder, doors, options.nodes or _USUAL_NODES)
        lines += [f"\n{name} is not as we write it, and is left alone." for name in kept]
    else:
        lines = list(HOSTS[options.bbs](Request(doors, job, options.write), scripts))
        files = {name: _encoded(name, text) for name, text in scripts.texts.items()}
    make_folder(folder)
    for name, content in files.items():
        _write(folder / name, content)
    if files:
        lines += [f"\nWritten in {folder}:", *(f"    {row}" for row in wrap(" ".join(files), 75))]
    say("\n".join([*lines, f"\nThe BBS's user must be able to write in {data[1]}."]))
    return Exit.LEFT


def _install_units(home: Home, folder: Path) -> None:
    home.make_folder()  # The units run as its owner.
    data = home.folder.resolve()
    units = systemd.units(command_for("doors"), data)
    make_folder(folder)
    for name, text in units.items():
        _write(folder / name, os.fsencode(text))
    say("\n".join(systemd.instructions(units, data, folder)))


def _check_path(path: str) -> None:
    categories = {unicodedata.category(char) for char in path}
    if categories & {"Cc", "Zl", "Zp"}:
        raise SetupError(
            f"{path!r} holds a line break or another control character, which would split "
            "a line of a crontab or of a BBS's set-up. Use a folder with a plain name."
        )
    if "Cs" in categories:
        raise SetupError(f"{path!r} holds bytes that are not text. Use a folder with a plain name.")


def _encoded(name: str, text: str) -> bytes:
    """Paths in a script must be spelled as its shell will read them."""
    text = text.replace("\n", os.linesep)
    if not name.endswith(".bat"):
        return os.fsencode(text)
    try:
        return text.encode("oem")
    except UnicodeEncodeError as error:
        raise SetupError(
            f"{name} would have to hold '{text[error.start]}', which this machine's batch files "
            "can't. Keep Porchlight and its data in folders with plain names."
        ) from None


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
        if path.suffix == ".sh":
            path.chmod(0o755)
    except OSError as error:
        raise SetupError(f"can't write {path}: {reason(error)}. Use --to.") from None

"""What every settings command does: the editor at a terminal, or --show and --set for scripts."""

from argparse import Namespace
from collections.abc import Mapping, Sequence

from cfg.editor import Editor
from cfg.sheet import Sheet
from cfg.terminal import run_at_terminal
from common import SetupError
from common.door.arguments import Parser, add_data_argument
from common.door.output import say
from common.errors import Exit
from common.link import system


def add_settings_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    parser.add_argument("--show", action="store_true", help="print each setting as KEY=VALUE")
    parser.add_argument(
        "--set",
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY=VALUE",
        help="change settings: all of them, or none if one is refused",
    )


def configure(title: str, sheets: Mapping[str, Sheet], options: Namespace) -> Exit:
    """`sheets` are by what goes before their keys in --show and --set, such as "tick."."""
    _assign(sheets, options.set)
    for sheet in sheets.values():
        if sheet.changed or not sheet.exists or (sheet.faults and options.set):
            for fault in sheet.faults:
                say(f"{fault} That line is now a comment.")
            sheet.save()
    if options.show:
        _show(sheets)
    if options.show or options.set:
        return Exit.LEFT
    if not system.has_keyboard():
        raise SetupError("the editor needs a terminal. In a script, use --show or --set KEY=VALUE.")
    return run_at_terminal(Editor(title, list(sheets.values())))


def _assign(sheets: Mapping[str, Sheet], assignments: Sequence[str]) -> None:
    known = {
        (prefix + setting.key).lower(): (sheet, setting)
        for prefix, sheet in sheets.items()
        for setting in sheet.declared
    }
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals or key.strip().lower() not in known:
            raise SetupError(
                f"--set {assignment}: write KEY=VALUE, with one of {', '.join(known)}."
            )
        sheet, setting = known[key.strip().lower()]
        sheet.set(setting, text)


def _show(sheets: Mapping[str, Sheet]) -> None:
    for sheet in sheets.values():
        if sheet.faults:
            raise SetupError(sheet.faults[0])
    for prefix, sheet in sheets.items():
        for setting in sheet.declared:
            say(f"{prefix}{setting.key}={sheet.text_of(setting)}")

"""What this version offers to programs and to command lines, as plain data.

`python -m tests.proof.public_face` keeps it for good, in public-VERSION.json and
commands-VERSION.json. test_public_names.py holds every later version to those lists.
"""

import argparse
import inspect
import json
import re
import sys
from configparser import ConfigParser
from enum import Enum
from importlib.metadata import EntryPoint
from pathlib import Path
from unittest.mock import patch

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
_MADE_BY_THE_KIT = ("Call", "ScriptedLink", "Terminal")  # No door calls their constructors.


def parameters_of(thing):
    """Each one's name, its kind, and whether it has a default. None if it has no signature."""
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return None
    if inspect.isclass(thing) and issubclass(thing, Enum):  # Its signature is Python's own.
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception that adds nothing to Python's
        return None
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]


def names_in(package, prefix=""):
    """What it exports, and each member of a class that docs/api.md offers."""
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    entries = dict(re.findall(r"(?s)### `(\w+)`(.*?)(?=\n##|\Z)", page))
    found = {}
    for name in package.__all__:
        thing = getattr(package, name)
        found[prefix + name] = None if name in _MADE_BY_THE_KIT else parameters_of(thing)
        found |= {f"{prefix}{name}.{member}": None for member in getattr(thing, "__members__", ())}
        for base in thing.__mro__ if inspect.isclass(thing) else ():
            for member in vars(base):
                if re.search(rf"\| `{member}\b", entries.get(base.__name__, "")):
                    found[f"{prefix}{name}.{member}"] = parameters_of(getattr(thing, member))
    return found


def entry_points(root):
    setup = ConfigParser()
    setup.read(root / "setup.cfg")
    return {
        group: dict(line.replace(" ", "").split("=") for line in lines.strip().splitlines())
        for group, lines in setup["options.entry_points"].items()
    }


def load(target):
    return EntryPoint("", target, "").load()


class _Asked(BaseException):
    """Carries a parser out of a command, past whatever would catch an error."""


def parser_of(command, scripts):
    """The one whose help such a command as 'doors players ban' would print."""

    def hand_over(parser):
        raise _Asked(parser)

    words = [*command.split(), "--help"]
    with (
        patch.object(argparse.ArgumentParser, "print_help", hand_over),
        patch.object(sys, "argv", words),
    ):
        try:
            load(scripts[words[0]])()
        except _Asked as asked:
            return asked.args[0]
    raise AssertionError(f"'{command}' is not a command")


def arguments_of(parser):
    """By flag, or else by place: how many values it takes, which ones, and what it can't join."""
    found = {}
    places = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        groups = [group._group_actions for group in parser._mutually_exclusive_groups]
        rivals = [other for group in groups if action in group for other in group]
        for name in action.option_strings or [f"word {places.index(action) + 1}"]:
            found[name] = {
                "values": action.nargs,
                "choices": list(action.choices) if action.choices else None,
                "required": action.required,
                "not with": [
                    flag for other in rivals if other is not action for flag in other.option_strings
                ],
            }
    return found


def commands(scripts, tools):
    found = {}
    waiting = [*scripts, *(f"doors {tool}" for tool in tools)]
    for command in waiting:
        parser = parser_of(command, scripts)
        found[command] = arguments_of(parser)
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                waiting += [f"{command} {word}" for word in action.choices]
    return found


def write_commands(path, root, tools):
    points = entry_points(root)
    listed = {
        f"{command}: {name}": details
        for command, arguments in commands(points["console_scripts"], tools).items()
        for name, details in arguments.items()
    }
    _write(path, {"entry points": points, **listed})


def _write(path, table):
    rows = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", newline="\n")


if __name__ == "__main__":
    import common
    import common.testing
    from common.version import VERSION
    from doors.tools import TOOLS

    names = names_in(common) | names_in(common.testing, "testing.")
    _write(HERE / f"public-{VERSION}.json", names)
    write_commands(HERE / f"commands-{VERSION}.json", ROOT, TOOLS)

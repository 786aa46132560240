"""Settings as commented INI text.

A ; or a # begins a comment, except inside free text, where "We're #1; call again" is all value.
There a comment begins only at a ; that stands alone, and a value in double quotes is kept whole.
"""

import re
from collections.abc import Sequence
from typing import Any

from common.data.settings import Setting, Settings, parse_value
from common.errors import SetupError
from common.text import clean, shorten, split_lines, wrap

LARGEST = 64 * 1024


class Entry:
    """A line that sets something."""

    def __init__(self, setting: Setting[Any], value: str, comment: str) -> None:
        self.setting = setting
        self.value = value
        self.comment = comment  # with the spaces before it


def parse_settings(text: str, declared: Sequence[Setting[Any]], file_name: str) -> Settings:
    values: dict[Setting[Any], object] = {}
    for number, line in enumerate(split_lines(text), 1):
        place = f"{file_name}, line {number}"
        if entry := parse_entry(line, declared, place):
            setting = entry.setting
            if setting in values:
                raise SetupError(
                    f"{place}: {setting.key} is set a second time. Keep one of the two lines."
                )
            values[setting] = parse_value(setting, entry.value, place)
    return Settings(values)


def parse_entry(line: str, declared: Sequence[Setting[Any]], place: str) -> Entry | None:
    """None for a line that is blank, a comment or a [section]."""
    if line.startswith(";"):  # Most are, and this is read before every title.
        return None
    line = clean(line).strip()
    bare = _before_comment(line)
    if not bare or (bare.startswith("[") and bare.endswith("]")):
        return None
    key = bare.partition("=")[0].partition(":")[0]
    if key in ("", bare):
        raise SetupError(
            f"{place}: it should read 'key = value'. "
            "Mend it, or delete the file to get the defaults."
        )
    rest = line[len(key) + 1 :]
    for setting in declared:
        if setting.key.lower() == key.strip().lower():
            return _free_text(setting, rest) if setting.is_free_text else _word(setting, rest)
    raise SetupError(
        f"{place}: there is no setting '{shorten(key.strip().lower(), 40)}'. "
        f"The settings are {', '.join(setting.key for setting in declared)}. "
        "Mend that line, or remove it."
    )


def format_defaults(declared: Sequence[Setting[Any]], section: str) -> str:
    lines = [f"[{section}]"]
    for setting in declared:
        default = setting.format(setting.default) or "blank"
        about = f"{setting.label}. {setting.help}", f"{setting.allowed}; default {default}."
        lines += ["", *(f"; {line}" for text in about for line in wrap(text, 76))]
        lines.append(format_entry(setting, setting.default))
    return "".join(f"{line}\r\n" for line in lines)


def format_entry(setting: Setting[Any], value: object, comment: str = "") -> str:
    text = setting.format(value)
    if setting.is_free_text:
        comment = f" ; {comment.lstrip(' ;#')}" if comment else ""
        if _free_text(setting, f" {text}{comment}").value != text:
            text = '"' + text.replace('"', '""') + '"'
    return f"{setting.key} = {text}".rstrip() + comment


def set_entry(
    lines: list[str],
    declared: Sequence[Setting[Any]],
    file_name: str,
    setting: Setting[Any],
    value: object,
) -> None:
    """Change a setting's line, keeping its comment, or add one."""
    for number, line in enumerate(lines):
        entry = parse_entry(line, declared, file_name)
        if entry and entry.setting is setting:
            lines[number] = format_entry(setting, value, entry.comment)
            return
    lines.append(format_entry(setting, value))


def _before_comment(text: str) -> str:
    return text.partition(";")[0].partition("#")[0].rstrip()


def _word(setting: Setting[Any], rest: str) -> Entry:
    value = _before_comment(rest)
    return Entry(setting, value.strip().strip("\"'"), rest[len(value) :])


def _free_text(setting: Setting[Any], rest: str) -> Entry:
    if '"' in rest and (quoted := re.fullmatch(r'\s*"((?:[^"]|"")*)"(\s*[;#].*)?', rest)):
        return Entry(setting, quoted[1].replace('""', '"'), quoted[2] or "")
    value = f"{rest} ".partition(" ; ")[0].rstrip()
    return Entry(setting, value.strip(), rest[len(value) :])

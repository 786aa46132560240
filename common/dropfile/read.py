"""One drop file, through its format's table, into a Caller."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from common.decoding import DOS_CODE_PAGE, decode
from common.dropfile.caller import Caller
from common.dropfile.formats import FORMATS, Field, Format, Source, Values, formats_named
from common.dropfile.names import tidy_id, tidy_name
from common.dropfile.values import is_line_speed
from common.errors import SetupError, reason
from common.text import plural, split_lines

LARGEST = 64 * 1024
_LABELS = {"ansi": "graphics", "seconds_left": "time left", "real_name": "name"}


class _Malformed(Exception):
    """Says where and why, without the file's name."""


def read_caller(path: Path, environ: Mapping[str, str], code_page: str = DOS_CODE_PAGE) -> Caller:
    data = _read_bytes(path)
    decoded = decode(data, code_page)
    source = Source(path.name.upper(), data, _lines(decoded.text), environ, code_page)
    caller = _read_any_format(path, source)
    return caller._replace(path=path, code_page=None if decoded.is_unicode else code_page)


def _read_any_format(path: Path, source: Source) -> Caller:
    form = next((form for form in formats_named(path.name) if form.applies(source)), None)
    if form is None:
        return _recognise(path, source)
    try:
        return _parse(form, source)
    except _Malformed as fault:
        raise SetupError(
            f"{path}: {fault}. Check that the BBS is set to write {form.name} for this door."
        ) from None


def _lines(text: str) -> list[str]:
    """Where lines end in LF, a lone CR is a caller's: it must not shift the security level."""
    if text.count("\n") > 1:
        text = "\n".join(line.strip("\r").replace("\r", " ") for line in text.split("\n"))
    return split_lines(text)


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():  # Opening a pipe or a port could wait for ever.
            raise SetupError(f"{path} is not a file. Give the path of the BBS's drop file.")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise SetupError(
            f"can't read {path}: {reason(error)}. Let the door's user read it."
        ) from None
    if len(data) > LARGEST:
        raise SetupError(f"{path} is over 64 KiB, which no drop file is. Check the path.")
    return data


def _recognise(path: Path, source: Source) -> Caller:
    readings = []
    for form in FORMATS:
        if form.applies(source) and form.certain(source):
            with suppress(_Malformed):
                readings.append(_parse(form, source))
    if len(readings) != 1:
        raise SetupError(
            f"{path}: neither its name nor its content shows which drop-file format it is. "
            "Give the file that the BBS writes, under its usual name (such as DOOR32.SYS)."
        )
    return readings[0]


def _parse(form: Format, source: Source) -> Caller:
    unit = "byte" if form.binary else "line"
    length = len(source.data) if form.binary else len(source.lines)
    if length < form.shortest:
        missing = length if form.binary else length + 1
        raise _Malformed(
            f"{unit} {missing} is missing: the file ends after {plural(length, unit)}, "
            f"and this format has at least {form.shortest}"
        )
    values: Values = {field.key: _read_field(field, source) for field in form.fields}
    if form.mend:
        form.mend(values, source)
    values["says_local"] = _says_local(values)
    _keep_true_speeds(values)
    values["screen"] = (values.get("columns") or 0, values.get("rows") or 0)
    as_written = {key: values.get(key, "") for key in ("real_name", "alias")}
    values |= {key: unpadded(name) for key, name in as_written.items()}
    values["name"] = values["alias"] or values["real_name"]
    # What tidying hides, such as a doubled space, may be all that tells two accounts apart.
    values["spelling"] = tidy_id(as_written["alias" if values["alias"] else "real_name"])
    if not values["name"]:
        field = next(field for field in form.fields if field.key.endswith(("name", "alias")))
        raise _Malformed(f"{_place(field)} holds no name")
    return Caller(format=form.name, **{key: values[key] for key in values.keys() & Caller._fields})


def _says_local(values: Values) -> bool:
    if "channel" in values:
        return bool(values["channel"] == "local")
    return 0 in (values.get("port"), values.get("speed"))


def _keep_true_speeds(values: Values) -> None:
    """WWIV cuts 38400 to fit four places. And no caller is quicker than the port."""
    for key in ("speed", "locked_speed"):
        if (number := values.get(key)) is not None and not is_line_speed(number):
            values[key] = None
            if number and key == "speed":
                warning = "The drop file's speed is no speed that a line has, and is ignored."
                values["warnings"] = (*values.get("warnings", ()), warning)
    if values.get("speed") and values.get("locked_speed"):
        values["speed"] = min(values["speed"], values["locked_speed"])


def _read_field(field: Field, source: Source) -> object:
    if isinstance(field.at, slice):
        text = decode(source.data[field.at].partition(b"\0")[0], source.code_page).text
    else:
        text = source.line(field.at)
    try:
        return field.read(text.strip())
    except ValueError as expected:
        label = _LABELS.get(field.key, field.key.replace("_", " "))
        raise _Malformed(f"{_place(field)} ({label}) should be {expected}") from None


def _place(field: Field) -> str:
    return f"byte {field.at.start}" if isinstance(field.at, slice) else f"line {field.at}"


def unpadded(name: str) -> str:
    """Hosts that insist on a last name fill it in with "NLN" (no last name) or a dot."""
    first, _, last = tidy_name(name).rpartition(" ")
    return first if last in ("NLN", ".") else tidy_name(name)

"""Question sets: finding them, loading them and adding to them."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from common import Decoded, Home, SetupError, clean, find_in, is_record_file, shorten
from hallow.rules.quiz import Question
from hallow.store.fivelines import read_questions, with_questions
from hallow.store.old_encodings import (
    awaits_conversion,
    may_be_a_set,
    noted_encoding,
    old_encoding,
)
from hallow.store.textfile import OTHER_KINDS, Unreadable, how_it_was_read, read_text

BUILT_IN = Path(__file__).parents[1] / "assets"
DEFAULT = "HALLOW.DAT"
LARGEST = 8 * 1024 * 1024
_LONGEST_SET_NAME = 32
# Files of the other games and of BBSes, which may share the data folder, and DOS's devices.
_TAKEN = r"(MCRACE|EMPIRE|EMPINST.|TICK|DOORS|SFDOORS|CON|PRN|AUX|NUL|COM\d|LPT\d)\.DAT"


class QuestionSet(NamedTuple):
    path: Path
    questions: list[Question]
    doubts: list[str]  # about its shape
    as_read: list[str]  # about its letters, if it is not Unicode

    @property
    def name(self) -> str:
        """As the menu and the score list know it."""
        return shorten(self.path.name.upper().removesuffix(".DAT"), _LONGEST_SET_NAME)[:64]


def starting_set(home: Home) -> QuestionSet:
    """The one that /Q names, else HALLOW.DAT."""
    wanted = home.options.questions
    return load(home, _own_or_built_in(home, DEFAULT) if wanted is None else find(home, wanted))


def find(home: Home, name: str) -> Path:
    given = Path(name.replace("\\", "/"))
    spellings = (given, Path(f"{given}.DAT"))
    places = [folder / spelling for spelling in spellings for folder in (Path(), home.folder)]
    for place in [*places, *(BUILT_IN / spelling for spelling in spellings)]:
        if found := in_any_case(place):
            return found
    raise SetupError(
        f"there is no question file '{name}' in {Path.cwd()} or in the data folder, "
        f"{home.folder}. Check its name, or give its path."
    )


def in_any_case(path: Path) -> Path | None:
    found = find_in(path.parent, path.name)
    return found if found and os.path.isfile(found) else None


def load(home: Home, path: Path) -> QuestionSet:
    with naming(path):
        if path.suffix.lower() in OTHER_KINDS:
            raise Unreadable("this is another program's kind of file. Use --import on it.")
        file = text_of(home, path, read_bytes(path))
        questions, doubts = read_questions(file)
        if not questions:
            raise Unreadable("there are no questions in it. Add some, or delete it.")
    return QuestionSet(path, questions, doubts, how_it_was_read(file))


def survey(home: Home) -> tuple[list[QuestionSet], list[str]]:
    """The sets that can be played, and what is wrong with each other .DAT file."""
    files = [path for folder in (BUILT_IN, home.folder) for path in folder.glob("*.[Dd][Aa][Tt]")]
    sets = []
    faults = []
    for name in sorted({path.name.upper() for path in files}):
        try:
            path = _own_or_built_in(home, name)
            if not re.fullmatch(_TAKEN, name) and not _is_another_doors(path):
                sets.append(load(home, path))
        except SetupError as error:
            faults.append(str(error))
    return sorted(sets, key=lambda found: (not found.name.startswith("HALLOW"), found.name)), faults


def file_name_for(typed: str) -> str:
    """The file in the data folder that a teacher means, if it is one that we may write."""
    name = typed.strip().upper().removesuffix(".DAT") + ".DAT"
    if not re.fullmatch(rf"[A-Z0-9][A-Z0-9_-]{{0,{_LONGEST_SET_NAME - 1}}}\.DAT", name):
        raise SetupError(
            f"'{shorten(clean(typed), 40)}' can't be the name of a question set. Use up to "
            f"{_LONGEST_SET_NAME} letters, digits, - and _, with no folder, such as SPELLING."
        )
    if re.fullmatch(_TAKEN, name):
        raise SetupError(f"the name {name} belongs to another program. Choose another.")
    return name


def held_in(home: Home, name: str) -> list[Question]:
    """What `save` would add to."""
    with naming(home.path(name)):
        return read_questions(_content_of(home, name)[1]).questions


def save(home: Home, name: str, added: Sequence[Question], *, replace: bool = False) -> list[str]:
    """One transaction. The file becomes UTF-8 and keeps its line ends, or is left as it was.

    Returns the doubts that there were about it, since adding to it hides them.
    """
    with home.locked(), naming(home.path(name)):
        old, file = _content_of(home, name)
        held, doubts = read_questions(file)  # Even `replace` spares what isn't questions.
        text = with_questions(file.text, 0 if replace else len(held), added)
        if old.startswith(codecs.BOM_UTF8):  # An old Notepad needs it.
            text = f"\ufeff{text}"
        if file.after_end:
            text += f"\x1a{file.after_end}"
        data = _proved(text)
        if not file.is_unicode:  # Its letters may have been misread.
            doubts += [*how_it_was_read(file), f"the original is {keep_original(home, name)}."]
        home.write(name, data)
    return [] if replace else doubts


def keep_original(home: Home, name: str) -> str:
    return home.keep_copy(name, f"{Path(name).stem}.ORG", letter="O")


def holds_questions(path: Path) -> bool:
    """Whether it is a set, and not some other program's .DAT file. Its accents don't matter."""
    if re.fullmatch(_TAKEN, path.name.upper()) or not path.is_file():
        return False
    try:
        data = read_bytes(path)
        file = read_text(data, encoding=old_encoding(data) or "cp437")
        return bool(read_questions(file).questions)
    except Unreadable:
        return False


def text_of(home: Home, path: Path, data: bytes) -> Decoded:
    encoding = home.file_encoding
    if not encoding and may_be_a_set(home, path):
        # --check changes nothing, and so may meet a set before it has been converted.
        encoding = old_encoding(data) if awaits_conversion(home) else noted_encoding(home, path)
    return read_text(data, home.code_page, encoding)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turn what a reader found wrong into an error that names the file."""
    try:
        yield
    except Unreadable as fault:
        raise SetupError(f"{path}: {fault}") from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise Unreadable(f"it can't be read ({error.strerror}). Check the file.") from None
    if len(data) > LARGEST:
        raise Unreadable("it is over 8 MiB. Split it into smaller files.")
    return data


def _is_another_doors(path: Path) -> bool:
    with naming(path):
        return is_record_file(read_bytes(path))


def _own_or_built_in(home: Home, name: str) -> Path:
    own = home.path(name)
    built_in = BUILT_IN / name
    return built_in if built_in.exists() and not own.exists() else own


def _content_of(home: Home, name: str) -> tuple[bytes, Decoded]:
    path = _own_or_built_in(home, name)
    data = read_bytes(path) if path.exists() else b""
    return data, text_of(home, path, data)


def _proved(text: str) -> bytes:
    """Its bytes, once we have seen that they read back as questions."""
    data = text.encode()
    if len(data) > LARGEST:
        raise Unreadable("it would be over 8 MiB. Use a new file.")
    try:
        read_questions(read_text(data))
    except Unreadable:
        raise Unreadable(
            "nothing was added, since some answers would look like questions out of place. "
            "End each question with ? or :, and try again."
        ) from None
    return data

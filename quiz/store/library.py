"""The sets that a scene can play: finding them, and changing them.

A set is a .DAT file. One in the data folder hides the built-in set of the same name, and a change
to a built-in set saves such a copy. A set's address, which is how the teacher's lock remembers it,
is its file name; or its whole path, if /Q found it somewhere else. Each change reads the file
again under the lock, and is written only if the result reads back as questions.
"""

import codecs
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from common import Decoded, Home, SetupError, is_record_file
from quiz.rules.quiz import Question
from quiz.scene import Scene
from quiz.store import DOORS, sets
from quiz.store.fivelines import read_questions, with_change, with_questions
from quiz.store.password import read_password
from quiz.store.sets import QuestionSet, naming
from quiz.store.textfile import Unreadable, how_it_was_read, read_text


class Saved(NamedTuple):
    doubts: list[str]  # that there were about the file, since saving it hides them
    kept_as: str | None  # the copy of the set that was replaced


class Library:
    """Those in the data folder, and the scene's built-in ones where the folder has no copy."""

    def __init__(self, scene: Scene, home: Home) -> None:
        self.scene = scene
        self.home = home
        self._built_in = scene.built_in_sets

    def starting_set(self) -> QuestionSet:
        """The one that /Q names, else the one that the teacher has locked, else the regular one."""
        if (wanted := self.home.options.questions) is not None:
            return sets.load(self.home, self.find(wanted))
        held = read_password(self.home)
        if held and held.locked_set:
            with suppress(SetupError):  # The game must start, or nobody could lock another.
                return self.load(held.locked_set)
        return self.load(self.scene.regular_set)

    def load(self, address: str) -> QuestionSet:
        """`address` is the file name of a set in the library, or the whole path of any other."""
        return sets.load(self.home, self._path_at(address))

    def address_of(self, found: QuestionSet) -> str:
        if found.path == built_into_any_door(found.path.name):
            return found.path.name
        return self.name_of(found) or str(found.path.absolute())

    def name_of(self, found: QuestionSet) -> str | None:
        """The file that changes to it are saved in. None if it is not ours to write."""
        path = found.path
        is_built_in = path in self._built_in.values()
        is_here = is_built_in or path.parent.resolve() == self.home.folder.resolve()
        is_ours = is_here and path.suffix.upper() == ".DAT" and not sets.is_taken(path.name)
        return path.name if is_ours else None

    def has(self, address: str) -> bool:
        return self._path_at(address).exists()

    def find(self, name: str) -> Path:
        given = Path(name.replace("\\", "/"))
        spellings = (given, Path(f"{given}.DAT"))
        folders = (Path(), self.home.folder)
        for place in [folder / spelling for spelling in spellings for folder in folders]:
            if found := sets.in_any_case(place):
                return found
        for spelling in spellings:
            file_name = str(spelling).upper()
            if found := self._built_in.get(file_name) or built_into_any_door(file_name):
                return found
        raise SetupError(
            f"there is no question file '{name}' in {Path.cwd()} or in the data folder, "
            f"{self.home.folder}. Check its name, or give its path."
        )

    def survey(self) -> tuple[list[QuestionSet], list[str]]:
        """The sets that can be played, and what is wrong with each other .DAT file."""
        files = self.home.folder.glob("*.[Dd][Aa][Tt]")
        playable = []
        faults = []
        for name in sorted({*self._built_in, *(path.name.upper() for path in files)}):
            try:
                path = self._own_or_built_in(name)
                if not sets.is_taken(name) and not _is_another_doors(path):
                    playable.append(sets.load(self.home, path))
            except SetupError as error:
                faults.append(str(error))
        playable.sort(key=self._place_on_menu)
        return playable, faults

    def held_in(self, name: str) -> list[Question]:
        """What `save` would add to."""
        with naming(self.home.path(name)):
            return read_questions(self._content_of(name)[1]).questions

    def save(self, name: str, added: Sequence[Question], *, replace: bool = False) -> Saved:
        """One transaction. The file becomes UTF-8 and keeps its line ends, or is left as it was."""
        home = self.home
        with home.locked(), naming(home.path(name)):
            old, file = self._content_of(name)
            held, doubts = read_questions(file)  # Even `replace` spares what isn't questions.
            text = with_questions(file.text, 0 if replace else len(held), added)
            data = _proved(_framed(text, old, file), "added")
            is_set_aside = replace and held and home.path(name).exists()
            kept_as = sets.keep_old(home, name) if is_set_aside else None
            doubts += self._write(name, data, file)
        return Saved([] if replace else doubts, kept_as)

    def change(self, name: str, at: int, old: Question, new: Question | None) -> Saved:
        """One transaction: replace the question that was seen at that place, or delete it.

        Somebody else may have changed the file since. The question is followed if it has moved,
        and the change is refused if it has gone. With its last question goes the file.
        """
        home = self.home
        with home.locked(), naming(home.path(name)):
            before, file = self._content_of(name)
            held = read_questions(file).questions
            places = [place for place, question in enumerate(held) if question == old]
            if not places:
                raise Unreadable("somebody else has just changed or deleted that question.")
            if new is None and len(held) == 1:
                return Saved([], self.remove(name))
            text = with_change(file.text, min(places, key=lambda place: abs(place - at)), new)
            data = _proved(_framed(text, before, file), "changed")
            return Saved(self._write(name, data, file), None)

    def remove(self, name: str) -> str | None:
        """Take the folder's own file off the menu. Returns the name that it is kept under."""
        with self.home.locked():
            if not self.home.path(name).exists():
                return None
            kept_as = sets.keep_old(self.home, name)
            sets.delete_file(self.home, name)
        return kept_as

    def _place_on_menu(self, found: QuestionSet) -> tuple[bool, bool, str]:
        """The scene's own sets, then the teacher's, then other scenes'."""
        is_built_in = self.scene.subject_of(found.name) is not None
        return found.name not in self.scene.sets, is_built_in, found.name

    def _write(self, name: str, data: bytes, was: Decoded) -> list[str]:
        """Returns the doubts about its letters, which may have been misread."""
        doubts = []
        if not was.is_unicode:
            original = sets.keep_original(self.home, name)
            doubts = [*how_it_was_read(was), f"the original is {original}."]
        self.home.write(name, data)
        return doubts

    def _path_at(self, address: str) -> Path:
        if Path(address).is_absolute():
            return Path(address)
        path = self._own_or_built_in(address)
        return path if path.exists() else built_into_any_door(address) or path

    def _own_or_built_in(self, name: str) -> Path:
        own = self.home.path(name)
        return own if own.exists() else self._built_in.get(name.upper(), own)

    def _content_of(self, name: str) -> tuple[bytes, Decoded]:
        path = self._own_or_built_in(name)
        data = sets.read_bytes(path) if path.exists() else b""
        return data, sets.text_of(self.home, path, data)


def built_into_any_door(name: str) -> Path | None:
    """A door lists and edits only its own built-in sets, but plays and prints any that is named."""
    packages = Path(__file__).parents[2]
    paths = (path for door in DOORS for path in (packages / door / "assets").glob("*.DAT"))
    return next((path for path in paths if path.name == name.upper()), None)


def _is_another_doors(path: Path) -> bool:
    with naming(path):
        return is_record_file(sets.read_bytes(path))


def _framed(text: str, old: bytes, file: Decoded) -> str:
    """With what the old file had before and after its questions."""
    if old.startswith(codecs.BOM_UTF8):  # An old Notepad needs it.
        text = f"\ufeff{text}"
    return f"{text}\x1a{file.after_end}" if file.after_end else text


def _proved(text: str, done: str) -> bytes:
    """Its bytes, once we have seen that they read back as questions."""
    data = text.encode()
    if len(data) > sets.LARGEST:
        raise Unreadable("it would be over 8 MiB. Use a new file.")
    try:
        read_questions(read_text(data))
    except Unreadable:
        raise Unreadable(
            f"nothing was {done}, since some answers would look like questions out of place. "
            "End each question with ? or :, and try again."
        ) from None
    return data

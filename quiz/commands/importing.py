"""--import: read another program's questions, show what was taken, and add them to a set."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from common import SetupError, clean, plural, say
from quiz.commands.advice import flaws_of
from quiz.commands.ask_columns import ask_about
from quiz.commands.importers import read_any
from quiz.commands.importers.entry import Entry, Found, Imported, Skipped, skipped
from quiz.commands.importers.sheets import ColumnsUnknown, Told
from quiz.rules.quiz import Question
from quiz.store import sets
from quiz.store.library import Library, Saved, built_into_any_door
from quiz.store.upgrade import upgrade

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def run_import(library: Library, options: Namespace) -> None:
    source = Path(options.source)
    name = None if options.to is None else sets.file_name_for(options.to)
    entries, notes = _read(library, source, Told(options.columns, options.first_row))
    entries = [_fitted(entry, trim=options.trim) for entry in entries]
    notes = [f"{source}: {note}" for note in notes]
    if not any(isinstance(entry, Found) for entry in entries):
        _report(entries, notes)
        raise SetupError(f"{source} has no question that this game can ask. Nothing was changed.")
    if options.dry_run or name is None:
        held = library.held_in(name) if name and not options.replace else []
        entries = list(_without_repeats(entries, held))
        _report(entries, notes)
        _say(f"Would add {_tally(entries, 'skip')}. Nothing was saved.")
    else:
        _add(library, name, Imported(entries, notes), replace=options.replace)


def _read(library: Library, source: Path, told: Told) -> Imported:
    with sets.naming(source):
        data = sets.read_bytes(sets.in_any_case(source) or source)
        while True:
            try:
                return read_any(
                    data, source.suffix, partial(sets.text_of, library.home, source), told
                )
            except ColumnsUnknown as doubt:
                told = ask_about(doubt)


def _fitted(entry: Entry, *, trim: bool) -> Entry:
    """Leaving a choice out can spoil a question, so it has to be asked for."""
    if isinstance(entry, Skipped) or not entry.left_out:
        return entry
    if trim:
        warning = f"left out, to make four choices: {' | '.join(entry.left_out)}"
        return entry._replace(warnings=(*entry.warnings, warning))
    count = len(entry.question.answers) + len(entry.left_out)
    why = f"it has {count} choices, and the game shows four. --trim leaves wrong ones out"
    return skipped(entry.place, entry.question.text, why)


def _add(library: Library, name: str, imported: Imported, *, replace: bool) -> None:
    home = library.home
    home.make_folder()
    upgrade(library)
    with home.locked():
        held = [] if replace else library.held_in(name)
        entries = list(_without_repeats(imported.entries, held))
        added = [entry.question for entry in entries if isinstance(entry, Found)]
        saved = library.save(name, added, replace=replace) if added else Saved([], None)
    _report(entries, imported.notes)
    for doubt in saved.doubts:  # Adding has evened the file out, so --check won't say this again.
        _say(f"warning: before this import, {name} was in doubt: {doubt}")
    _say(f"Added {_tally(entries, 'skipped')}. {home.path(name)} now has {len(held) + len(added)}.")
    if saved.kept_as:
        _say(f"The old set is kept as {saved.kept_as}, which --import can bring back.")
    if name.upper() not in library.scene.built_in_sets and (theirs := built_into_any_door(name)):
        _say(f"In '{theirs.parents[1].name}' it takes the place of the built-in set of that name.")
    command = f"{library.scene.name} /Q {name.removesuffix('.DAT')}"
    _say(f"Read the right answers above. To play: {command}")


def _without_repeats(entries: Sequence[Entry], held: Sequence[Question]) -> Iterator[Entry]:
    """One wording may serve many questions ("Which is spelled right?"), so answers count too."""
    rights = {_with_right(question) for question in held}
    choices = {_with_choices(question) for question in held}
    for entry in entries:
        if isinstance(entry, Skipped):
            yield entry
        elif _with_right(entry.question) in rights:
            yield skipped(entry.place, entry.question.text, "it is a duplicate")
        elif _with_choices(entry.question) in choices:
            why = "it is there already, with ANOTHER right answer"
            yield skipped(entry.place, entry.question.text, why)
        else:
            rights.add(_with_right(entry.question))
            choices.add(_with_choices(entry.question))
            yield entry


def _with_right(question: Question) -> tuple[str, str]:
    """In an answer, a capital or an apostrophe may be the whole point."""
    return _plain(question.text).casefold(), _plain(question.right)


def _with_choices(question: Question) -> tuple[str, frozenset[str]]:
    return _plain(question.text), frozenset(map(_plain, question.answers))


def _plain(text: str) -> str:
    """Without what differs when a question is typed twice, or saved in a DOS file."""
    return " ".join(text.translate(_STRAIGHT_QUOTES).split())


def _report(entries: Sequence[Entry], notes: Sequence[str]) -> None:
    """What was skipped comes last, where a long list can't hide it."""
    for entry in entries:
        if isinstance(entry, Found):
            _say(f"{entry.place}: {entry.question.text}")
            _say(f"    right answer: {entry.question.right}")
            _say(f"    wrong: {' | '.join(entry.question.wrong)}")
            for warning in (*entry.warnings, *flaws_of(entry.question)):
                _say(f"    warning: {warning}")
    for entry in entries:
        if isinstance(entry, Skipped):
            _say(f'{entry.place}: skipped "{entry.text}": {entry.why}')
    for note in notes:
        _say(note)


def _tally(entries: Sequence[Entry], skip: str) -> str:
    found = sum(isinstance(entry, Found) for entry in entries)
    return f"{plural(found, 'question')} and {skip} {len(entries) - found}"


def _say(text: str) -> None:
    say(clean(text))

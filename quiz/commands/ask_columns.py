"""Showing a teacher the first rows of a sheet, and asking what its columns are."""

import re
import sys
from collections.abc import Collection, Sequence

from common import clean, say, shorten, width_of
from quiz.commands.importers.entry import one_line
from quiz.commands.importers.sheets import ColumnsUnknown, Told
from quiz.commands.importers.sheets.key import DESCRIBED, read_key
from quiz.commands.importers.sheets.layout import WORDS_FOR_COLUMNS, Layout
from quiz.commands.importers.sheets.table import Row, Sheet, filled_columns, full_rows, most
from quiz.commands.importers.sheets.titles import Form
from quiz.store.textfile import Unreadable

_ROWS_SHOWN = 3
_CELL_WIDTH = 21
_FORMS = DESCRIBED | {Form.TEXT: "the right answer itself", Form.TRUTH: "true or false, or 1 or 0"}


def ask_about(doubt: ColumnsUnknown) -> Told:
    """Raises Unreadable if there is nobody to ask, or if they give up."""
    sheet = doubt.sheet
    _show_first_rows(sheet, doubt.first_row)
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Unreadable(
            f"{doubt}. Run this at a terminal to be asked, or {_cure_for(doubt)}. "
            "Nothing was changed."
        )
    say("\n" + clean(f"This sheet is in doubt: {doubt}. To stop, press Ctrl-C."))
    first_row = doubt.first_row
    if doubt.guess and doubt.forms:
        columns = doubt.guess.as_columns(_ask_form(doubt.guess, doubt.forms))
    else:
        first_row = _ask_first_row(sheet, first_row)
        layout = _ask_columns(filled_columns(sheet.rows), doubt.guess)
        columns = _with_form(layout, sheet.rows_from(first_row))
    columns += ",skip" * (sheet.width - 1 - columns.count(","))
    say(f"Next time, you can add: --columns {columns} --first-row {first_row}\n")
    return Told(columns, first_row)


def _cure_for(doubt: ColumnsUnknown) -> str:
    guess = doubt.guess
    if guess and doubt.forms:
        ways = (
            f"--columns {guess.as_columns(form)} if each is {DESCRIBED[form]}"
            for form in doubt.forms
        )
        return f"add {', or '.join(ways)}"
    if guess:
        return f"add --columns {guess.as_columns()} if that is what its columns hold"
    return f"say what each column holds with --columns, as a list of the words {WORDS_FOR_COLUMNS}"


def _show_first_rows(sheet: Sheet, first_row: int) -> None:
    """On their sides, so that any number of columns fits."""
    full = full_rows(sheet.rows)
    header = [row for row in full if row.number < first_row][-1:]
    rows = [*header, *(row for row in full if row.number >= first_row)][:_ROWS_SHOWN]
    _say_in_columns("", [f"{sheet.unit} {row.number}" for row in rows])
    for column in filled_columns(sheet.rows):
        _say_in_columns(f"column {column + 1}", [row.cell(column).words for row in rows])
    if sheet.separator:
        say(f"It was divided at {sheet.separator!r}. For another, add a first line such as sep=;")


def _say_in_columns(label: str, cells: Sequence[str]) -> None:
    shown = [shorten(one_line(cell[:500]), _CELL_WIDTH) for cell in cells]
    padded = [cell + " " * (_CELL_WIDTH - width_of(cell)) for cell in shown]
    say("  ".join([f"{label:9}", *padded]).rstrip())


def _ask_first_row(sheet: Sheet, likely: int) -> int:
    allowed = range(sheet.rows[-1].number)
    return (
        _ask_numbers(f"On which {sheet.unit} is the first question?", allowed, [likely - 1])[0] + 1
    )


def _ask_columns(columns: Sequence[int], guess: Layout | None) -> Layout:
    likely = [guess.question] if guess else []
    (question,) = _ask_numbers("Which column holds the questions?", columns, likely)
    columns = [at for at in columns if at != question]
    if guess and guess.question != question:
        guess = None
    answers = _ask_numbers(
        "Which holds the right answer, or says which it is? (0 if it is only marked)",
        columns,
        [-1 if guess.answer is None else guess.answer] if guess else [],
        may_be_none=True,
    )
    others = _ask_numbers(
        "Which hold the choices, or the wrong answers? (such as 2-5"
        + (", or 0)" if answers else ")"),
        [at for at in columns if at not in answers],
        guess.choices if guess else [],
        may_be_none=bool(answers),
        may_be_several=True,
    )
    return Layout(question, answers[0] if answers else None, others)


def _ask_form(layout: Layout, forms: Sequence[Form]) -> Form:
    for number, form in enumerate(forms, 1):
        say(f"  {number}  {_FORMS[form]}")
    question = f"Which of these is in column {(layout.answer or 0) + 1}?"
    return forms[_ask_numbers(question, range(len(forms)), [])[0]]


def _with_form(layout: Layout, rows: Sequence[Row]) -> str:
    """The layout as --columns, once it is known how the answers are written."""
    if layout.answer is None:
        return layout.as_columns()
    form = _ask_form(layout, [*DESCRIBED] if layout.choices else [Form.TEXT, Form.TRUTH])
    if form is not Form.TEXT:
        return layout.as_columns(form)
    keys = [
        read_key(row.cell(layout.answer).words, [row.cell(at).words for at in layout.choices])
        for row in rows
    ]
    is_listed = len(layout.choices) == 1 and most(key.cell in key.choices[0] for key in keys)
    if is_listed or most(Form.TEXT in key.readings for key in keys):
        return layout.as_columns(form)
    return layout._replace(choices=(), wrong=layout.choices).as_columns()


def _ask_numbers(
    question: str,
    allowed: Collection[int],
    likely: Sequence[int],
    *,
    may_be_none: bool = False,
    may_be_several: bool = False,
) -> list[int]:
    """The teacher counts from 1, and these count from 0. Enter takes what is `likely`."""
    default = ",".join(str(at + 1) for at in likely)
    while True:
        typed = _ask(f"{question} [{default}] " if default else f"{question} ") or default
        if may_be_none and typed == "0":
            return []
        numbers = _numbers_in(typed)
        is_one_each = len(set(numbers)) == len(numbers) and (may_be_several or len(numbers) == 1)
        if numbers and is_one_each and all(at in allowed for at in numbers):
            return numbers
        say("Answer with a number from the list above. Each column can be used only once.")


def _numbers_in(typed: str) -> list[int]:
    """From 0. Empty unless it is all like 2, 4-6."""
    parts = re.split(r"[ ,]+", re.sub(" *- *", "-", typed))
    spans = [re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,3}))?", part) for part in parts]
    if not all(spans):
        return []
    return [at for span in spans if span for at in range(int(span[1]) - 1, int(span[2] or span[1]))]


def _ask(question: str) -> str:
    try:
        return input(question).strip()
    except (EOFError, KeyboardInterrupt, UnicodeDecodeError):
        say("")
        raise Unreadable("its columns were not named. Nothing was changed.") from None

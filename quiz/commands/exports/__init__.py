"""--results."""

from collections.abc import Sequence

from common import Home, SetupError, clean, plural, say
from quiz.commands.destination import destination, write_whole
from quiz.commands.exports.tables import answers_table, pupils_table, questions_table
from quiz.rules.results import Answer
from quiz.store import results


def run_export(home: Home, name: str) -> None:
    path = destination(name, (".csv", ".xlsx"))
    answers = results.read(home)
    if not answers:
        raise SetupError(
            f"there are no results in {home.folder}, so nothing was written. If pupils have "
            "played, check --data, and that keep_results is ON."
        )
    if path.suffix.lower() == ".csv":
        from quiz.commands.exports.delimited import as_csv

        data = as_csv(answers_table(answers))
    else:
        data = workbook_of(answers)
    write_whole(path, data)
    pupils = plural(len({answer.pupil for answer in answers}), "pupil")
    say(clean(f"Wrote {plural(len(answers), 'answer')} by {pupils} to {path}."))


def workbook_of(answers: Sequence[Answer]) -> bytes:
    from quiz.commands.exports.workbook import as_workbook

    return as_workbook([pupils_table(answers), questions_table(answers), answers_table(answers)])

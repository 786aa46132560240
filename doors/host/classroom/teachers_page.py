"""The page on which the teacher watches. teacher.js keeps it up to date."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from common import player_key, plural
from doors.host.web.markup import Html, document, table, tag
from doors.host.web.responses import Page
from quiz.rules.results import Answer, Tally, by_pupil, by_question, tally_of

_HARDEST = 10
_LATEST_MARKS = 30  # beside a pupil's name
_LATEST_ANSWERS = 200  # under it


class Heading(NamedTuple):
    """What stays the same all through a lesson."""

    address: str
    code: str
    questions: str
    key: str  # in a link, it opens the page from anywhere


def teachers_page(heading: Heading, present: Mapping[str, bool], answers: Sequence[Answer]) -> Page:
    """`present` has each pupil who has signed in, and whether they are on now."""
    workbook = f"results.xlsx?key={heading.key}"
    elsewhere = tag(
        "details",
        tag("summary", "Watch from another device"),
        tag("p", "This link works anywhere on the network. Don't let pupils see it."),
        tag("p", tag("code", f"{heading.address}teacher?key={heading.key}")),
    )
    tools = tag(
        "p",
        tag("a", "Download this lesson's spreadsheet", href=workbook),
        tag("label", tag("input", type="checkbox", id="pause"), " Pause updates"),
        class_="tools",
    )
    return document(
        "Teacher's page",
        tag("header", tag("h1", "Teacher's page"), _joining(heading), tools),
        tag("p", id="status", role="status"),
        tag(
            "main",
            _totals(present, answers),
            tag("div", _pupils(present, answers), _hardest(answers), class_="columns"),
        ),
        tag("footer", elsewhere),
        script="teacher.js",
    )


def _joining(heading: Heading) -> Html:
    facts = {
        "Pupils open": heading.address,
        "Class code": heading.code,
        "Questions": heading.questions,
    }
    return _facts(facts, class_="facts joining")


def _totals(present: Mapping[str, bool], answers: Sequence[Answer]) -> Html:
    tally = tally_of(answers)
    facts = {
        "On now": str(sum(present.values())),
        "Answers": str(len(answers)),
        "Right first time": _share(tally) or "-",
    }
    return _facts(facts, class_="facts", id="totals", data_live="")


def _facts(facts: Mapping[str, str], **attributes: str) -> Html:
    pairs = (tag("div", tag("dt", label), tag("dd", value)) for label, value in facts.items())
    return tag("dl", *pairs, **attributes)


def _pupils(present: Mapping[str, bool], answers: Sequence[Answer]) -> Html:
    played = {player_key(each.subject): each for each in by_pupil(answers)}
    is_on = {player_key(name): on for name, on in present.items()}
    names = {player_key(name): name for name in present}
    names |= {key: each.subject for key, each in played.items()}
    rows = [
        _pupil(
            names[key], played[key].answers if key in played else (), is_on=is_on.get(key, False)
        )
        for key in sorted(names)
    ]
    nobody = tag("p", "Nobody has signed in yet.", class_="quiet")
    listed = tag("div", *(rows or [nobody]), id="pupils", data_live="rows")
    return tag("section", tag("h2", "Pupils"), listed)


def _pupil(name: str, answers: Sequence[Answer], *, is_on: bool) -> Html:
    tally = tally_of(answers)
    score = f"{tally.right} of {tally.answered} right" if answers else "no answers yet"
    firsts = [answer for answer in answers if not answer.is_repeat][-_LATEST_MARKS:]
    state = "on" if is_on else "off"
    summary = tag(
        "summary",
        tag("bdi", name, class_="name"),
        " ",
        tag("span", state, class_=state),
        " ",
        tag("span", *map(_mark, firsts), class_="marks", aria_hidden="true"),
        tag("span", score, class_="score"),
    )
    row_id = f"pupil-{player_key(name).encode().hex()}"
    return tag("details", summary, _answers(name, answers), id=row_id, class_="pupil")


def _mark(answer: Answer) -> Html:
    return tag("span", "✓" if answer.is_right else "✗", class_=_verdict(answer))


def _verdict(answer: Answer) -> str:
    return "right" if answer.is_right else "wrong"


def _answers(name: str, answers: Sequence[Answer]) -> Html:
    items = [
        tag(
            "li",
            tag("span", answer.question.text, dir="auto"),
            " ",
            tag("b", f"{_verdict(answer).capitalize()}: ", answer.choice, class_=_verdict(answer)),
            "" if answer.is_right else tag("span", f" Answer: {answer.question.right}"),
            tag("i", " (asked again)") if answer.is_repeat else "",
        )
        for answer in answers[-_LATEST_ANSWERS:]
    ]
    first = len(answers) - len(items) + 1
    return tag("ol", *items, start=str(first), aria_label=f"{name}'s answers")


def _hardest(answers: Sequence[Answer]) -> Html:
    rows = []
    for each in [each for each in by_question(answers) if each.tally.missed][:_HARDEST]:
        choice, times = each.wrong_choices[0]
        remark = f"Answer: {each.subject.right}. {choice} was chosen {plural(times, 'time')}."
        question = tag("div", each.subject.text, " ", tag("small", remark), dir="auto")
        rows.append([question, f"{each.tally.right} of {each.tally.answered}"])
    listed = (
        table("Hardest questions", ["Question", "Right"], rows, figures=[1])
        if rows
        else tag("p", "No question has been missed yet.", class_="quiet")
    )
    live = tag("div", listed, id="hardest", data_live="")
    return tag("section", tag("h2", "Hardest questions"), live)


def _share(tally: Tally) -> str:
    return "" if tally.share is None else f"{tally.share:.0%}"

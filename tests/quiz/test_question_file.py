"""The five-line file, as people save it and as they break it."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from common import Home, SetupError, split_lines
from hallow.scene import SCENE
from quiz.commands.advice import advice_on
from quiz.rules.quiz import Question
from quiz.store import sets
from quiz.store.drift import find_drift
from quiz.store.fivelines import objection_to, read_questions, with_questions
from quiz.store.library import Library
from quiz.store.textfile import Unreadable, read_text
from tests.support.shared import EFFORT

QUESTIONS = [
    Question("Where is the café?", "On the corner", ("In Zürich", "At sea", "Up a tree")),
    Question("Bats are", "mammals", ("birds",)),
    Question("How many legs?", "8", ("6", "4")),
]
CLEAN = with_questions("", 0, QUESTIONS).replace("\r", "")
FULL = [line for n in range(4) for line in (f"Sum {n}?", f"yes {n}", "no a", "no b", "no c")]


def read(text):
    return read_questions(read_text(text if isinstance(text, bytes) else text.encode()))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("ending", ["", "\x1a"])
def test_encodings_and_line_ends(encoding, line_end, ending):
    data = (CLEAN.replace("\n", line_end) + ending).encode(encoding)
    assert read(data) == (QUESTIONS, [])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.rstrip(),
        CLEAN + "\n\n\n",
        "".join(f"\t  {line} \xa0\n" for line in CLEAN.splitlines()),
        CLEAN.replace("mammals", "\x1b[32mmam\amals\x1b[0m"),
    ],
)
def test_untidy_files(text):
    assert read(text).questions == QUESTIONS


@pytest.mark.parametrize("ending", ["", "\n", "\n\n"])
def test_no_lost_or_extra_line_shifts_a_later_question_in_silence(ending):
    for at in range(len(FULL) - 5):
        for lines in (
            FULL[:at] + FULL[at + 1 :],
            *([*FULL[:at], x, *FULL[at:]] for x in ("", "x")),
        ):
            with pytest.raises(Unreadable, match=r"line \d+: .*Probably"):
                read("\n".join(lines) + ending)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("\n" + CLEAN, "line 1: a question should be here"),
        (CLEAN.replace("birds\n\n", "birds\n"), "line 10: .* after a blank line"),
        (CLEAN.replace("mammals", ""), 'line 7: the right answer to "Bats are"'),
        (CLEAN + "Last?\nyes\n", "line 16: the file ends"),
        ("\n".join([*FULL[:3], "x", *FULL[3:-1]]), 'line 7: "Sum 1\\?" .* one line too many'),
        ("Legs?\nA. 6\nB. 8\nC. 4\nANSWER: B\n", "line 5: this looks like Aiken"),
        ("Legs? {\n~6\n=8\n}\n\n", "line 1: this looks like Aiken or GIFT"),
        (CLEAN.encode("utf-16") + b"x", "line 16: a letter here is not utf-16"),
        (b"{\\rtf1 a\nb\nc\nd\ne\n", "not a plain text file"),
        (b"MCRA\x01\0\0\0\x02and so on", "not a plain text file"),
    ],
)
def test_what_is_refused_names_the_line_and_the_cause(text, fault):
    with pytest.raises(Unreadable, match=fault):
        read(text)


def test_an_odd_count_with_no_sign_of_a_shift_is_read_with_a_warning():
    (doubt,) = read(CLEAN.rstrip()).doubts
    assert '"How many legs?", with the right answer "8"' in doubt


def test_answers_may_be_questions():
    text = "Spanish for how are you\n¿Cómo estás?\nHola\n\n\nWhich asks?\nIs it?\nIt is.\n\n\n"
    assert [question.right for question in read(text).questions] == ["¿Cómo estás?", "Is it?"]


line = st.text("ab ?.:{=", min_size=1, max_size=5).map(str.strip).filter(bool)
questions = st.builds(Question, line, line, st.lists(line, max_size=3).map(tuple))


@settings(max_examples=40 * EFFORT)
@given(st.lists(questions, max_size=4))
def test_whatever_may_be_written_reads_back_with_the_same_right_answers(wanted):
    wanted = [question for question in wanted if not objection_to(question)]
    text = with_questions("", 0, wanted)
    drift = find_drift(split_lines(text), 5)
    assume(not (drift and drift.is_plain))  # The next test has these.
    found = read(text).questions
    assert [(*each[:2], set(each.wrong)) for each in found] == [
        (*each[:2], set(each.wrong)) for each in wanted
    ]


def test_questions_that_would_look_shifted_are_not_saved_and_the_cure_works(data, clock):
    home = Home(data, "hallow", clock)
    capitals = [("Ohio", "Columbus"), ("Utah", "Salt Lake City"), ("Iowa", "Des Moines")]
    bare = [Question(f"Capital of {state}", city, ("Washington D.C.",)) for state, city in capitals]
    with pytest.raises(SetupError, match="End each question with"):
        Library(SCENE, home).save("STATES.DAT", bare)
    assert not (data / "STATES.DAT").exists()
    asked = [question._replace(text=f"{question.text}?") for question in bare]
    Library(SCENE, home).save("STATES.DAT", asked)
    assert sets.load(home, data / "STATES.DAT").questions == asked


@pytest.mark.parametrize(("name", "least"), [("HALLOW.DAT", 60), ("HALLOW-E.DAT", 40)])
def test_the_built_in_sets(data, clock, name, least):
    _, found, doubts, _ = sets.load(Home(data, "hallow", clock), SCENE.assets / name)
    assert len(found) >= least
    assert [*doubts, *advice_on(found, 10)] == []
    # Always picking the longest choice, or the shortest, should do about as well as guessing.
    for extreme in (max, min):
        wins = 0
        for question in found:
            lengths = [len(answer) for answer in question.answers]
            wins += (lengths[0] == extreme(lengths)) / lengths.count(extreme(lengths))
        assert 0.17 < wins / len(found) < 0.35

"""Which column is which, and how the answers are written."""

import json
from random import Random

import pytest

from quiz.commands.importers.sheets import ColumnsUnknown
from quiz.rules.quiz import Question
from quiz.store.textfile import Unreadable
from tests.quiz.files import (
    CAFE,
    HEADER,
    LEGS,
    ROWS,
    SHEETS,
    as_csv,
    as_ods,
    as_workbook,
    found,
    imported,
    outcomes,
    rights,
)
from tests.support.shared import EFFORT, shared_data

TEMPLATES = {"kahoot": 1, "blooket": 1, "quizizz": 0}  # and the row of each one's header
FINE = "Fine?,x,y,z,B"


@pytest.mark.parametrize("layout", SHEETS)
def test_every_layout_in_every_form(layout):
    rows = SHEETS[layout]
    assert found(as_workbook(rows), ".xlsx") == [CAFE, LEGS]
    assert found(as_ods(rows), ".ods") == [CAFE, LEGS]
    for form in [(",", "utf-8-sig"), (";", "utf-8"), ("\t", "utf-16"), ("|", "utf-8")]:
        assert found(as_csv(rows, *form), ".CSV") == [CAFE, LEGS]
    assert found(b"sep=;\n" + as_csv(rows, ";")) == [CAFE, LEGS]


def test_every_public_sample():
    folder = shared_data("questions")
    for sample in json.loads((folder / "index.json").read_text(encoding="utf-8")):
        path = folder / sample["file"]
        wanted = [(*each.values(),) for each in sample["questions"]]
        got = outcomes(path.read_bytes(), path.suffix)
        if path.name == "bare-number.csv":
            assert 'choice B or "2 legs"' in got[1]
            del wanted[1]
        questions = [each for each in got if isinstance(each, Question)]
        assert [(text, right, list(wrong)) for text, right, wrong in questions] == wanted, path.name


def sums_within_ten(seed):
    """Each as its wording, its choices and the place of the right one."""
    chance = Random(seed)
    for _ in range(chance.randint(1, 12)):
        choices = chance.sample(range(11), 4)
        right = chance.randrange(4)
        part = chance.randint(0, choices[right])
        yield f"{part} + {choices[right] - part}?", choices, right


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_says_that_its_answers_are_numbers_of_choices(template):
    for seed in range(20 * EFFORT):
        sums = list(sums_within_ten(seed))
        rows = [
            [text, "Multiple Choice", *choices, None, right + 1]
            if template == "quizizz"
            else [1, text, *choices, 20, right + 1]
            for text, choices, right in sums
        ]
        sheet = as_csv([SHEETS[template][TEMPLATES[template]], *rows])
        assert rights(sheet) == [str(choices[right]) for _, choices, right in sums]


@pytest.mark.parametrize("form", ["text", "letter", "number"])
def test_a_plain_sheet_of_sums_is_right_or_asked_about_and_seldom_asked(form):
    asked = 0
    sheets = 64 * EFFORT
    for seed in range(sheets):
        sums = list(sums_within_ten(seed))
        rows = [
            [text, *choices, {"text": choices[at], "letter": "ABCD"[at], "number": at + 1}[form]]
            for text, choices, at in sums
        ]
        wanted = [str(choices[right]) for _, choices, right in sums]
        try:
            assert rights(as_csv([HEADER, *rows])) == wanted
        except ColumnsUnknown:
            asked += 1
            assert rights(as_csv([HEADER, *rows]), columns=f"question,a,b,c,d,{form}") == wanted
    assert asked < sheets / 8


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Question,A,B,Answer\nCity?,paris,Paris,Paris", ["Paris"]),
        ("Question,A,B,C,Answer\nCat?,x,y,z,0\nDog?,x,y,z,2\nEel?,x,y,z,0", ["x", "z", "x"]),
        ("Question,A,B,C,Answer\nCat?,x,y,z,3\nDog?,x,y,z,3\nEel?,x,y,z,0", ["z", "z", None]),
        ("Question,A,B,Answer letter\nFirst letter?,B,A,A", ["B"]),
        ("Question,A,B,C,Answer\n1+1?,2,3,4,Option A\n4+4?,9,8,7,8", ["2", "8"]),
        (
            "Question,A,B,Answer\nLegs?,A) six,B) eight,B) eight\nEyes?,a) two,b) ten,A",
            ["eight", "two"],
        ),
        ("Question,A,B,Answer\nBats fly.,True,False,T\nEels fly.,,,false", ["True", "False"]),
        (
            "Question,A,B,C\nMammal?,Crow,*Bat,Newt\nBird?,Cat,Dog,Owl*\nFish?,a,b,c",
            ["Bat", "Owl", None],
        ),
        ("Mammal?,Crow,Bat (correct),Newt,Moth", ["Bat"]),
        ("Mammal?\ta)Crow(falsch)\tb)Bat(wahr)\tc)Newt(falsch)", ["Bat"]),
        ("1+1?,2,3,4,10\n2+1?,3,2,5,10\n9+1?,10,9,8,11\nSix?,2*3,2*4,*,5", ["2", "3", "10", "2*3"]),
        ("1,5 + 1?;2,5;3,5;4,5\n1,5 + 2?;3,5;2,5;4,5", ["2,5", "3,5"]),
        ('Question,A,B,Answer\n"Hi" is what?,a word,a dog,A', ["a word"]),
        (
            "Question,Answer\nBats fly.,TRUE\nEels fly.,f\nOwls fly.,T\nCats fly.,maybe",
            ["True", "False", "True", None],
        ),
        ("Les chats volent.;Faux\nLes hiboux volent.;Vrai", ["Faux", "Vrai"]),
        ("Question,Answer\nLegs? A) six B) eight,B", ["eight"]),
        ("Simplify √8,2√2,√2,4,8\nSimplify √12,2√3,√3,6,4", ["2√2", "2√3"]),
        ("Slope of sin x?,cos x,-sin(x),tan x,10", ["cos x"]),
        ("Pet?,Oak,Cat ✔\ufe0f,Elm\nBird?,✔\ufe0f Owl,Dog,Cat", ["Cat", "Owl"]),
        ("City?,Paris,paris,PARIS\nDay?,Monday,monday,MONDAY", ["Paris", "Monday"]),
        ("Question,A,B,Answer\n1+1?,2,3,A\n2+2?,5,4,B", ["2", "4"]),
        ("Pet?,Oak,Cat - correct,Elm", ["Cat"]),
        ("Pet?,Oak,**Cat**,Elm", ["Cat"]),
        ("Question,True,False\nBats fly.,x,\nEels fly.,,x\nOwls fly.,x,x", ["True", "False", None]),
        ('Question,Choices,Answer\nWhich?,"(2, 0), (1, 3), (4, 5)",B', ["(1, 3)"]),
        ("Question,A,B,C,Answer\nNarnia?,A. Christie,B. Potter,C. S. Lewis,C", ["C. S. Lewis"]),
        ("Frage;A;B;Antwort\nWann?;1. Mai;2. Juni;A\nWo?;1. Fall;2. Fall;B", ["1. Mai", "2. Fall"]),
        ("Q,A,B,Answer\nPet?,x,y,B\nBird?,x,y,A\n__ cat,the,a,a", ["y", "x", None]),
        (
            "Вопрос;А;Б;В;Ответ\nКто?;я;ты;он;В\nГде?;тут;там;нет;А\nЧто?;то;сё;всё;B",
            ["он", "тут", None],
        ),
        ("Question,Type,A,B,Answer\nBees do?,Pollination,fly,swim,A", ["fly"]),
        (
            "the cat\tle chat, la chatte\nthe ass\tl'âne, l'ânesse",
            ["le chat, la chatte", "l'âne, l'ânesse"],
        ),
        ("la maison\thouse\nfrançais\tFrench\nle chat\tcat", ["house", "French", "cat"]),
        ("French,English\nchien,dog\nchat,cat", ["dog", "cat"]),
    ],
)
def test_ordinary_sheets(text, wanted):
    assert rights(text) == wanted


@pytest.mark.parametrize(
    "cell",
    ["x | y, z | w", "x; y, z; w", "x\ny, z\nw", "A) x B) y, z C) w", "['x', 'y, z', 'w']"],
)
def test_choices_in_one_cell(cell):
    wanted = [Question("Which?", "y, z", ("x", "w"))]
    for answer in ("B", "y, z"):
        assert (
            found(as_csv([["Question", "Options", "Answer"], ["Which?", cell, answer]])) == wanted
        )


def test_wrong_answers_in_one_cell_only_if_its_title_says_so():
    assert found('Question,Correct,Incorrect answers\nPet?,cat,"oak, elm"')[0].wrong == (
        "oak",
        "elm",
    )
    assert found('Question,Correct,Wrong\nPet?,cat,"oak, elm"')[0].wrong == ("oak, elm",)


def test_a_word_list_never_offers_another_of_a_words_own_meanings_as_wrong():
    text = "Term\tDefinition\nbank\tshore\nbank\tmoney shop\ncoast\tShore\npet\tcat\ntree\toak"
    assert [question.wrong for question in found(text)[:3]] == [
        ("cat", "oak"),
        ("cat", "oak"),
        ("money shop", "cat", "oak"),
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Question,A,B,C,Answer\n1+1?,2,3,4,2", '"2" could be the text of a choice, or .* "3"'),
        ("Question,A,B,C,Answer\n1+1?,2.0,3.0,4.0,2", "could be the text"),
        ("Question,A,B,Answer\nFirst letter?,B,A,A", "could be the text"),
        ("Question,A,B,Answer\nCat?,x,y,1\nDog?,x,y,0", "from 1, or from 0"),
        ("Question,A,B,Answer\nCat?,True,False,1\nDog?,True,False,0\nEel?,True,False,0", "from 0"),
        ("Question,A,B,C,Answer index\nCat?,x,y,z,1\nDog?,x,y,z,2", "from 1, or from 0"),
        ("Question,Option 0,Option 1,Option 2,Answer\nCat?,x,y,z,1", "not headed"),
        ("Question,Answer,A,B\n1+1?,2,5,7\n4+4?,8,6,9", "beside wrong ones"),
        ("Question,Answer,A,B,C\nBat's first?,B,D,P,T\nPet?,Cat,Oak,Elm,Ash", "not among"),
        ("Question,A,B,C,D\nLegs?,6,8,4,2", "no column says which answer is right"),
        ("Question,A,B,Answer,Correct\nLegs?,6,8,A,B", "two columns"),
        ("Question,Answer,Option 2,Option 3\nLegs?,2,6,8", "not headed"),
        ("Question,Answer,Foil,Spare\nLegs?,8,6,4\nEyes?,2,3,5", "no column is known"),
        ("Question,Answer\nLegs?,B\nEyes?,A", "seem to be codes"),
        ("Question,Answer\nBats fly.,1\nEels fly.,0", "seem to be codes"),
        ("Question,Correct,Option 1,Option 2,Option 3\n1+1,2,5,3,4\n2+1,3,5,6,7", "beside wrong"),
        ("1.\tPet?\na.\tOak\nb.\tCat", "lettered list"),
        # Headers in words that are not known
        ("Swali,A,B,C,D\nMiguu?,sita,nane,kumi,mbili", "line 1 looks like a header"),
        ("Lasku,Väärä 1,Väärä 2,Hyvä\n6 x 7,36,48,42", "looks like a header"),
        ("Sana,Väärä,Väärä,Hyvä\nKoira,Cat,Eel,Dog", "looks like a header"),
        ("Tehtävä,Eka,Toka,Kolmas,Hyvä\n6 x 7,36,48,49,42", "looks like a header"),
        ("Kérdezz,Egy,Kettő,Három,Jó\nHány lába van?,hat,öt,tíz,nyolc", "looks like a header"),
        ("Sana,Käännös\nkoira,dog\nkissa,cat", "looks like a header"),
        ("word,opposite\nhot,cold\nup,down", "looks like a header"),
        ("Write the question here,Trap,Lure,Goal\n1 + 20?,20,22,21", "looks like a header"),
        ("Which one is it?,Wrong,Also wrong,Right\nPet?,Oak,Elm,Cat", "looks like a header"),
        ("Câu hỏi trắc nghiệm,Sai,Nhầm,Đúng\n" + "10 + 20 = ?,31,32,30\n" * 6, "looks like a"),
        # No header, and the right answer is not first
        ("Legs?,six,eight,ten,two,B", "more columns"),
        ("Legs?,six,eight,ten,B\nEyes?,one,two,ten,2", "one column seems to say"),
        ("Legs?,six,eight,ten,0\nEyes?,one,two,ten,1", "one column seems to say"),
        ("Legs?,six,eight,ten,eight", "one column seems to say"),
        ("Legs?,B,six,eight,ten", "one column seems to say"),
        ("Legs?,six|eight|ten,eight", "one column seems to say"),
        ("Pet?,Oak,Cat,Elm,Cat\nBird?,Cat,Dog,Owl,Owl\nFish?,Ant,Cod,Pig,Codd", "one column"),
        ("".join(f"{n} + 4?,9,{n + 4},0,2\n" for n in range(-3, 4)), "one column"),
        ("Pet?,Oak,Cat,B,20", "one column"),
        ("Pet?,Oak,Cat,Cat,20", "one column"),
        ("Кто?,Лондон,Рим,Париж,В", "one column"),
        ("Pet?,Oak,Elm,Cat,Answer: Cat", "one column"),
        ("Pet?,Oak,no,Cat,yes", "one column"),
        ("Pet?,Oak,,Cat,x\nBird?,Owl,x,Dog,", "one column"),
        ("3+4,7,8,9,1\n5+5,9,10,11,2\n2+2,4,5,6,1", "one column"),
        ("Pet?,Oak,[Cat],Elm\nBird?,[Owl],Dog,Cat\nFish?,Ant,Pig,[Cod]", "seems marked"),
        ("1,Legs?,eight,six,ten", "first column"),
        ("Nature,Legs?,eight,six,ten", "first column"),
        ("France,Paris,euro\nJapan,Tokyo,yen", "first column"),
        ("Pet?,Cat,Oak,Elm\nBird?,Owl,Dog,Cat\nFish?,Ant,*Cod,Pig", r'"\*Cod", seems marked'),
        ("Pet?,Oak,+Cat,Elm\nBird?,+Owl,Dog,Cat\nFish?,Ant,Pig,+Cod", "seems marked"),
        ("Pet?,oak,CAT,elm\nBird?,OWL,dog,cat\nFish?,ant,pig,COD", "seems marked"),
        ("Pet?,oak_ei,cat_on,elm_ei\nBird?,owl_on,dog_ei,cat_ei\nFish?,a_ei,b_ei,c_on", "marked"),
        ("Pet?,A) Oak,B) Cat,C) Elm", "nothing says"),
        ("Bats fly.,True,False\nEels fly.,True,False\nOwls fly.,True,False", "nothing says"),
    ],
)
def test_what_is_in_doubt_is_asked_about(text, why):
    with pytest.raises(ColumnsUnknown, match=why):
        outcomes(text)


@pytest.mark.parametrize(
    ("text", "columns", "wanted"),
    [
        ("Lasku,Väärä 1,Väärä 2,Hyvä\n6 x 7,36,48,42", "question,wrong,wrong,right", [None, "42"]),
        ("1,Legs?,six,eight,B,easy", "skip,Question,A,B,Answer", ["eight"]),
        (
            "Question,A,B,Answer\nCat?,x,y,1\nDog?,x,y,0",
            "question,choice,choice,number0",
            ["y", "x"],
        ),
        ("Question,Answer\nBats fly.,1\nEels fly.,0", "question,truth", ["True", "False"]),
        (
            "Pet?,Oak,+Cat,Elm\nBird?,+Owl,Dog,Cat\nFish?,Ant,Pig,+Cod",
            "q,a,b,c",
            ["Cat", "Owl", "Cod"],
        ),
        ("Question,A,B,Answer,Image\nCat?,x,y,A,cat.png", "question,a,b,letter,skip", ["x"]),
    ],
)
def test_the_teachers_word_settles_it(text, columns, wanted):
    assert rights(text, columns=columns) == wanted


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("7,Legs?,six,eight,ten,B,easy", "skip,question,choice,choice,choice,right"),
        ("Question,A,B,Answer\nLegs?,six,ten,eight", "question,wrong,wrong,right"),
        ("Nature,Legs?,six,eight,ten,E", None),
    ],
)
def test_columns_are_offered_only_where_the_rows_bear_them_out(text, columns):
    with pytest.raises(ColumnsUnknown) as doubt:
        outcomes(text)
    assert (doubt.value.guess and doubt.value.guess.as_columns()) == columns


def test_the_first_row_can_be_given():
    text = "polskie,angielskie\nkot,cat\npies,dog"
    assert rights(text, first_row=2) == ["cat", "dog"]
    assert rights("Swali,A,B\nSita?,6,7", columns="q,right,wrong", first_row=1) == ["A", "6"]


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ("question,rihgt", "'rihgt' is not understood"),
        ("right,wrong", "one column must hold the question"),
        ("question,wrong,wrong", "no column says which"),
        ("question,wrong,wrong,right", "more columns than its 3"),
    ],
)
def test_columns_that_cannot_be_meant(columns, why):
    with pytest.raises(Unreadable, match=why):
        outcomes("Legs?,8,6", columns=columns)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ('Even?,two,three,four,"A,C"', "more than one right"),
        ("Legs?,six,eight,ten,", "no right answer"),
        ("Legs?,six,eight,,C", "is not a choice's letter"),
        ("Legs?,six,eight,ten,eight", "is not a choice's letter"),
        ("Legs?,six,six,ten,A", "also one of its wrong ones"),
        (",six,eight,ten,A", "no question"),
        ("Legs?,,,,eight", "no wrong answer"),
        ("Bats, then?,x,y,A,B", "too many cells"),
        ('"Bats?,x,y,z,A', "quotation marks"),
    ],
)
def test_a_row_that_does_not_fit_is_listed_by_its_line_and_sinks_no_other(row, why):
    before, misfit, after = imported(f"Question,A,B,C,Answer\n{FINE}\n\n{row}\n{FINE}").entries
    assert (before.question.right, after.question.right) == ("y", "y")
    assert (misfit.place, after.place) == ("line 4", "line 5")
    assert why in misfit.why


def test_with_no_header_a_comma_in_a_question_does_not_make_its_end_the_answer():
    assert rights("Legs?,8,6,4\nBats, then?,x,y,z\nEyes?,20,30,40") == ["8", None, "20"]


def test_other_kinds_of_question_are_skipped():
    assert "neither" in outcomes("Question,Type,A,B,Answer\nLegs?,Fill-in-the-Blank,8,eight,A")[0]


def test_rows_under_a_second_header_are_not_read_by_the_first():
    first = "Question,Right,Wrong 1,Wrong 2\nLegs?,8,6,4\n"
    assert rights(f"{first}Question,Wrong 1,Wrong 2,Right\nEyes?,1,3,2\n{first}") == [
        "8",
        None,
        "8",
    ]


def test_the_report_says_how_a_sheet_was_read():
    assert "by position" in imported("Legs?,8,6,4").notes[0]
    assert "a choice's letter" in imported(as_csv([HEADER, *ROWS])).notes[1]


def test_the_report_names_a_column_that_a_question_may_depend_on():
    notes = imported("Question,Sentence,A,B,Answer\nVerb?,Dogs bark,dogs,bark,B").notes
    assert notes[-1].endswith("left out: Sentence.")


def test_html_is_undone_unless_it_is_the_subject():
    text = "Q,Right,Wrong\nIs x<sup>2</sup> R&D?,a &amp; b,c\nWhich is an ampersand?,&amp;,&lt;"
    assert found(text) == [
        Question("Is x² R&D?", "a & b", ("c",)),
        Question("Which is an ampersand?", "&amp;", ("&lt;",)),
    ]


def test_every_sheet_with_a_header_is_read():
    book = as_workbook([["Read me first"]], [HEADER, ROWS[0]], [HEADER[:5]] * 2, [HEADER, ROWS[1]])
    assert rights(book) == [None, CAFE.right, LEGS.right]


def test_what_the_teacher_says_of_one_sheet_is_not_applied_to_an_unlike_one():
    first = [["Lasku", "Hyvä", "Väärä"], ["6 x 7", 42, 36], ["6 x 8", 48, 36]]
    other = [["Lasku", "Väärä", "Hyvä"], ["6 x 6", 35, 36]]
    questions = found(as_workbook(first, other, first[:2]), columns="question,right,wrong")
    assert [question.right for question in questions] == ["42", "48", "42"]


@pytest.mark.parametrize(("write", "suffix"), [(as_ods, ".ods"), (as_workbook, ".xlsx")])
def test_a_workbook_past_the_limit_is_not_called_damaged(monkeypatch, write, suffix):
    monkeypatch.setattr("quiz.commands.importers.sheets.table._MOST_ROWS", 1)
    with pytest.raises(Unreadable, match=r"^a sheet may have at most"):
        imported(write([HEADER, *ROWS]), suffix)

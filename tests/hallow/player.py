"""A scripted player who knows the street and the answers, and reads the choices off the screen."""

import re
from random import Random

from common.testing import HANG_UP, After, dial
from hallow.cli import DOOR
from hallow.rules import nightfall
from hallow.scene import SCENE
from quiz.store.fivelines import read_questions
from quiz.store.textfile import read_text

SEED = 1
THINK = 2.0  # seconds; longer than the habit of Enter lasts
HOUSES = nightfall(Random(SEED), 10).houses
PUMPKINS = [house.letter for house in HOUSES if house.has_pumpkin]
LIT = [house.letter for house in HOUSES if house.monster and not house.has_pumpkin]
DARK = [house.letter for house in HOUSES if not house.monster]
START = [" ", "p"]


def visit(data, steps, **options):
    """The clock's ticking is never quiet, so each step is taken by the time."""
    steps = [step if isinstance(step, After) else After(THINK, step) for step in [*steps, HANG_UP]]
    return dial(DOOR, data, steps, **{"chance": Random(SEED)} | options)


def write_sums(data, count=12, name="HALLOW.DAT"):
    text = "".join(f"Sum {n}?\nyes {n}\nno a\nno b\nno c\n" for n in range(count))
    (data / name).write_text(text, encoding="ascii")


def pick(answer):
    """A step: the number beside the last choice on the screen that begins with `answer`."""
    return lambda link: re.findall(rf"([1-4])  {re.escape(answer)}", link.terminal.text)[-1]


RIGHT, WRONG = pick("yes"), pick("no a")


def built_in_right(link):
    shown = " ".join(re.sub(r"[^ -~]", " ", link.terminal.text).split())
    questions = read_questions(read_text((SCENE.assets / SCENE.regular_set).read_bytes())).questions
    asked = max(questions, key=lambda question: shown.rfind(question.text[:30]))
    return pick(asked.right)(link)


def answering(letters, *picks):
    return [step for letter in letters for step in (letter, *picks, " ")]


def words(screen):
    return " ".join(screen.split())

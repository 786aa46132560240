"""A round of each game, played by a caller who goes by its words and by nothing else."""

import re
from itertools import count
from random import Random

from common.testing import HANG_UP, After, dial
from hallow.scene import SCENE
from quiz.store.fivelines import read_questions
from quiz.store.textfile import read_text
from tests.hallow.player import write_sums
from tests.proof.every_door import LESSON
from tests.wordsearch.player import wordsearch

GLANCE = 0.25  # seconds between looks at the screen
PATIENCE = 400  # looks
TIME_TO_READ = 5  # looks
SHORT_GAME = 3  # questions


class Player:
    """Subclasses have other keyboards. Each method is a generator of what to send."""

    enter = "\r"

    def __init__(self):
        self.link = None
        self.is_done = False
        self._read_to = 0

    def call(self, guide, data, *, before=None, **options):
        def moves():
            if before:
                yield from before(self)
            yield from (staged if guide.scene else ROUNDS[guide.label])(self)
            self.is_done = True

        def step(link):
            self.link = link
            keys = next(script, None)
            link.then(After(2, HANG_UP) if keys is None else After(GLANCE, step))
            return keys

        script = moves()
        options = {"chance": Random(1), "arguments": guide.arguments} | options
        if guide.name in ("holidays", "booksearch") or guide is LESSON:
            write_sums(data, name="SUMS.DAT")
            for name in ("HOLIDAYS.CFG", "BOOKSEARCH.CFG"):
                (data / name).write_text(f"questions = {SHORT_GAME}")
        if guide.name in ("holidays", "booksearch"):
            options["arguments"] = [*options["arguments"], "/Q", "SUMS"]
        link = dial(guide.door, data, [After(GLANCE, step)], **options)
        assert self.is_done, link.terminal
        return link

    @property
    def words(self):
        """Of the screen, or in plain text all that has been printed since the last key."""
        terminal = self.link.terminal
        new = terminal.received[self._read_to :]
        is_ansi = b"\x1b" in new or (not new and b"\x1b" in terminal.received)
        text = terminal.text if is_ansi else new.decode("cp437")
        return " ".join(text.replace("[More]", "").split())

    def see(self, pattern, *, at_once=False):
        for _ in range(PATIENCE):
            if self.link.terminal.text.endswith("[More]"):
                yield self.enter
            elif re.search(pattern, self.words):
                break
            else:
                yield ""
        for _ in range(0 if at_once else TIME_TO_READ):
            yield self.enter if self.link.terminal.text.endswith("[More]") else ""
        found = re.search(pattern, self.words)
        assert found, f"no {pattern!r} in{self.link.terminal}"
        return found

    def press(self, key):
        yield from self.send(key)

    def type(self, line):
        yield from self.send(line + self.enter)

    def send(self, keys):
        self._read_to = len(self.link.terminal.received)
        yield keys

    def answer(self, pattern, key):
        yield from self.see(pattern)
        yield from self.press(key)


def tick(player):
    yield from player.answer("Press any key", " ")
    yield from player.answer("nstructions", "p")
    for square in "123456789":
        if (yield from player.see("Pick a square|Press any key|Play again"))[0] != "Pick a square":
            break
        yield from player.press(square)
    while (yield from player.see("Press any key|Play again"))[0] != "Play again":
        yield from player.press(" ")
    yield from player.press("n")
    yield from player.see("Dragon dodger")


def mcrace(player):
    yield from player.answer("Press any key", " ")
    yield from player.answer("Welcome", " ")
    yield from player.answer("it Row", "r")
    yield from player.answer("to stage", " ")
    yield from player.see(" GO!", at_once=True)
    yield from player.press(" ")
    yield from player.see("14 races left")
    assert not re.search("RED LIGHT|LATE", player.words)
    assert re.search("You win|You lose", player.words)


def hallow(player):
    """In plain text the words say where the pumpkins are, and so every knock wins a treat."""
    questions = read_questions(read_text((SCENE.assets / SCENE.regular_set).read_bytes())).questions
    yield from player.answer("Press any key", " ")
    yield from player.answer("nstructions", "p")
    yield from player.see("Knock")
    told = re.search(r"Pumpkins: ([A-O, ]+)", player.words)
    for house in told[1].split(", ") if told else "ACEGHIJKNO":
        yield from player.answer("Knock", house.lower())
        yield from player.see("Answer")
        shown = " ".join(re.sub(r"[^ -~]", " ", player.words).split())
        asked = max(questions, key=lambda question: shown.rfind(question.text[:30]))
        yield from player.press(re.findall(rf"([1-4]) {re.escape(asked.right[:20])}", shown)[-1])
        yield from player.answer("any key", " ")
    yield from player.see("10 treats")


def empire(player):
    yield from player.answer("Press any key", " ")
    yield from player.answer("ank Players", "p")
    yield from player.answer("will you play", "f")
    yield from player.answer("Computers:", "e")
    yield from player.answer("3 units without orders", "e")
    for order, saved in (("mar-spa", "Spain"), ("par-gas", "Gascony"), ("bre h", "Brest")):
        yield from player.see("Number or order")
        yield from player.type(order)
        yield from player.see(f"Saved: [\\w ]*{saved}")
    yield from player.type("")
    yield from player.answer("nter moves", "d")
    if (yield from player.see(r"\[Y\]es|News of"))[0] != "News of":
        yield from player.press("y")
    while not re.search("Marseilles moves to Spain", (yield from player.see(".+"))[0]):
        yield from player.answer("More", " ")


def staged(player):
    """Any scene of the quiz. At each pick it tries another of the keys that are offered."""
    yield from player.answer("Press any key", " ")
    yield from player.answer("nstructions", "p")
    for turn in count():
        assert turn < PATIENCE, player.link.terminal
        waiting = (yield from player.see(r"You answered|\] Answer|\] Stop"))[0]
        if waiting == "You answered":
            break
        if waiting == "] Answer":
            yield from player.press(re.findall("([1-4]) yes", player.words)[-1])
        elif "] Go on" in player.words:
            yield from player.press(" ")
        else:
            first, last = map(ord, re.findall(r"\[(\w)-(\w)\]", player.words)[0])
            key = chr(first + turn % (last - first + 1))
            yield from player.press(key.lower().replace("q", "a"))
    yield from player.see(f"You answered {SHORT_GAME} questions correctly")


def holidays(player):
    yield from player.answer("Any day", "8")
    yield from staged(player)


def doors(player):
    """The wall, the paper, and a game."""
    yield from player.answer("Empire 1901", "w")
    yield from player.answer("rite a note", "w")
    yield from player.see("Your note")
    yield from player.type("hello")
    yield from player.answer("Pin it up", "y")
    yield from player.see("Your note is up")
    assert re.search("hello|HELLO", player.words)
    yield from player.press("q")
    yield from player.answer("Empire 1901", "n")
    yield from player.answer("(?i)all quiet", "q")
    yield from player.answer("Empire 1901", "1")
    yield from tick(player)


def lesson(player):
    yield from player.answer("Which game", "1")
    yield from staged(player)


ROUNDS = {
    "tick": tick,
    "mcrace": mcrace,
    "hallow": hallow,
    "empire": empire,
    "holidays": holidays,
    "booksearch": staged,
    "wordsearch": wordsearch,
    "doors": doors,
    "lesson": lesson,
}

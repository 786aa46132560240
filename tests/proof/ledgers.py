"""For each game, and each other thing that is saved: a turn, and a way to count those saved."""

import zlib
from datetime import date
from functools import partial
from ipaddress import ip_network
from random import Random

import pytest

from booksearch.scene import SCENE as LIBRARY
from common import Story, player_key
from common.data.paper import store as paper_store
from common.data.players.roster import ROSTER
from common.door.admission import enrol
from common.dropfile import Caller
from common.testing import home_for
from doors.boards import store as boards
from doors.host import accounts, bans
from doors.host.private import keep_private
from doors.menu import store as wall_store
from doors.menu.wall import Line
from doors.paper import PAPER_DOOR
from empire.rules.game import Skill
from empire.store import games, letters
from empire.store.database import DATABASE
from empire.store.transaction import in_transaction
from hallow.scene import SCENE as STREET
from holidays.loading import scene_of
from holidays.series import OUR_OWN
from mcrace.commands import upkeep as mcrace_commands
from mcrace.rules.meet import Ticket
from mcrace.store.garage import Garage
from mcrace.store.season import tournament_in
from quiz.commands import upkeep
from quiz.rules.quiz import Question
from quiz.rules.results import Answer, SetQuestion
from quiz.rules.scores import Score
from quiz.store import results, scores
from quiz.store.library import Library
from tests.mcrace.support import WIN, entry_for
from tests.proof.every_door import GAME_GUIDES, GUIDE
from tick import store as tick_store
from tick.commands import upkeep as tick_commands
from wordsearch import store as word_store
from wordsearch.commands import upkeep as word_commands


def _home(name, folder, clock):
    return home_for(GUIDE[name].door, folder, clock)


def _unique():
    return f"{Random().getrandbits(64):x}"


def _is(name, row):
    return player_key(row.name) == player_key(name)


class TickLedger:
    def __init__(self, folder, clock):
        if not (folder / "TICK.CFG").exists():
            (folder / "TICK.CFG").write_text("plays_per_day = 0")
        self.home = _home("tick", folder, clock)

    def turn(self, name):
        tick_store.record_win(self.home, name, 1000)
        tick_store.charge_play(self.home, name)
        tick_commands.post_bulletins(self.home)

    def turns_of(self, name):
        tick_store.scores(self.home)
        return sum(row.plays for row in tick_store.USAGE.read(self.home) if _is(name, row))


class RaceLedger:
    def __init__(self, folder, clock):
        self.home = _home("mcrace", folder, clock)

    def turn(self, name):
        garage = Garage(self.home, name, Random(1))
        driver, _ = garage.check_in()
        with tournament_in(self.home) as tournament:
            season = tournament.season.number
        garage.finish(Ticket(entry_for(driver), season), WIN)
        mcrace_commands.post_bulletins(self.home)

    def turns_of(self, name):
        with tournament_in(self.home) as tournament:
            return sum(driver.wins for driver in tournament.drivers if _is(name, driver))


class QuizLedger:
    def __init__(self, door_name, scenes, folder, clock):
        self.home = _home(door_name, folder, clock)
        self._scenes = scenes

    def turn(self, name):
        """In the next scene, and in a set of its own, since each set keeps only ten."""
        scene = self._scenes[self.turns_of(name) % len(self._scenes)]
        scores.record(scene, self.home, Score(_unique(), name, 10, 10, 60, self.home.today()))
        upkeep.post_bulletins(scene, self.home)

    def turns_of(self, name):
        files = [scene.scoreboard.file for scene in self._scenes]
        return sum(_is(name, score) for file in files for score in file.read(self.home))


@in_transaction
def _redate_letters(transaction):
    transaction.run("UPDATE letters SET day = '2000-01-01'")


class EmpireLedger:
    def __init__(self, folder, clock):
        self.home = _home("empire", folder, clock)

    def turn(self, name):
        game = games.practice_of(self.home, name)
        game = game or games.begin_practice(self.home, name, "ITALY", Skill.EASY)
        _redate_letters(self.home)  # Only fifty are allowed in a day.
        letters.send(self.home, game.id, name, "", "x" * 500)
        DATABASE.keep_good_copy(self.home)

    def turns_of(self, name):
        game = games.practice_of(self.home, name)
        return len(letters.readable(self.home, game.id, name)) if game else 0


class WordLedger:
    def __init__(self, folder, clock):
        self.home = _home("wordsearch", folder, clock)

    def turn(self, name):
        """On a day of its own, since a player has one go a day."""
        day = date.fromordinal(Random().randrange(1, self.home.today().toordinal()))
        word_store.finish(self.home, name, day, 60_000)
        word_commands.post_bulletins(self.home)

    def turns_of(self, name):
        return sum(_is(name, go) for go in word_store.goes(self.home))


class NewSolversLedger(WordLedger):
    """For beside the nightly job, which keeps only each player's best: a new player each turn."""

    def turn(self, name):
        super().turn(f"{name} {_unique()}")

    def turns_of(self, name):
        return sum(go.name.split()[0] == name for go in word_store.goes(self.home))


class WallLedger:
    """Only the latest lines are kept, so each bears its turn's number in place of its time."""

    def __init__(self, folder, clock):
        self.home = _home("doors", folder, clock)

    def turn(self, name):
        wall_store.sign_guest_book(self.home, name)
        with self.home.locked():
            number = self.turns_of(name) + 1
            assert wall_store.post(self.home, Line(name, number, date.fromordinal(number), "Hello"))

    def turns_of(self, name):
        wall = wall_store.read_wall(self.home, name)
        turns = max((line.at for line in wall.lines if _is(name, line)), default=0)
        assert not turns or any(_is(name, guest) for guest in wall.guests)
        return turns


class PaperLedger:
    """Only the latest stories are kept, so each tells its turn's number."""

    def __init__(self, folder, clock):
        self.home = home_for(PAPER_DOOR, folder, clock)

    def turn(self, name):
        with self.home.locked():
            story = Story("{who} wins", str(self.turns_of(name) + 1), {"who": name})
            paper_store.add(self.home, "proof", "Proof", [story])
        paper_store.PAPER.keep_good_copy(self.home)

    def turns_of(self, name):
        stories = [each.story for each in paper_store.articles(self.home) if each.door == "proof"]
        theirs = [each for each in stories if player_key(each.names["who"]) == player_key(name)]
        return max((int(story.body) for story in theirs), default=0)


class ResultsLedger:
    def __init__(self, folder, clock):
        self.home = _home("hallow", folder, clock)

    def turn(self, name):
        question = SetQuestion("PETS", f"{_unique()} {'x' * 500}?", "Cat")
        results.keep(self.home, [Answer(self.home.now(), name, question, "Cat", True, False)])
        results.DATABASE.keep_good_copy(self.home)

    def turns_of(self, name):
        pupils = [player_key(answer.pupil) for answer in results.read(self.home)]
        return pupils.count(player_key(name))


class SetLedger:
    """A teacher adds questions."""

    def __init__(self, folder, clock):
        self._library = Library(STREET, _home("hallow", folder, clock))

    def turn(self, name):
        self._library.save("OURS.DAT", [Question(f"Who is {_unique()}?", name, ("Nobody",))])

    def turns_of(self, name):
        return sum(question.right == name for question in self._library.held_in("OURS.DAT"))


class RosterLedger:
    """A new player each turn."""

    def __init__(self, folder, clock):
        self.home = _home("tick", folder, clock)

    def turn(self, name):
        enrol(Caller(f"{name} {_unique()}"), GUIDE["tick"].door, self.home)

    def turns_of(self, name):
        return sum(player.name.startswith(f"{name} ") for player in ROSTER.everyone(self.home))


class AccountLedger:
    """A new account each turn. It has no true hash, or nearly every kill would come in scrypt."""

    def __init__(self, folder, clock):
        self.home = _home("doors", folder, clock)

    def turn(self, name):
        account = accounts.Account(f"{name} {_unique()}", bytes(32), bytes(32), 15, False, 3)
        with self.home.locked():
            with accounts.ACCOUNTS.change(self.home) as held:
                held.append(account)
            keep_private(accounts.ACCOUNTS, self.home)

    def turns_of(self, name):
        return sum(each.name.startswith(f"{name} ") for each in accounts.everyone(self.home))


class BoardLedger:
    """A new board each turn. Its tag is a name of two letters, and the turn's number."""

    def __init__(self, folder, clock):
        self.home = _home("doors", folder, clock)

    def turn(self, name):
        with self.home.locked():
            boards.add(self.home, f"{name.upper()}{self.turns_of(name)}", None, replace=False)

    def turns_of(self, name):
        return sum(board.tag.startswith(name.upper()) for board in boards.all_boards(self.home))


class BanLedger:
    """A new ban each turn, in a part of IPv6's range for examples that the name chooses."""

    def __init__(self, folder, clock):
        self.home = _home("doors", folder, clock)

    def turn(self, name):
        last_groups = (f"{Random().randrange(1, 1 << 16):x}" for _ in range(5))
        bans.ban(self.home, ip_network(self._prefix(name) + ":".join(last_groups)))

    def turns_of(self, name):
        bans.Bans(self.home, pytest.fail).refresh()
        return (self.home.read(bans.BANS_FILE, 1 << 20) or b"").decode().count(self._prefix(name))

    @staticmethod
    def _prefix(name):
        return f"2001:db8:{zlib.crc32(name.encode()) % 0xFFFF + 1:x}:"


_OF_GAMES = {
    "tick": TickLedger,
    "mcrace": RaceLedger,
    "hallow": partial(QuizLedger, "hallow", [STREET]),
    "empire": EmpireLedger,
    "holidays": partial(QuizLedger, "holidays", [scene_of(each) for each in OUR_OWN]),
    "booksearch": partial(QuizLedger, "booksearch", [LIBRARY]),
    "wordsearch": WordLedger,
}
GAME_LEDGERS = {guide.name: _OF_GAMES[guide.name] for guide in GAME_GUIDES}
OTHER_LEDGERS = {
    "wall": WallLedger,
    "paper": PaperLedger,
    "results": ResultsLedger,
    "set": SetLedger,
    "roster": RosterLedger,
    "accounts": AccountLedger,
    "boards": BoardLedger,
    "bans": BanLedger,
}
LEDGERS = GAME_LEDGERS | OTHER_LEDGERS

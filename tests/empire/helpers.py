"""A board with a fake clock, on which tests set up games and place calls."""

import shutil
from random import Random

from common.testing import dial, home_for
from empire.cli import DOOR
from empire.commands import upkeep
from empire.rules.europe import POWERS
from empire.rules.orders import read_order
from empire.rules.position import Position, read_season, read_unit
from empire.store import games, history, letters
from empire.store.database import DATABASE
from empire.store.transaction import in_transaction

# Ann draws Austria, Eve England, and so on.
NAMES = dict(zip(POWERS, ["Ann", "Eve", "Fay", "Gus", "Ivo", "Rex", "Tom"], strict=True))
CALLERS = (*NAMES.values(), "Una")


class InOrder(Random):
    """Deals the powers in the order in which people joined."""

    def sample(self, population, count):
        return list(population)[:count]


def position(season, units, centres):
    placed = [read_unit(power, text) for power in units for text in units[power].split(", ")]
    owners = {centre: power for power in centres for centre in centres[power].split()}
    return Position(read_season(season), {unit.place[:3]: unit for unit in placed}, owners)


reports_of = in_transaction(history.all_reports)


@in_transaction
def set_position(transaction, game_id, board):
    game = transaction.game(game_id)
    transaction.save(game, game._replace(position=board))


@in_transaction
def credit_everyone(transaction, points):
    for name in NAMES.values():
        transaction.run("INSERT INTO scores VALUES (?, ?, ?)", name.lower(), name, points)


class Club:
    def __init__(self, folder, clock, model=None):
        """`model` is a club whose usual game has started. Copying it is quicker than a start."""
        self.folder, self.clock = folder, clock
        self.configure(hard_computers="OFF")
        self._model = model
        self._as_new = self._state()

    def configure(self, **settings):
        text = "".join(f"{key} = {value}\n" for key, value in settings.items())
        (self.folder / "EMPIRE.CFG").write_text(text, encoding="ascii")
        self.home = home_for(DOOR, self.folder, self.clock)

    def call(self, name, steps, **options):
        """From the main menu on. `screens[1]` is that menu."""
        options = {"chance": InOrder(1)} | options
        return dial(DOOR, self.folder, [" ", *steps], clock=self.clock, name=name, **options)

    def night(self, count=1):
        """Past the next deadline, and through the nightly job."""
        for _ in range(count):
            self.clock.shift(days=2)
            lines = upkeep.maintain(self.home, InOrder(1))
            DATABASE.keep_good_copy(self.home)
        return lines

    def gather(self, powers=POWERS, terms=None):
        first, *others = (NAMES[power] for power in powers)
        self.id = games.begin(self.home, first).id
        if terms:
            games.choose_terms(self.home, self.id, first, terms)
        for name in others:
            games.join(self.home, self.id, name)

    def start(self, powers=POWERS, board=None, terms=None):
        if self._model and powers is POWERS and not terms and self._state() == self._as_new:
            shutil.copytree(self._model.folder, self.folder, dirs_exist_ok=True)
            self.clock.shift(days=2)
            self.home = home_for(DOOR, self.folder, self.clock)
            self.id = self._model.id
        else:
            self.gather(powers, terms)
            self.night()
        if board:
            set_position(self.home, self.id, board)

    def order(self, name, *texts):
        season = self.game.position.season
        return games.give_orders(self.home, self.id, name, season, [*map(read_order, texts)])

    def vote_to_end(self):
        for member in self.game.people:
            if not member.votes_to_end:
                games.vote(self.home, self.id, member.name, True)

    def readers_of(self, text, among=CALLERS):
        boxes = {name: letters.readable(self.home, self.id, name) for name in among}
        return [name for name in among if any(letter.text == text for letter in boxes[name])]

    def _state(self):
        return self.clock.now(), {path.name: path.read_bytes() for path in self.folder.glob("*.*")}

    @property
    def game(self):
        return games.find(self.home, self.id)

    @property
    def scores(self):
        return dict(games.rankings(self.home))


def squeezed(screen):
    return " ".join(screen.split())

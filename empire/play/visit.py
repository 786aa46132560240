"""One caller's visit: the main menu, and everything that happens before a game begins."""

from collections.abc import Callable

from common import Assets, Call, Home, show_paper
from empire.commands import summary
from empire.play import waiting
from empire.play.game_visit import GameVisit
from empire.rules import lobby, terms
from empire.rules.europe import POWERS
from empire.rules.game import Game, Stage
from empire.rules.position import Refused
from empire.screens import front, game_list, open_game, practice, rankings
from empire.screens.instructions import show_instructions
from empire.screens.options import OptionScreen
from empire.store import attendance, games
from empire.store.transaction import house_of


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._name = call.name

    def run(self) -> None:
        call = self._call
        home = self._home
        waiting.catch_up_on_arrival(call, home)
        actions: dict[str, Callable[[], str | None]] = {
            "I": lambda: show_instructions(call, self._assets),
            "R": lambda: rankings.show_rankings(call, games.rankings(home)),
            "L": self._list,
            "S": self._select,
            "B": self._begin,
            "P": self._practise,
            "N": lambda: show_paper(call, home, summary.greeting(home, self._name).notes),
            "*": lambda: None,  # The terminal has changed.
        }
        note = ""
        while (choice := front.main_menu(call, games.listed(home, self._name), note)) != "Q":
            try:
                note = actions[choice]() or ""
            except Refused as refusal:
                note = str(refusal)
        front.say_goodbye(call)

    def _list(self) -> str | None:
        wants_one = game_list.list_games(self._call, games.listed(self._home, self._name))
        return self._select() if wants_one else None

    def _select(self) -> str | None:
        number = game_list.ask_number(self._call, games.listed(self._home, self._name))
        if number is None:
            return None
        if game := games.numbered(self._home, number):
            waiting.catch_up(self._call, self._home, game.id)
            game = games.find(self._home, game.id)
        if not game:
            raise Refused(f"There is no game {number}. List Games shows them all.")
        if game.stage is Stage.OPEN:
            return self._wait_in(game)
        GameVisit(self._call, self._home, self._assets, game.id).run()
        return None

    def _begin(self) -> str | None:
        games.check_limit(self._home, self._name)
        listed = [desk.game for desk in games.listed(self._home, self._name)]
        others = [game for game in listed if game.stage is Stage.OPEN and not lobby.is_closed(game)]
        if others and not game_list.begin_anyway(self._call, others):
            return None
        game = games.begin(self._home, self._name)
        note = "You have begun a new game."
        if terms.can_choose(game, self._name, house_of(self._home)):
            note += " Press O to make it your own kind, or Enter."
        return self._wait_in(game, note)

    def _wait_in(self, game: Game, note: str = "") -> str | None:
        """An open game's screen, until the caller leaves it."""
        call = self._call
        home = self._home
        name = self._name
        while True:
            if not game.member(name):
                try:
                    lobby.check_can_join(game, name)
                    games.check_limit(home, name)
                except Refused as refusal:
                    open_game.show_barred(call, self._room(game), str(refusal))
                    return None
                if not open_game.offer_seat(call, self._room(game)):
                    return None
                game = games.join(home, game.id, name, game.terms)
                note = "You have joined."
            choice = open_game.waiting_room(call, self._room(game), note)
            if choice == "W":
                game = games.withdraw(home, game.id, name)
                if game.members:
                    return "You have withdrawn."
                return "You have withdrawn, and the game is deleted."
            if choice == "Q":
                return None
            if choice == "O":
                game = self._choose_options(game)
                note = "These are the game's options."
                continue
            game = games.ask_for_computers(home, game.id, name, choice == "C")
            note = "You have agreed to computers." if choice == "C" else "You will wait for people."

    def _room(self, game: Game) -> open_game.OpenGame:
        return open_game.OpenGame(
            game, house_of(self._home), attendance.of_members(self._home, game)
        )

    def _choose_options(self, game: Game) -> Game:
        screen = OptionScreen(self._call, game, house_of(self._home))
        while chosen := screen.ask(game):
            game = games.choose_terms(self._home, game.id, self._name, chosen)
        return game

    def _practise(self) -> None:
        call = self._call
        home = self._home
        game = games.practice_of(home, self._name)
        choice = practice.resume_practice(call, game) if game else "N"
        if choice == "N" and (sides := practice.choose_practice(call)):
            power, skill = sides
            game = games.begin_practice(
                home, self._name, power or call.chance.choice(POWERS), skill
            )
        elif choice != "C":
            return
        if game:
            GameVisit(call, home, self._assets, game.id).run()

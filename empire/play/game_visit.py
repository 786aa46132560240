"""A game in progress: its menu, and what each choice does."""

from collections.abc import Callable
from functools import partial

from common import Assets, Call, Home
from empire.play import looking_back, waiting
from empire.play.ordering import enter_orders
from empire.play.sandbox import SandboxVisit
from empire.play.voting import publish_result, vote
from empire.play.writing import visit_post
from empire.rules import legal, seasons
from empire.rules.computer import advise
from empire.rules.game import Desk, Game
from empire.rules.position import Refused
from empire.screens import game_menu, news
from empire.screens.advice import offer_advice
from empire.screens.instructions import show_instructions
from empire.screens.progress import Progress
from empire.screens.standings import show_standings
from empire.store import attendance, games, history
from empire.store.transaction import house_of, wall_clock


class GameVisit:
    """Each action is given the caller's desk, and may return a note for the menu to show."""

    def __init__(self, call: Call, home: Home, assets: Assets, game_id: int) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._id = game_id
        self._name = call.name
        self._house = house_of(home)

    def run(self) -> None:
        call = self._call
        home = self._home
        actions: dict[str, Callable[[Desk], str | None]] = {
            "M": lambda desk: looking_back.show_map(call, home, self._assets, desk),
            "E": lambda desk: enter_orders(call, home, self._assets, desk),
            "R": lambda desk: news.review_orders(call, desk),
            "A": self._advise,
            "D": self._declare_ready,
            "N": lambda desk: looking_back.show_news(call, home, self._assets, desk),
            "H": lambda desk: looking_back.show_history(call, home, self._assets, desk),
            "B": lambda desk: SandboxVisit(call, home, self._assets, desk).run(),
            "S": self._standings,
            "L": lambda desk: visit_post(call, home, self._id),
            "V": lambda desk: vote(call, home, desk),
            "X": self._resign,
            "T": self._take_over,
            "I": lambda desk: show_instructions(call, self._assets),
        }
        note = ""
        season = None
        while True:
            waiting.catch_up(call, home, self._id)
            desk = games.visit(home, self._id, self._name)
            reports = history.latest_reports(home, self._id)
            if season and season != desk.game.position.season:
                looking_back.show_news(call, home, self._assets, desk, since=season)
            season = desk.game.position.season
            headlines = news.headlines(reports, desk.power)
            choice = game_menu.choose(call, desk, self._house, wall_clock(home), headlines, note)
            if choice == "Q":
                return
            try:
                note = actions[choice](desk) or ""
            except Refused as refusal:
                note = str(refusal)

    def _advise(self, desk: Desk) -> str | None:
        game = desk.game
        power = desk.power
        progress = partial(Progress(self._call, "Your generals confer").show, game, power)
        advice = advise(game.position, power, self._call.chance, progress)
        if not advice.motives:
            return "You have nothing to order this season."
        if not offer_advice(self._call, desk, advice):
            return None
        every = legal.posts(game.position, power)
        season = game.position.season
        orders = list(advice.motives)
        games.give_orders(self._home, self._id, self._name, season, orders, cancel=every)
        return "The advice is saved as your orders."

    def _declare_ready(self, desk: Desk) -> None:
        ready = not desk.game.player(self._name).ready
        games.set_ready(self._home, self._id, self._name, desk.game.position.season, ready)

    def _standings(self, desk: Desk) -> None:
        records = attendance.of_members(self._home, desk.game)
        show_standings(self._call, desk.game, self._house, records)

    def _resign(self, desk: Desk) -> None:
        cost = seasons.cost_of_leaving(desk.game, desk.game.player(self._name))
        if game_menu.confirm_resignation(self._call, desk.power, cost):
            game = games.resign(self._home, self._id, self._name)
            self._log(game, "resigned")
            publish_result(self._home, game)

    def _take_over(self, desk: Desk) -> str | None:
        games.check_limit(self._home, self._name)
        power = game_menu.ask_vacancy(self._call, desk.game)
        if not power:
            return None
        games.take_over(self._home, self._id, self._name, power)
        self._log(desk.game, f"took over {power.title()}")
        return f"{power.title()} is yours."

    def _log(self, game: Game, event: str) -> None:
        """The sysop may be playing too, and the lines around it would say who was calling."""
        if not game.hides_names:
            self._home.log(f"game {game.number}: {self._name} {event}")

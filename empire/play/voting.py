"""The Vote choice: ending the game, proposing a draw, and pauses."""

from common import Call, Home
from empire.commands import paper
from empire.commands.upkeep import post_bulletins
from empire.rules.game import Desk, Game
from empire.screens import votes
from empire.store import games, proposals
from empire.store.transaction import house_of


def vote(call: Call, home: Home, desk: Desk) -> str | None:
    """Returns a note for the game menu."""
    game = desk.game
    name = call.name
    house = house_of(home)
    choice = votes.choose(call, game, game.player(name), house)
    if choice in ("E", "P"):
        publish_result(home, games.vote(home, game.id, name, choice == "E"))
        return f"You have voted to {'end the game' if choice == 'E' else 'play on'}."
    if choice == "D" and votes.confirm_draw(call):
        publish_result(home, proposals.propose_draw(home, game.id, name))
        return "You have proposed a draw, and voted for it."
    if choice == "A" and (days := votes.ask_days(call, house)):
        return _after_agreeing(proposals.propose_pause(home, game.id, name, days))
    if choice == "Y" and game.pause:
        return _after_agreeing(proposals.agree_to_pause(home, game.id, name, game.pause))
    if choice == "N" and game.pause:
        proposals.decline_pause(home, game.id, name, game.pause)
        return "There will be no pause."
    if choice == "B":
        is_paused = proposals.come_back(home, game.id, name).is_paused
        return "You are back. Others are still away." if is_paused else "The pause is over."
    return None


def publish_result(home: Home, game: Game) -> None:
    """After a vote or a resignation, either of which may end the game or change the rankings."""
    paper.report_if_over(home, game)
    post_bulletins(home)


def _after_agreeing(game: Game) -> str:
    return "All have agreed: the game is paused." if game.is_paused else "You are for the pause."

"""One caller's visit: the main menu, and game after game."""

from collections.abc import Callable

from common import Assets, Call, Home, post_stories, show_paper
from tick import store
from tick.commands.upkeep import announce_winner, post_bulletins
from tick.rules.board import Board, deal
from tick.rules.month import Result
from tick.screens import front, scores
from tick.screens.board import BoardScreen
from tick.screens.stories import stories_of


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call = call
        self._home = home
        self._assets = assets

    def run(self) -> None:
        call = self._call
        home = self._home
        announce_winner(home)
        post_bulletins(home)  # The sysop may have deleted the scores since the last game.
        actions: dict[str, Callable[[], None]] = {
            "P": self._play_games,
            "I": lambda: front.show_instructions(call, self._assets),
            "S": lambda: scores.show_scores(call, store.scores(home), store.month(home)),
            "N": lambda: show_paper(call, home),
            "*": lambda: None,  # The terminal has changed.
        }
        while (choice := self._main_menu()) != "Q":
            actions[choice]()
        front.say_goodbye(call)

    def _main_menu(self) -> str:
        home = self._home
        return front.main_menu(
            self._call, self._plays_left(), store.scores(home), store.month(home)
        )

    def _plays_left(self) -> int | None:
        return store.plays_left(self._home, self._call.name)

    def _play_games(self) -> None:
        """Until the caller has had enough or has no plays left. It ends at the score list."""
        call = self._call
        home = self._home
        result = None
        again = True
        while again and store.charge_play(home, call.name):
            screen = BoardScreen(call, self._assets, self._plays_left())
            board = deal(call.chance)
            screen.deal(board, store.month(home).tally_of(call.name).run)
            while not board.over:
                square = screen.pick(board)
                if square is None:
                    post_bulletins(home)  # The streak that they show is over.
                    return
                board = board.turn(square)
                # Saved before it is shown, so that no hang-up can cost a win or undo a loss.
                result = self._record(board) if board.over else None
                screen.turn_over(board, square)
            again = screen.finish(board, result, self._plays_left())
        place = result.place if result else None
        out_of_plays = self._plays_left() == 0
        month = store.month(home)
        scores.show_scores(call, store.scores(home), month, place, out_of_plays=out_of_plays)

    def _record(self, board: Board) -> Result | None:
        call = self._call
        home = self._home
        if board.won:
            home.log(f"{call.name} won ${board.total}")
            result = store.record_win(home, call.name, board.total)
        else:
            result = store.record_loss(home, call.name)
        if result and (stories := stories_of(board, result, call.chance)):
            post_stories(home, stories)
        post_bulletins(home)
        return result

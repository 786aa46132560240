"""One caller's visit."""

from common import Assets, Call, Home
from tick import store
from tick.commands.upkeep import post_bulletins
from tick.rules.board import Board, deal
from tick.screens import front, scores
from tick.screens.board import BoardScreen
from tick.screens.dragon import show_dragon


def visit(call: Call, home: Home, assets: Assets) -> None:
    post_bulletins(home)  # The sysop may have deleted the scores since the last win.
    choice = ""
    while choice != "Q":
        choice = front.main_menu(call, store.plays_left(home, call.name), store.scores(home))
        if choice == "P":
            _play_games(call, home, assets)
        elif choice == "I":
            front.show_instructions(call, assets)
        elif choice == "S":
            scores.show_scores(call, store.scores(home))
    front.say_goodbye(call)


def _play_games(call: Call, home: Home, assets: Assets) -> None:
    """Until the caller has had enough or has no plays left. It ends at the score list."""
    place = None
    again = True
    while again and store.charge_play(home, call.name):
        screen = BoardScreen(call, assets, store.plays_left(home, call.name))
        board = deal(call.chance)
        screen.deal(board)
        while not board.over:
            square = screen.pick(board)
            if square is None:
                return
            board = board.turn(square)
            # Saved before it is shown, so that no hang-up can cost a win that was seen.
            place = _record(home, call.name, board) if board.won else None
            screen.turn_over(board, square)
        if board.lost:
            show_dragon(call, assets)
        again = screen.finish(board, place, store.plays_left(home, call.name))
    out_of_plays = store.plays_left(home, call.name) == 0
    scores.show_scores(call, store.scores(home), place, out_of_plays=out_of_plays)


def _record(home: Home, name: str, board: Board) -> int | None:
    home.log(f"{name} won ${board.total}")
    place = store.record_win(home, name, board.total)
    post_bulletins(home)
    return place

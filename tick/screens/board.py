"""One game on the board: the deal, each pick, and the ending."""

from common import PROMPT_ROW, Assets, Call, Color, any_key, heading, menu, yes_no
from tick.rules.board import GOAL, Board, Card
from tick.screens import squares
from tick.screens.front import show_instructions
from tick.screens.look import PALETTE, TITLE, describe_plays

_HOST_ROW = 19  # where the host speaks
_PICKS = {"1-9": "Pick a square", "?": "Help", "Q": "Quit"}


class BoardScreen:
    def __init__(self, call: Call, assets: Assets, plays_left: int | None) -> None:
        self._call = call
        self._assets = assets
        self._plays_left = plays_left
        self._canvas = call.canvas(PALETTE)

    def deal(self, board: Board) -> None:
        self._set_stage(board)
        self._say("One of these nine is breathing.")

    def pick(self, board: Board) -> int | None:
        """A square that is still face down. None if the caller walks away."""
        while True:
            if not self._call.suits(self._canvas):
                self._canvas = self._call.canvas(PALETTE)
                self._set_stage(board)
            key = menu(self._call, self._canvas, "", _PICKS, redraws=True)
            if key == "?":
                show_instructions(self._call, self._assets)
            elif key == "Q":
                if yes_no(self._call, self._canvas, "Walk away, and lose this play?"):
                    return None
            elif key.isdecimal():
                if int(key) in board.open_squares:
                    return int(key)
                self._say(f"Square {key} is already turned.")

    def turn_over(self, board: Board, square: int) -> None:
        canvas = self._canvas
        if not canvas.plain:
            squares.draw_edge_on(canvas, square)
            self._call.show(canvas)
            self._call.pause(0.15)
        squares.draw_square(canvas, board, square)
        squares.draw_winnings(canvas, board)
        self._say(_remark(board, board.card(square)))
        if board.over and not canvas.plain:
            canvas.center(PROMPT_ROW, "")
            self._call.show(canvas)
            if self._call.pause(1.0) and board.lost:
                self._call.hot_key()  # A hasty next pick must not wave the dragon away unseen.

    def finish(self, board: Board, place: int | None, plays_left: int | None) -> bool:
        """Show the whole board. Returns whether to play again."""
        self._plays_left = plays_left
        if board.lost:
            self._canvas = self._call.canvas(PALETTE)
            self._set_stage(board)
        squares.draw_squares(self._canvas, board, exposed=True)
        squares.draw_winnings(self._canvas, board)
        self._say(_verdict(board, place), Color.LIGHT_GREEN if board.won else Color.LIGHT_RED)
        if plays_left == 0:
            any_key(self._call, self._canvas, "That was today's last play. Press any key")
            return False
        return yes_no(self._call, self._canvas, "Play again?", default=True)

    def _set_stage(self, board: Board) -> None:
        canvas = self._canvas
        heading(canvas, TITLE, describe_plays(self._plays_left))
        squares.draw_stage(canvas)
        squares.draw_squares(canvas, board)
        squares.draw_winnings(canvas, board)

    def _say(self, words: str, ink: Color = Color.WHITE) -> None:
        self._canvas.write(0 if self._canvas.plain else 4, _HOST_ROW, words, ink, width=75)


def _remark(board: Board, card: Card) -> str:
    if board.lost:
        return "Ohhhh..."
    if board.won:
        return "TIC and TAC!" if board.has_tic_tac else "That does it!"
    if card in (Card.TIC, Card.TAC):
        return f"{card.name}! Now find {'TAC' if card is Card.TIC else 'TIC'}."
    return f"${card.dollars}! ${GOAL - board.total} to go."


def _verdict(board: Board, place: int | None) -> str:
    if board.lost:
        return "Bankrupt! Here is where everything was."
    listed = (
        "Not quite the top ten." if place is None else f"That is number {place + 1} on the list."
    )
    cheer = "TIC and TAC! " if board.has_tic_tac else ""
    return f"{cheer}You win ${board.total}! {listed}"

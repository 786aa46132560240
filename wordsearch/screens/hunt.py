"""One go at a puzzle: the scene, and the keys, clicks and typed squares that mark a word.

A word is marked by its two ends. The first that is picked is the anchor, and the second makes the
move. However the caller picks one, it reaches `_act_on` as text: a key, the name of a square that
was clicked, or a typed line such as "B3 F3". Plain text has only the typed line.
"""

from enum import Enum, auto
from string import ascii_uppercase, digits

from common import (
    PROMPT_ROW,
    Assets,
    Call,
    Color,
    Key,
    any_key,
    heading,
    menu,
    pager,
    plural,
    prompt,
    shorten,
    yes_no,
)
from quiz.screens.spots import ARROWS
from wordsearch.rules.hunt import Hunt
from wordsearch.rules.puzzle import Square, squares_named
from wordsearch.screens import plain, remarks, study
from wordsearch.screens.board import Board
from wordsearch.screens.front import show_instructions
from wordsearch.screens.look import PALETTE, TITLE
from wordsearch.screens.remarks import Remark
from wordsearch.screens.study import Mood

_REMARK_ROW = PROMPT_ROW - 1
_LONGEST_MOVE = 12  # characters
_COMMANDS = {"HINT": "!", "HELP": "?", "QUIT": "Q", Key.ESCAPE: "Q"}


class Request(Enum):
    HINT = auto()
    GIVE_UP = auto()


Move = tuple[Square, Square] | Request


class HuntScreen:
    """Only `next_move` and the `show_` methods send anything."""

    def __init__(
        self, call: Call, assets: Assets, hunt: Hunt, *, is_timed: bool, hints: bool
    ) -> None:
        self._call = call
        self._assets = assets
        self._hunt = hunt
        self._is_timed = is_timed
        self._has_hints = hints
        self._size = hunt.puzzle.size
        self._board = Board(hunt.puzzle)
        self._canvas = call.canvas(PALETTE)
        self._cursor = Square(0, 0)
        self._anchor: Square | None = None
        self._remark = Remark(f"Look {hunt.puzzle.difficulty.ways}. Mark a word by its two ends.")

    def next_move(self) -> Move:
        while True:
            self._draw()
            said = self._read_line() if self._canvas.plain else self._read_key()
            if move := self._act_on(said):
                return move

    def note_mark(self, hunt: Hunt, one: Square, other: Square) -> None:
        self._remark = remarks.on_mark(self._hunt, hunt, one, other)
        if hunt != self._hunt:
            self._print_again()
        self._hunt = hunt

    def note_hint(self, hunt: Hunt) -> None:
        self._remark = remarks.on_hint(self._hunt, hunt)
        self._hunt = hunt
        self._cursor = hunt.left[0].run[0]
        self._anchor = None

    def show_solved(self) -> None:
        self._draw()
        self._board_without_cursor(with_answers=False)
        self._canvas.center(PROMPT_ROW, "")
        self._call.show(self._canvas)
        self._call.pause(1.0)
        self._call.drop_typeahead()  # A click too many must not wave the ending away unseen.

    def show_answers(self) -> None:
        if self._canvas.plain:
            pager(self._call, "The answers", plain.answers(self._hunt.left), PALETTE)
            return
        self._say(f"Here is where they were. You found {plural(len(self._hunt.found), 'word')}.")
        self._draw()
        self._board_without_cursor(with_answers=True)
        any_key(self._call, self._canvas)

    def _board_without_cursor(self, *, with_answers: bool) -> None:
        if not self._canvas.plain:
            missed = self._hunt.left if with_answers else []
            self._board.draw_grid(self._canvas, [*self._hunt.found, *missed])

    def _draw(self) -> None:
        if not self._call.suits(self._canvas):
            self._canvas = self._call.canvas(PALETTE)
        canvas = self._canvas
        hunt = self._hunt
        if canvas.plain:
            plain.draw_puzzle(canvas, hunt)
        else:
            timed = "Against the clock" if self._is_timed else hunt.puzzle.difficulty.name.title()
            heading(canvas, f"{TITLE}: {shorten(hunt.puzzle.title, 36)}", timed)
            study.draw_study(canvas, self._board.frame, self._board.pad, self._remark.mood)
            self._board.draw_grid(canvas, hunt.found, self._cursor, self._anchor)
            self._board.draw_list(canvas, hunt)
        ink = Color.LIGHT_GREEN if self._remark.mood is Mood.PLEASED else Color.WHITE
        canvas.center(_REMARK_ROW, self._remark.words, ink)

    def _read_line(self) -> str:
        hint = "! Hint, " if self._has_hints else ""
        what = "Other end" if self._anchor else "Ends, as B3 F3"
        line = prompt(
            self._call, self._canvas, f"{what} ({hint}? Help, Q Quit):", limit=_LONGEST_MOVE
        )
        if line == "":
            self._print_again()
        return Key.ESCAPE if line is None else line

    def _read_key(self) -> str:
        """A key, the name of a square that was clicked, or a line that a key has begun."""
        columns = ascii_uppercase[: self._size]
        choices = {"Arrows": "Move", Key.ENTER: "Mark", f"A-{columns[-1]}": "Type the ends"}
        choices |= {"!": "Hint" if self._has_hints else "", "?": "Help", "Q": "Quit"}
        clicks = [square.name for square in self._hunt.puzzle.squares]
        unlisted = [*ARROWS, *digits, " ", Key.BACKSPACE, *clicks]
        if self._anchor:  # Otherwise it is the menu's, and means Q.
            unlisted.append(Key.ESCAPE)
        choices = dict.fromkeys(unlisted, "") | choices
        starts = columns + digits
        key = menu(self._call, self._canvas, "", choices, redraws=True, before_text=starts)
        if len(key) == 1 and key in starts:
            label = "Other end:" if self._anchor else "Both ends, such as B3 F3:"
            return prompt(self._call, self._canvas, label, limit=_LONGEST_MOVE, text=key) or ""
        return key

    def _act_on(self, said: str) -> Move | None:
        if self._anchor and said in (Key.ESCAPE, Key.BACKSPACE):
            self._drop_anchor()
            return None
        command = _COMMANDS.get(said) or _COMMANDS.get(said.upper(), said.upper())
        if said in ARROWS:
            column, row = self._cursor.moved(ARROWS[said])
            self._cursor = Square(column % self._size, row % self._size)
        elif said in (Key.ENTER, " "):
            return self._pick(self._cursor)
        elif command == "!" and self._has_hints:
            return Request.HINT
        elif command == "?":
            show_instructions(self._call, self._assets)
            self._print_again()
        elif command == "Q":
            return Request.GIVE_UP if self._wants_to_give_up() else None
        elif command == "!":
            self._say("Hints are turned off here.")
        elif not self._is_idle(said):
            return self._take_squares(squares_named(said))
        return None

    def _is_idle(self, said: str) -> bool:
        """Nothing, a click on the prompt's "Arrows", or a * that the menu has seen to."""
        return said in ("", "Arrows", Key.BACKSPACE) or (said == "*" and not self._canvas.plain)

    def _take_squares(self, squares: list[Square]) -> Move | None:
        last = Square(self._size - 1, self._size - 1)
        if len(squares) not in (1, 2):
            self._say("Type a word's two ends, each a letter and a number: B3 F3.", Mood.PUZZLED)
        elif not all(square.is_within(self._size) for square in squares):
            self._say(f"The squares run from A1 to {last.name}.", Mood.PUZZLED)
        else:
            if len(squares) == 2:
                self._anchor = squares[0]
            return self._pick(squares[-1])
        return None

    def _pick(self, square: Square) -> Move | None:
        anchor = self._anchor
        self._cursor = square
        if anchor is None:
            self._anchor = square
            self._say(f"One end is {square.name}. Now the other.")
        elif anchor == square:
            self._drop_anchor()
        else:
            self._anchor = None
            return anchor, square
        return None

    def _drop_anchor(self) -> None:
        self._anchor = None
        self._say("Mark a word by its two ends.")

    def _wants_to_give_up(self) -> bool:
        self._call.drop_typeahead()
        question = "Give up today's timed go?" if self._is_timed else "Give up this puzzle?"
        return yes_no(self._call, self._canvas, question)

    def _say(self, words: str, mood: Mood = Mood.SEARCHING) -> None:
        self._remark = Remark(words, mood)

    def _print_again(self) -> None:
        """In plain text the grid scrolls away."""
        if self._canvas.plain:
            self._canvas = self._call.canvas(PALETTE)

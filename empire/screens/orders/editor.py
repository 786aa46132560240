"""The prompt at which orders are typed or pasted, and what is said of each.

The screen saves nothing. Its owner calls `ask` for one change, saves it, and answers with `confirm`
or `complain`. One line may hold many orders, so between those calls the screen keeps three things,
and `ask` sees to them in this order before it reads another line:

1. changes that are already decided, such as the holds of `all hold`;
2. the pieces of the line that are yet to be read;
3. a command that ended the line, such as `q`.

A pasted line can change the meaning of the one before it, whose order is saved by then. So the
orders are remembered as they stood before each piece, and are put back by further changes.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from common import WIDTH, Assets, Call, Color, pager, plural, prompt
from empire.rules.europe import NAMES
from empire.rules.givers import given_by, giver_at
from empire.rules.orders import Order
from empire.rules.position import Position, Refused
from empire.rules.typed import (
    REST_IN_DOUBT,
    Cancel,
    HoldAll,
    ListReader,
    Piece,
    Waive,
    holds,
    read_piece,
    refuse_to_choose,
)
from empire.screens import words
from empire.screens.look import PALETTE
from empire.screens.orders import panel
from empire.screens.orders.picking import Back, pick_order, pick_province
from empire.screens.orders.receipt import Outcome, Receipt
from empire.screens.orders.stage import MAP, Stage, has_map

_LONGEST_LINE = 1000  # room for every unit's order, in sentences
_COMMAND = re.compile(r"(?:(.*)[,;])?\s*(q|quit|done|m|map|help|\?)", re.IGNORECASE)


class _Before(NamedTuple):
    """How things stood before a piece was read, in case a later line takes it back."""

    orders: Sequence[Order]
    outcomes: int


class OrderScreen:
    """In the sandbox it takes any power's orders."""

    def __init__(
        self,
        call: Call,
        assets: Assets,
        position: Position,
        power: str,
        *,
        is_sandbox: bool = False,
    ) -> None:
        self._call = call
        self._position = position
        self._stage = Stage(call, assets, position, power, is_sandbox=is_sandbox)
        self._reader = ListReader(position.season)
        self._unread: list[Piece] = []  # the rest of a line of several orders
        self._history: list[_Before] = []  # for each piece of this list
        self._changes: list[Order | Cancel] = []  # to be made before the next piece is read
        self._command = ""  # what ends that line
        self._text = ""  # the order in hand
        self._receipt = Receipt()

    def ask(self, saved: Sequence[Order]) -> Order | Cancel | None:
        """The next change, or None to leave. Raises Refused for what can't be understood."""
        self._stage.orders = saved
        while True:
            if self._changes:
                return self._changes.pop(0)
            if self._unread and self._unread[0].takes_back:
                self._take_back(self._unread[0].takes_back)
                self._unread[0] = self._unread[0]._replace(takes_back=0)
            elif self._unread:
                try:
                    if change := self._read(self._unread.pop(0)):
                        return change
                except Back:
                    self._unread = []
                    self._reader = ListReader(self._position.season)
                    self._command = ""
                    self._stage.hint()
            elif not self._command:
                self._take_line()
            elif not self._obey():
                return None

    def confirm(self, order: Order | None, saved: Sequence[Order]) -> None:
        """Of what `ask` returned: an order, or None for one that is cancelled."""
        stage = self._stage
        if not self._text:
            return
        doubt_about = partial(words.doubt, self._position, saved)
        doubt = doubt_about(order) if order else ""
        self._receipt.reconsider(doubt_about)
        self._receipt.outcomes.append(Outcome(self._text, True, doubt, order))
        if order and not (self._receipt.is_needed or self._unread or self._call.is_pasting):
            stage.bring_into_view(order.province)
        done = "Noted" if stage.is_sandbox else "Saved"
        if doubt:
            stage.note(f"{done}. {doubt}")
        elif order:
            stage.note(f"{done}: {words.long_order(order)}.", Color.LIGHT_GREEN)
        else:
            stage.note("That order is cancelled.", Color.LIGHT_GREEN)

    def complain(self, reason: str) -> None:
        self._receipt.outcomes.append(Outcome(self._text, False, reason))
        self._stage.note(reason, Color.LIGHT_RED)

    def _take_back(self, count: int) -> None:
        """Put back the orders that stood before the last few pieces."""
        before = self._history[-count]
        del self._history[-count:]
        del self._receipt.outcomes[before.outcomes :]
        saved = self._stage.orders
        self._changes = [Cancel(order.province) for order in saved if order not in before.orders]
        self._changes += [order for order in before.orders if order not in saved]
        self._text = ""

    def _obey(self) -> bool:
        """Carry out the command. Returns whether to stay."""
        command = self._command
        self._command = ""
        if command in ("m", "map"):
            self._stage.show_map()
        elif command in ("?", "help"):
            self._stage.show_help()
        else:
            is_hurried = self._call.peek() is not None
            if self._receipt.refused or (self._receipt.is_needed and not is_hurried):
                self._page_receipt()
            return False
        return True

    def _take_line(self) -> None:
        """No line of a paste is a command, and a blank one doesn't leave."""
        call = self._call
        was_pasting = call.is_pasting
        self._draw_for_prompt()
        way_out = "Enter when done" if self._stage.canvas.width == WIDTH else "Q ends"
        label = f"Number or order ({way_out}):"
        line = prompt(call, self._stage.canvas, label, limit=_LONGEST_LINE + WIDTH)
        if not was_pasting:
            self._receipt = Receipt()
            self._history = []
            self._reader = ListReader(self._position.season)
        ends_a_paste = was_pasting and call.peek() is None
        if line is None or not (line or call.is_pasting or ends_a_paste):
            self._command = "q"
            return
        if len(line) >= _LONGEST_LINE:  # The prompt may have dropped its end.
            self._text = line
            raise Refused(f"A line must be under {_LONGEST_LINE:,} characters.")
        if not call.is_pasting and (found := _COMMAND.fullmatch(line)):
            line = found[1] or ""
            self._command = found[2].lower()
        self._unread = self._reader.pieces(line)
        if line and not (self._unread or was_pasting or call.is_pasting):
            self._answer_heading(line)

    def _answer_heading(self, line: str) -> None:
        """In the sandbox, a power's name lists its units."""
        power = self._reader.power
        self._text = line
        if not (self._stage.is_sandbox and power):
            self._stage.hint()
        elif self._position.orders_wanted(power):
            self._stage.turn_to(power)
        else:
            raise Refused(f"{power.title()} has nothing to order this season.")

    def _read(self, piece: Piece) -> Order | Cancel | None:
        stage = self._stage
        self._text = piece.text
        self._history.append(_Before(stage.orders, len(self._receipt.outcomes)))
        is_pasting = self._call.is_pasting
        is_listed = bool(is_pasting or self._unread or self._receipt.outcomes or piece.verb)
        wish = read_piece(
            self._position,
            "" if stage.is_sandbox else stage.power,
            piece,
            self._which,
            numbered=stage.posts,
            may_imply=is_listed and len(piece.tokens) > 1,
        )
        if isinstance(wish, Waive):
            self._waive(wish.power or stage.power)
            return None
        if isinstance(wish, HoldAll):
            self._hold_all(wish)
            return None
        if isinstance(wish, Cancel) and all(o.province != wish.province for o in stage.orders):
            raise Refused(f"You have given no order in {NAMES[wish.province]}.")
        if not isinstance(wish, str):
            return wish
        if is_pasting and not piece.text.isdecimal():
            raise Refused(f"What should be done in {NAMES[wish]}?")
        giver = giver_at(self._position, wish)
        if stage.is_sandbox and giver not in ("", stage.power):
            stage.turn_to(giver)
        self._reader = ListReader(self._position.season)  # No line goes on from a menu.
        return pick_order(stage, wish)

    def _waive(self, power: str) -> None:
        """There is nothing to save: a build that isn't ordered isn't made."""
        ordered = len(given_by(self._position, power, self._stage.orders))
        if ordered and ordered >= self._position.builds(power):
            raise Refused("Every build is ordered. To waive one, cancel it.")
        self._receipt.outcomes.append(Outcome(self._text, True, ""))
        self._stage.note("Waived: a build that is not ordered is not made.", Color.LIGHT_GREEN)

    def _hold_all(self, wish: HoldAll) -> None:
        """An order in the same list stands, even if all are told to hold."""
        if self._receipt.refused:
            raise Refused(REST_IN_DOUBT)
        listed = [outcome.order for outcome in self._receipt.outcomes if outcome.order]
        spared = self._stage.orders if wish.spares_ordered else listed
        self._changes = [*holds(self._position, wish.power or self._stage.power, spared)]
        if not self._changes:
            raise Refused("Every unit has an order already.")
        self._receipt.outcomes.append(Outcome(self._text, True, ""))
        self._stage.note(f"{plural(len(self._changes), 'unit')} will hold.", Color.LIGHT_GREEN)
        self._text = ""

    def _which(self, name: str, provinces: Sequence[str]) -> str:
        if self._call.is_pasting:
            return refuse_to_choose(name, provinces)
        return pick_province(self._stage, name, provinces)

    def _draw_for_prompt(self) -> None:
        stage = self._stage
        is_pasting = self._call.is_pasting
        stage.follow_terminal()
        if stage.canvas.plain and is_pasting and self._receipt.outcomes:
            return  # Each line's note follows it, and the list can wait.
        lines = self._receipt.lines(MAP.width - 2) if self._receipt.is_needed else []
        is_clean = not self._receipt.refused if is_pasting else self._receipt.is_clean
        if lines and is_clean and has_map(stage.canvas):
            stage.note(f"{self._receipt.title}.", Color.LIGHT_GREEN)
            lines = []  # The map and the panel show the rest.
        if len(lines) > panel.ROWS and not is_pasting:
            self._page_receipt()
            stage.redraw()
            lines = []
        stage.draw_posts()
        if lines:
            stage.cover_map(self._receipt.title, lines[: panel.ROWS])  # Any more are paged later.
        else:
            stage.draw_map()

    def _page_receipt(self) -> None:
        pager(self._call, self._receipt.title, self._receipt.lines(WIDTH - 4), PALETTE)
        self._receipt = Receipt()

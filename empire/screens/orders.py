"""Entering moves beside the map: by picking from the legal orders, or by typing."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from common import WIDTH, Assets, Call, Color, menu, pager, prompt, shorten
from empire.rules import legal
from empire.rules.europe import CENTRES, NAMES, NEIGHBOURS, name_of
from empire.rules.orders import BUILD, DISBAND, MOVE, RETREAT, Order
from empire.rules.position import KIND_NAMES, Position, Refused
from empire.rules.typed import meanings, read_typed
from empire.screens import panel, words
from empire.screens.instructions import ORDERS_SECTION, show_section
from empire.screens.look import PALETTE, Line, confirm, page, write_note
from empire.screens.map import drawing
from empire.screens.map.browser import show_map
from empire.screens.map.viewport import Viewport
from empire.screens.receipt import Outcome, Receipt

T = TypeVar("T")

_MAP = Viewport(0, 0, WIDTH - panel.WIDTH - 1, 20)
_LONGEST_LINE = 300  # room for every unit's order


class Cancel(NamedTuple):
    province: str


class _Option(NamedTuple):
    name: str  # a place, or a kind of unit: what may be typed in place of its number
    entry: Line


class _Back(Exception):
    """The caller has backed out of a menu, to the list of units."""


class OrderScreen:
    def __init__(self, call: Call, assets: Assets, position: Position, power: str) -> None:
        self._call = call
        self._assets = assets
        self._position = position
        self._power = power
        self._posts = legal.posts(position, power)
        self._unread: list[str] = []  # the rest of a line of several orders
        self._text = ""  # the order in hand
        self._receipt = Receipt()
        views = [_MAP.around(self._posts), *(_MAP.around([at]) for at in self._posts)]
        self._viewport = max(views, key=lambda view: sum(map(view.shows, self._posts)))
        self._set_stage()

    def ask(self, saved: Sequence[Order]) -> Order | Cancel | None:
        """The next change, or None to leave. Raises Refused for what can't be understood."""
        while True:
            self._text = text = self._next_text(saved)
            command, _, rest = text.lower().partition(" ")
            is_command = not rest and not self._call.is_pasting
            if is_command and command in ("", "q", "quit", "done"):
                is_hurried = self._call.peek() is not None
                if self._receipt.refused or (self._receipt.is_needed and not is_hurried):
                    self._page_receipt()
                return None
            if is_command and command in ("?", "help", "m", "map"):
                self._step_aside(wants_map=command[0] == "m")
                continue
            try:
                if rest and command in ("x", "cancel"):
                    return self._cancel(self._read(rest), saved)
                wish = self._read(text)
                if isinstance(wish, str) and self._call.is_pasting and not text.isdecimal():
                    raise Refused(f"What should be done in {NAMES[wish[:3]]}?")
                return self._pick_order(wish[:3], saved) if isinstance(wish, str) else wish
            except _Back:
                self._unread = []
                self._hint()

    def confirm(self, order: Order | None, saved: Sequence[Order]) -> None:
        doubt = words.doubt(self._position, saved, order) if order else ""
        self._receipt.outcomes.append(Outcome(self._text, True, doubt))
        if doubt:
            write_note(self._canvas, f"Saved. {doubt}")
            return
        text = f"Saved: {words.long_order(order)}." if order else "That order is cancelled."
        write_note(self._canvas, shorten(text, WIDTH), Color.LIGHT_GREEN)

    def complain(self, reason: str) -> None:
        self._receipt.outcomes.append(Outcome(self._text, False, reason))
        self._warn(reason)

    def _warn(self, reason: str) -> None:
        write_note(self._canvas, shorten(reason, WIDTH), Color.LIGHT_RED)

    def _next_text(self, saved: Sequence[Order]) -> str:
        """Empty to leave. A blank line in a paste doesn't."""
        call = self._call
        while not self._unread:
            was_pasting = call.is_pasting
            self._draw_for_prompt(saved)
            way_out = "Enter when done" if self._canvas.width == WIDTH else "Q ends"
            label = f"Number or order ({way_out}):"
            line = prompt(call, self._canvas, label, limit=_LONGEST_LINE)
            if not was_pasting:
                self._put_receipt_away()
            self._unread = [part.strip() for part in re.split("[,;]", line or "") if part.strip()]
            ends_a_paste = was_pasting and call.peek() is None
            if line is None or not (self._unread or call.is_pasting or ends_a_paste):
                return ""
        return self._unread.pop(0)

    def _draw_for_prompt(self, saved: Sequence[Order]) -> None:
        is_pasting = self._call.is_pasting
        self._follow_terminal()
        if self._canvas.plain and is_pasting and self._receipt.outcomes:
            return  # Each line's note follows it, and the list can wait.
        lines = self._receipt.lines(_MAP.width - 2) if self._receipt.is_needed else []
        if len(lines) > panel.ROWS and not is_pasting:
            self._page_receipt()
            self._set_stage()
            lines = []
        self._draw_posts(saved)
        if lines:
            canvas = self._canvas
            canvas.fill(0, 1, WIDTH if canvas.plain else _MAP.width, _MAP.height)
            left = 0 if canvas.plain else 1
            canvas.write(left, 2, self._receipt.title, Color.YELLOW)
            for y, line in enumerate(lines[-panel.ROWS :], 3):
                canvas.write(left, y, line)

    def _page_receipt(self) -> None:
        pager(self._call, self._receipt.title, self._receipt.lines(WIDTH - 4), PALETTE)
        self._receipt = Receipt()

    def _put_receipt_away(self) -> None:
        if self._receipt.is_needed:
            self._draw_map()
        self._receipt = Receipt()

    def _read(self, text: str) -> Order | str:
        """An order, or a place. A unit's number may stand for its place."""
        return read_typed(re.sub(r"\d+", self._post_numbered, text), self._which)

    def _post_numbered(self, number: re.Match[str]) -> str:
        if not 1 <= int(number[0]) <= len(self._posts):
            raise Refused(f"The numbers run from 1 to {len(self._posts)}.")
        return f" {self._posts[int(number[0]) - 1]} "

    def _cancel(self, wish: Order | str, saved: Sequence[Order]) -> Cancel:
        province = wish[:3] if isinstance(wish, str) else wish.province
        if not any(order.province == province for order in saved):
            raise Refused(f"You have given no order in {NAMES[province]}.")
        return Cancel(province)

    def _set_stage(self) -> None:
        title = f"{self._power.title()}'s orders for {self._position.season}"
        self._canvas = page(self._call, title, "Type M (map) or ? (help)")
        self._draw_map()
        self._hint()

    def _follow_terminal(self) -> None:
        if not self._call.suits(self._canvas):
            self._set_stage()

    def _hint(self) -> None:
        """The example is one that would do no harm if it were copied."""
        position = self._position
        order = max(
            self._choices(self._posts[0]),
            key=lambda order: (
                order.verb in (MOVE, RETREAT) and not legal.needs_convoy(order),
                order.target[:3] not in position.units,
                order.target[:3] in CENTRES and order.target[:3] not in position.centres,
            ),
        )
        at = order.province
        example = {BUILD: f"build a {at}", DISBAND: f"disband {at}"}.get(order.verb)
        example = (example or f"{at}-{order.target}").lower()
        hint = f"Type a number and Enter for a menu, or an order such as {example}"
        write_note(self._canvas, hint, Color.GREY)

    def _step_aside(self, *, wants_map: bool) -> None:
        if wants_map:
            show_map(self._call, self._assets, self._position, self._power)
        else:
            show_section(self._call, self._assets, ORDERS_SECTION)
        self._set_stage()

    def _draw_map(self) -> None:
        if not self._canvas.plain:
            drawing.draw_close_up(self._canvas, 1, self._viewport, self._position)

    def _look_at(self, province: str) -> None:
        """A new view costs a screenful, so the map moves only if a neighbour is out of sight."""
        near = {province, *NEIGHBOURS[province]}
        views = self._viewport, _MAP.around(near), _MAP.around([province])
        best = max(
            (view for view in views if view.shows(province)),
            key=lambda view: len(near & view.labels(self._position.units).keys()),
        )
        if best != self._viewport:
            self._viewport = best
            self._draw_map()

    def _draw_posts(self, saved: Sequence[Order]) -> None:
        position = self._position
        roomy = not self._canvas.plain
        lines = panel.posts(position, self._power, saved, roomy=roomy)
        crib = panel.crib(position)
        if roomy and len(lines) + len(crib) <= panel.ROWS:
            lines += crib
        self._draw_panel(panel.task(position, self._power, len(saved)), lines)

    def _draw_panel(self, title: str, lines: Sequence[Line]) -> None:
        canvas = self._canvas
        x = 0 if canvas.plain else WIDTH - panel.WIDTH
        canvas.write(x, 2, title, Color.YELLOW, width=WIDTH - x)
        canvas.fill(x, 3, WIDTH - x, panel.ROWS)
        for y, line in enumerate(lines, 3):
            canvas.write(x, y, line)

    def _choices(self, province: str) -> list[Order]:
        return legal.choices_at(self._position, self._power, province)

    def _pick_order(self, province: str, saved: Sequence[Order]) -> Order | Cancel:
        if province not in self._posts:
            raise Refused(f"You have no order to give in {NAMES[province]}.")
        self._look_at(province)
        choices = self._choices(province)
        verbs = {
            label[0]: verb
            for verb, label in panel.VERBS.items()
            if any(order.verb == verb for order in choices)
        }
        labels = {key: panel.VERBS[verb] for key, verb in verbs.items()}
        labels |= {"X": "Cancel it"} if any(order.province == province for order in saved) else {}
        unit = f"The {KIND_NAMES[choices[0].kind]} in {name_of(choices[0].place)}"
        subject = NAMES[province] if BUILD in verbs.values() else unit
        labels |= {"Q": "Back", "?": ""}
        key = "*"
        while key in ("*", "?"):
            self._follow_terminal()
            if len(self._posts) <= panel.FEW:
                self._draw_panel(NAMES[province], panel.verbs(list(verbs.values())))
            else:
                self._draw_posts(saved)
            write_note(self._canvas, f"{subject}: your order?", Color.WHITE)
            key = menu(self._call, self._canvas, "", labels, default="Q", redraws=True)
            if key == "?":
                self._step_aside(wants_map=False)
        if key == "X":
            return Cancel(province)
        if key == "Q":
            raise _Back
        return self._narrow([order for order in choices if order.verb == verbs[key]])

    def _narrow(self, orders: Sequence[Order]) -> Order:
        """From all of a unit's orders of one verb, down to one."""
        first = orders[0]
        position = self._position
        if first.verb == DISBAND and position.season.has_moves:
            if not confirm(self._call, self._canvas, "Take it off the board for good?"):
                raise _Back
        elif first.verb == BUILD:
            return self._pick("Build what?", {order: _build(order) for order in orders})
        elif first.aided:
            units = {o.aided: _Option(o.aided, panel.unit_entry(position, o.aided)) for o in orders}
            aided = self._pick(f"{panel.VERBS[first.verb]} which unit?", units)
            goals = {order: self._goal(order) for order in orders if order.aided == aided}
            return self._pick(f"{words.short_place(aided)}, going where?", goals)
        elif first.target:
            question = f"{words.short_unit(first)}, to where?"
            return self._pick(question, {order: self._goal(order) for order in orders})
        return first

    def _goal(self, order: Order) -> _Option:
        if not order.target:
            return _Option("holds", ["Nowhere: it holds"])
        entry = panel.place_entry(self._position, order.target, by_sea=legal.needs_convoy(order))
        return _Option(order.target, entry)

    def _which(self, name: str, provinces: Sequence[str]) -> str:
        if self._call.is_pasting:
            raise Refused(f"'{name}' could be {' or '.join(NAMES[at] for at in provinces)}.")
        options = {at: _Option(at, panel.place_entry(self._position, at)) for at in provinces}
        return self._pick(f"Which is '{name}'?", options)

    def _pick(self, question: str, options: Mapping[T, _Option]) -> T:
        """By its number or its name."""
        values = list(options)
        first = 0
        lines = [panel.numbered(n, option.entry) for n, option in enumerate(options.values(), 1)]
        more = len(lines) > panel.ROWS
        keys = "M for more, Enter to go back" if more else "Enter to go back"
        label = f"Number or name ({keys}):"
        write_note(self._canvas, "")
        while True:
            self._follow_terminal()
            self._draw_panel(question, lines[first : first + panel.ROWS])
            text = (prompt(self._call, self._canvas, label, limit=24) or "Q").lower()
            matches = [value for value in values if _answers_to(options[value].name, text)]
            if text == "q":
                raise _Back
            if text == "m" and more:
                first = first + panel.ROWS if first + panel.ROWS < len(lines) else 0
            elif text.isdecimal() and 1 <= int(text) <= len(values):
                return values[int(text) - 1]
            elif len(matches) == 1:
                return matches[0]
            else:
                fault = "That fits more than one. " if matches else ""
                self._warn(f"{fault}Type a number from 1 to {len(values)}.")


def _build(order: Order) -> _Option:
    kind = KIND_NAMES[order.kind]
    coast = name_of(order.place).removeprefix(NAMES[order.province])
    return _Option(kind, [kind.title() + coast])


def _answers_to(name: str, text: str) -> bool:
    """A province goes by the same names as in a typed order."""
    if name[:3] in NAMES:
        return text == name.lower() or name[:3] in meanings(text.replace("-", " "))
    return name.startswith(text)

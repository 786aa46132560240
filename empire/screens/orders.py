"""Entering moves beside the map: by picking from the legal orders, or by typing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from common import WIDTH, Assets, Call, Color, menu, plural, prompt, shorten
from empire.rules import legal
from empire.rules.europe import ARMY, NAMES, NEIGHBOURS, STEPS, name_of
from empire.rules.orders import BUILD, CONVOY, DISBAND, HOLD, MOVE, RETREAT, SUPPORT, Order
from empire.rules.position import KIND_NAMES, Position, Refused
from empire.rules.typed import read_typed
from empire.screens import chart, words
from empire.screens.instructions import ORDERS_SECTION, show_section
from empire.screens.look import PALETTE, confirm, page, write_note
from empire.screens.maps import show_map

T = TypeVar("T")

_MAP = chart.Window(0, 0, 50, 20)
_PANEL_ROWS = 17  # No power has more units than this until it has won.
_VERBS = {HOLD: "Hold", MOVE: "Attack", SUPPORT: "Support", CONVOY: "Convoy", RETREAT: "Retreat",
          BUILD: "Build", DISBAND: "Disband"}  # fmt: skip


class Cancel(NamedTuple):
    province: str


class _Back(Exception):
    """The caller has backed out of a menu, to the list of units."""


class OrderScreen:
    def __init__(self, call: Call, assets: Assets, position: Position, power: str) -> None:
        self._call, self._assets, self._position, self._power = call, assets, position, power
        self._posts = legal.posts(position, power)
        self._window = _MAP.around(self._posts)
        if not any(map(self._window.shows, self._posts)):
            self._window = _MAP.around(self._posts[:1])
        self._set_stage()

    def ask(self, saved: Sequence[Order]) -> Order | Cancel | None:
        """The next change, or None to leave. Raises Refused for what can't be understood."""
        by_province = {order.province: order for order in saved}
        while True:
            self._draw_panel(self._task(), [self._entry(at, by_province) for at in self._posts])
            text = prompt(self._call, self._canvas, "Number or order (Enter when done):", limit=90)
            if not text or text.upper() == "Q":
                return None
            if text.upper() in ("?", "M"):
                self._step_aside(text)
                continue
            try:
                wish = self._numbered(text) if text.isdecimal() else read_typed(text, self._which)
                return self._pick_order(wish[:3], by_province) if isinstance(wish, str) else wish
            except _Back:
                self._hint()

    def confirm(self, order: Order | None) -> None:
        text = f"Saved: {words.long_order(order)}." if order else "That order is cancelled."
        write_note(self._canvas, shorten(text, WIDTH), Color.LIGHT_GREEN)

    def complain(self, reason: str) -> None:
        if self._canvas.plain:  # There, a note is printed only if it differs from the last.
            write_note(self._canvas, "")
            self._call.show(self._canvas)
        write_note(self._canvas, shorten(reason, WIDTH), Color.LIGHT_RED)

    def _set_stage(self) -> None:
        title = f"{self._power.title()}'s orders for {self._position.season}"
        self._canvas = page(self._call, title, "M map  ? help  Q quit")
        self._draw_map()
        self._hint()

    def _hint(self) -> None:
        at = self._posts[0]
        order = next(o for o in self._choices(at) if o.verb != HOLD)
        example = {BUILD: f"build a {at}", DISBAND: f"disband {at}"}.get(order.verb)
        example = (example or f"{at}-{order.target}").lower()
        hint = f"Pick by number for a menu, or type an order such as {example}"
        write_note(self._canvas, hint, Color.GREY)

    def _step_aside(self, text: str) -> None:
        if text == "?":
            show_section(self._call, self._assets, ORDERS_SECTION)
        else:
            show_map(self._call, self._assets, self._position, self._power)
        self._set_stage()

    def _draw_map(self) -> None:
        if not self._canvas.plain:
            chart.draw_close_up(self._canvas, 1, self._window, self._position)

    def _look_at(self, province: str) -> None:
        """A new view costs a screenful, so the map moves only if a neighbour is out of sight."""
        near = [province, *NEIGHBOURS[province]]
        better = self._window.around(near)
        better = better if better.shows(province) else self._window.around([province])
        is_better = sum(map(better.shows, near)) > sum(map(self._window.shows, near))
        if is_better or not self._window.shows(province):
            self._window = better
            self._draw_map()

    def _draw_panel(self, title: str, entries: Sequence[str], first: int = 0) -> None:
        canvas = self._canvas
        x = 0 if canvas.plain else _MAP.width + 1
        canvas.write(x, 2, title, Color.WHITE, width=WIDTH - x)
        canvas.fill(x, 3, WIDTH - x, _PANEL_ROWS)
        for row, entry in enumerate(entries[first : first + _PANEL_ROWS]):
            number = (f"{first + row + 1:2} ", PALETTE.hot)
            canvas.write(x, 3 + row, [number, shorten(entry, WIDTH - x - 3)])

    def _task(self) -> str:
        season, builds = self._position.season, self._position.builds(self._power)
        if season.has_moves or season.has_retreats:
            return "Your units" if season.has_moves else "Retreat or disband"
        return f"{'Build' if builds > 0 else 'Disband'} {plural(abs(builds), 'unit')}"

    def _entry(self, province: str, saved: Mapping[str, Order]) -> str:
        if order := saved.get(province):
            return f"{words.short_unit(order)} {words.short_order(order)}"
        sample = self._choices(province)[0]
        return f"{NAMES[province] if sample.verb == BUILD else words.short_unit(sample)} ..."

    def _choices(self, province: str) -> list[Order]:
        return legal.choices_at(self._position, self._power, province)

    def _numbered(self, text: str) -> str:
        if not 1 <= int(text) <= len(self._posts):
            raise Refused(f"The numbers run from 1 to {len(self._posts)}.")
        return self._posts[int(text) - 1]

    def _pick_order(self, province: str, saved: Mapping[str, Order]) -> Order | Cancel:
        if province not in self._posts:
            raise Refused(f"You have no order to give in {NAMES[province]}.")
        self._look_at(province)
        choices = self._choices(province)
        verbs = {_VERBS[order.verb][0]: order.verb for order in choices}
        labels = {key: _VERBS[verb] for key, verb in verbs.items()}
        labels |= {"X": "Cancel it"} if province in saved else {}
        unit = f"The {KIND_NAMES[choices[0].kind]} in {name_of(choices[0].place)}"
        subject = NAMES[province] if BUILD in verbs.values() else unit
        write_note(self._canvas, f"{subject}: your order?", Color.WHITE)
        key = menu(self._call, self._canvas, "", labels | {"Q": "Back"}, default="Q")
        if key == "X":
            return Cancel(province)
        if key == "Q":
            raise _Back
        return self._narrow([order for order in choices if order.verb == verbs[key]])

    def _narrow(self, orders: Sequence[Order]) -> Order:
        """From all of a unit's orders of one verb, down to one."""
        first = orders[0]
        if first.verb == DISBAND and self._position.season.has_moves:
            if not confirm(self._call, self._canvas, "Take it off the board for good?"):
                raise _Back
        elif first.verb == BUILD:
            labels = {f"{KIND_NAMES[o.kind].title()} {name_of(o.place)}": o for o in orders}
            return self._pick("Build what?", labels)
        elif first.aided:
            units = {self._describe(order.aided): order.aided for order in orders}
            aided = self._pick(f"{_VERBS[first.verb]} which unit?", units)
            goals = {self._goal(order): order for order in orders if order.aided == aided}
            return self._pick(f"{NAMES[aided[:3]]}, going where?", goals)
        elif first.target:
            return self._pick("To where?", {self._goal(order): order for order in orders})
        return first

    def _describe(self, place: str) -> str:
        return f"{chart.badge(self._position.units[place[:3]])} {NAMES[place[:3]]}"

    def _goal(self, order: Order) -> str:
        if not order.target:
            return "Nowhere: it holds"
        is_overseas = order.kind == ARMY and order.target not in STEPS[ARMY][order.place]
        by_sea = order.verb == MOVE and (order.by_sea or is_overseas)
        return f"{words.short_place(order.target)} {NAMES[order.target[:3]]}{' by sea' * by_sea}"

    def _which(self, name: str, provinces: Sequence[str]) -> str:
        return self._pick(
            f"Which is '{name}'?", {f"{at.title()} {NAMES[at]}": at for at in provinces}
        )

    def _pick(self, question: str, options: Mapping[str, T]) -> T:
        """By its number, or by the start of a word in it."""
        labels, first = list(options), 0
        write_note(self._canvas, "")
        while True:
            self._draw_panel(question, labels, first)
            more = len(labels) > _PANEL_ROWS
            label = f"Number or name ({'M for more, ' * more}Enter to go back):"
            text = (prompt(self._call, self._canvas, label, limit=20) or "Q").lower()
            matches = [each for each in labels if f" {text}" in f" {each.lower()}"]
            if text == "q":
                raise _Back
            if text == "m" and more:
                first = first + _PANEL_ROWS if first + _PANEL_ROWS < len(labels) else 0
            elif text.isdecimal() and 1 <= int(text) <= len(labels):
                return options[labels[int(text) - 1]]
            elif len(matches) == 1:
                return options[matches[0]]
            else:
                self.complain(f"Type a number from 1 to {len(labels)}.")

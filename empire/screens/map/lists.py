"""The map in words: what each power holds, what borders what, and who is around a province."""

from collections.abc import Iterable, Sequence

from common import Call, Color, pager, prompt, wrap
from empire.rules.europe import BERTHS, CENTRES, FLEET, NAMES, NEIGHBOURS, POWERS, STEPS, name_of
from empire.rules.position import KIND_NAMES, Position
from empire.rules.typed import meanings
from empire.screens import words
from empire.screens.look import PALETTE, Line, named, page
from empire.screens.map import drawing


def show_holdings(call: Call, position: Position) -> None:
    pager(call, f"The board in {position.season}", _holdings(position), PALETTE)


def show_borders(call: Call) -> None:
    title = "Provinces and their borders (* is a centre, and CAPITALS a sea)"
    pager(call, title, _borders(), PALETTE)


def look_up(call: Call, position: Position) -> None:
    canvas = page(call, "Provinces", str(position.season))
    while name := prompt(call, canvas, "Province (Enter to go back):", limit=24):
        found = meanings(name.lower().replace("-", " "))
        if len(found) == 1:
            text = [*words.about_province(position, found[0]), *_dislodged_near(position, found[0])]
        elif found:
            text = [f"That could be {' or '.join(NAMES[at] for at in found[:6])}."]
        else:
            text = ["No province has that name."]
        canvas = page(call, "Provinces", str(position.season), text)


def _dislodged_near(position: Position, province: str) -> list[str]:
    units = [
        f"{unit.power.title()}'s {KIND_NAMES[unit.kind]} from {NAMES[at]}"
        for at, (unit, _) in sorted(position.dislodged.items())
        if at == province or at in NEIGHBOURS[province]
    ]
    return [f"Dislodged: {'; '.join(units)}."] if units else []


def _holdings(position: Position) -> list[Line]:
    lines: list[Line] = []
    for power in (*POWERS, None):
        fleeing = [unit for unit, _ in position.dislodged.values() if unit.power == power]
        lists = {
            "Centres": [at.title() for at in sorted(CENTRES) if position.centres.get(at) == power],
            "Units": [words.short_unit(unit) for unit in position.units_of(power or "")],
            "To retreat": [words.short_unit(unit) for unit in fleeing],
        }
        texts = [row for title, items in lists.items() for row in _listed(title, items)]
        name, ink = named(power) if power else ("Free", Color.GREY)
        for number, row in enumerate(texts):
            label = name if number == 0 else ""
            lines.append([(f"{label:9}", ink), row])
    return lines


def _listed(title: str, items: Sequence[str]) -> list[str]:
    """No row ends between a unit's kind and its place."""
    text = ", ".join(item.replace(" ", "_") for item in items)
    return [row.replace("_", " ") for row in wrap(f"{title}: {text}", 66)] if items else []


def _borders() -> list[Line]:
    def row(label: str, name: str, places: Iterable[str]) -> Line:
        names = sorted({at[:3] for at in places})
        neighbours = " ".join(map(drawing.short_name, names))
        return [(f"{label:5}", Color.YELLOW), f"{name:23}{neighbours}"]

    lines = []
    for code, name in NAMES.items():
        lines.append(row(drawing.starred_name(code), name, NEIGHBOURS[code]))
        if len(BERTHS[code]) > 1:
            for coast in BERTHS[code]:
                lines.append(row("", name_of(coast).removeprefix(name), STEPS[FLEET][coast]))
    return lines

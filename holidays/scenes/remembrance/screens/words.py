"""The views in words, for plain text and for a caller whose pictures are off."""

from collections.abc import Sequence

from common import wrap
from holidays.scenes.remembrance.rules.countries import Country, with_article
from holidays.scenes.remembrance.rules.homecoming import Memorial
from holidays.scenes.remembrance.screens import art
from quiz.screens.views import side_by_side

_LINE = 70
_IN_A_ROW = 10
_FIGURES = {Memorial.POPPY: art.ASCII_POPPY, Memorial.CROSS: art.ASCII_CROSS}

OPENING = (
    "The war is over. Far away, families are waiting at their doors.",
    "Each right answer brings a soldier home across Europe.",
    "Not all will return. For those, a poppy or a cross stands in the field.",
)


def describe(country: Country) -> list[str]:
    """Without its name, so that it can serve as a question."""
    facts = [f"It lies {country.place}.", f"Its capital is {country.capital}."]
    return [*facts, *wrap(_borders(country), _LINE)]


def soldiers(home: int) -> list[str]:
    return _newest([art.ASCII_SOLDIER] * home)


def field(memorials: Sequence[Memorial]) -> list[str]:
    return _newest([_FIGURES[memorial] for memorial in memorials])


def _borders(country: Country) -> str:
    if not country.borders:
        return "It borders no other country."
    *others, last = map(with_article, country.borders)
    return f"It borders {', '.join(others)} and {last}." if others else f"It borders {last}."


def _newest(figures: Sequence[Sequence[str]]) -> list[str]:
    """The newest that fit on a line, and a count of the rest."""
    lines = side_by_side(figures[-_IN_A_ROW:])
    if len(figures) > _IN_A_ROW:
        lines.append(f"  and {len(figures) - _IN_A_ROW} more")
    return lines

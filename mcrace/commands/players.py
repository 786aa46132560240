"""Dragstrip's part in `doors players`."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from common import (
    Action,
    Assets,
    Choice,
    Field,
    Item,
    Number,
    Players,
    Setting,
    SetupError,
    Submenu,
    Switch,
)
from mcrace.commands.upkeep import ASSETS, post_bulletins
from mcrace.rules import table
from mcrace.rules.characters import CAST
from mcrace.rules.driver import Driver
from mcrace.rules.month import Champion, Feat, TrackRecord
from mcrace.screens.look import dollars
from mcrace.store.data_file import DATA
from mcrace.store.names import usable_names
from mcrace.store.season import as_saved, edited

_MOST_CASH = 10**12
_ENGINE_NAMES = [engine.name for engine in table.ENGINES]


class DragstripPlayers(Players):
    def known(self) -> Mapping[str, date | None]:
        tournament = as_saved(self.home)
        # A new month dates every driver, whether or not they have been back.
        drivers = {each.name: each.day if each.has_visited else None for each in tournament.drivers}
        return dict.fromkeys(tournament.honoured_names()) | drivers

    def rename(self, old: str, new: str) -> None:
        with edited(self.home) as tournament:
            tournament.rename(old, new)

    def remove(self, name: str) -> None:
        with edited(self.home) as tournament:
            tournament.remove(name)

    def reserved(self) -> list[str]:
        listed = Assets(self.home, ASSETS).lines("MCRACE.DRV")
        return [*usable_names(listed, self.home), *(character.name for character in CAST)]

    def refresh(self) -> None:
        post_bulletins(self.home)

    def items(self) -> list[Item]:
        return [
            Submenu("Drivers", self._drivers),
            Submenu("Last month's podium", self._podium),
            Submenu("Hall of fame", self._hall_of_fame),
            Submenu("Car names, taunts, replies", self._lines),
        ]

    def _drivers(self) -> list[Item]:
        richest = sorted(as_saved(self.home).drivers, key=lambda driver: -driver.cash)
        return [
            Submenu(driver.name, partial(self._driver, driver.name), dollars(driver.cash))
            for driver in richest
        ]

    def _podium(self) -> list[Item]:
        return [
            Action(
                medal.name,
                "Strike this place from the podium.",
                partial(DATA.strike, self.home, medal),
                dollars(medal.cash),
            )
            for medal in as_saved(self.home).podium
        ]

    def _hall_of_fame(self) -> list[Item]:
        tournament = as_saved(self.home)
        honours: list[tuple[Champion | TrackRecord, str]] = []
        honours += [(each, f"champion, {each.month:%Y-%m}") for each in tournament.former_champions]
        honours += [
            (each, Feat(each.feat).name.replace("_", " ").lower())
            for each in tournament.track_records
        ]
        return [
            Action(row.name, "Strike this honour.", partial(DATA.strike, self.home, row), what)
            for row, what in honours
        ]

    def _lines(self) -> list[Item]:
        tournament = as_saved(self.home)
        drivers = tournament.drivers
        kinds = {(drivers[duel.challenger].name, duel.taunt): "taunt" for duel in tournament.duels}
        kinds |= {(drivers[each.sender].name, each.words): "reply" for each in tournament.notices}
        kinds |= {(driver.name, driver.car_name): "car name" for driver in drivers}
        return [
            Action(
                words,
                "Strike this line.",
                partial(self._strike, name, words),
                f"{kinds[name, words]} by {name}",
            )
            for name, words in tournament.callers_lines()
        ]

    def _strike(self, name: str, words: str) -> None:
        with edited(self.home) as tournament:
            tournament.strike(name, words)

    def _driver(self, name: str) -> list[Item]:
        tournament = as_saved(self.home)
        if (number := tournament.find(name)) is None:
            return []
        driver = tournament.drivers[number]
        fields = [
            Field(setting, partial(self._set, name, setting.key)) for setting in _settings(driver)
        ]
        turns = Action(
            "Today's turns",
            "Give back today's races and wagers.",
            partial(self._change, name, races_today=0, wagers_today=0, featured_today=False),
            f"{driver.races_today} used",
        )
        return [*fields, turns]

    def _set(self, name: str, key: str, value: Any) -> None:
        self._change(name, **{key: _ENGINE_NAMES.index(value) if key == "engine_number" else value})

    def _change(self, name: str, **changes: Any) -> None:
        with edited(self.home) as tournament:
            if (number := tournament.find(name)) is None:
                raise SetupError("That driver is no longer there.")
            tournament.drivers[number] = tournament.drivers[number]._replace(**changes)


def _settings(driver: Driver) -> list[Setting[Any]]:
    """Each key is the field of Driver that it sets."""
    return [
        Number("cash", "Cash", "It decides the rank.", default=driver.cash, low=0, high=_MOST_CASH),
        Choice(
            "engine_number", "Engine", "What is under the hood.",
            default=driver.engine.name, choices=_ENGINE_NAMES,
        ),
        Switch("blown", "Engine blown", "A blown engine can't race.", default=driver.blown),
        Switch("wrecked", "Car wrecked", "A wreck can't race.", default=driver.wrecked),
        Number(
            "tread", "Tires", "Races that are left in them.",
            default=driver.tread, low=0, high=table.TREAD,
        ),
        Number("fuel", "Fuel", "Gallons in the tank.", default=driver.fuel, low=0, high=table.TANK),
        Number(
            "crew", "Crew", "Hands on the payroll.",
            default=driver.crew, low=table.SKELETON_CREW, high=table.LARGEST_CREW,
        ),
    ]  # fmt: skip

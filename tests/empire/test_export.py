"""--export: the JSON replays, the page is whole, and neither tells what an onlooker can't see."""

import json
import re
import shutil
import subprocess
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest

from empire.rules import legal, seasons
from empire.rules.computer import think
from empire.rules.europe import NAMES as PROVINCES
from empire.rules.europe import POWERS
from empire.rules.game import Skill, Stage, Terms
from empire.rules.orders import DISBAND, read_order
from empire.rules.position import units_by_power
from empire.screens.web.outlines import HEIGHT, WIDTH
from empire.screens.web.places import stand_of
from empire.store import codec, games, letters, notes, sysop
from empire.store.transaction import in_transaction
from tests.empire.helpers import NAMES, position, reports_of
from tests.support.shared import command, environment

FORMS = pytest.mark.parametrize("form", [[], ["--html"]], ids=["json", "html"])
FIVE = ("AUSTRIA", "ENGLAND", "FRANCE", "RUSSIA", "TURKEY")
VOID = [read_order(text) for text in ("A PAR - MOS", "F MOS B", "A BUR R NTH")]


def careless_orders(board, power, chance):
    """Some are missing, some illegal and some given twice."""
    orders = [chance.choice(VOID)]
    for at in legal.posts(board, power):
        choices = legal.choices_at(board, power, at)
        if board.season.has_moves:
            choices = [order for order in choices if order.verb != DISBAND]
        orders += chance.choices(choices, k=chance.choice([0, 1, 1, 1, 1, 2]))
    return orders


def warlike_orders(board, power, chance):
    """A computer's, except that it never chooses which units to give up."""
    orders = think(board, power, Skill.EASY, chance)
    return [*(order for order in orders if order.verb != DISBAND), chance.choice(VOID)]


@in_transaction
def play_on(transaction, game_id, orders_of, until):
    """As the nightly job would, but in one transaction, and with orders that the door refuses."""
    chance = Random(1)
    first = game = transaction.game(game_id)
    while game.stage is Stage.PLAYING and game.position.season.year < until:
        game = game._replace(members=tuple(one._replace(visited=True) for one in game.members))
        orders = {one.power: orders_of(game.position, one.power, chance) for one in game.people}
        game, report = seasons.play_season(game, orders, transaction.house, transaction.now)
        row = game.id, report.before.season.code, codec.dump_report(report)
        transaction.run("INSERT INTO reports (game, season, report) VALUES (?, ?, ?)", *row)
    transaction.save(first, game)


def replayed(empire, number=0):
    """The judge's phases, once they have been held against those that the export expects."""
    code, text, _ = empire("--export", str(number))
    assert code == 0
    code, out, _ = empire("--judge", "-", typed=text)
    assert code == 0
    phases = json.loads(out)["phases"]
    for phase, exported in zip(phases, json.loads(text)["phases"], strict=True):
        assert {key: phase[key] for key in exported["expected"]} == exported["expected"]
    return phases


def assert_as_stored(phases, reports):
    for phase, (before, (after, results, _)) in zip(phases, reports, strict=True):
        assert phase["name"] == before.season.code
        assert phase["units"] == units_by_power(after.units.values())
        assert phase["centers"] == after.centres_by_power()
        assert Counter(
            (power, one["order"], one["result"], "default" not in one)
            for power, its in phase["results"].items()
            for one in its
        ) == Counter((one.power, str(one.order), one.verdict, one.given) for one in results)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, of=None):
        return [its[attribute] for tag, its in self.tags if attribute in its and of in (None, tag)]


def section(html, name):
    return Page(re.search(f'<section id="{name}">.*?</section>', html, re.DOTALL)[0])


def test_a_war_with_neutrals_and_missing_orders_replays(empire, club):
    club.start(FIVE)
    play_on(club.home, club.id, warlike_orders, 1909)
    reports = reports_of(club.home, club.id)
    disbanded_by_default = {
        (before.season.code[-1], club.game.is_neutral(result.power))
        for before, outcome in reports
        for result in outcome.results
        if result.order.verb == DISBAND and not result.given
    }
    assert disbanded_by_default >= {("R", True), ("A", False)}
    assert_as_stored(replayed(empire), reports)


def test_a_game_of_45_years_replays_and_makes_a_page_of_sane_size(empire, club):
    club.start(FIVE)
    play_on(club.home, club.id, careless_orders, 1946)
    reports = reports_of(club.home, club.id)
    results = [result for report in reports for result in report.outcome.results]
    assert 90 < len(reports) < 5 * 45  # Some Eves were skipped.
    assert any(one.verdict == "void" for one in results)
    assert_as_stored(replayed(empire), reports)

    html = empire("--export", "0", "--html")[1]
    page = Page(html)
    assert len(html) < 1_500_000
    assert page.values("id", "section") == [*(one.before.season.code for one in reports), "now"]
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    wanted = {*page.values("href"), *re.findall(r"url\((.*?)\)", html)} - {"data:,"}
    assert wanted <= {f"#{name}" for name in ids}
    assert not page.values("src")
    assert "The last year has ended" in page.text


def test_a_game_replays_from_its_first_day_and_from_any_board(empire, club):
    club.start(board=position("F1903M", {"FRANCE": "A BUR"}, {"FRANCE": "PAR", "ITALY": "ROM"}))
    assert replayed(empire) == []
    assert "No year has ended yet" in empire("--export", "0", "--html")[1]
    club.order("Fay", "A BUR - MUN")
    club.night()
    [phase] = replayed(empire)
    assert phase["centers"] == {"FRANCE": ["MUN", "PAR"], "ITALY": ["ROM"]}


def test_a_game_from_the_first_release_replays(empire, club):
    shutil.copy(Path(__file__).parents[1] / "proof/releases/0.1.0/EMPIRE.DB", club.folder)
    phases = replayed(empire, 1)
    assert [phase["name"] for phase in phases] == ["S1901M", "F1901M"]
    assert_as_stored(phases, reports_of(club.home, games.numbered(club.home, 1).id))
    text = Page(empire("--export", "1", "--html")[1]).text
    assert ("Paix à tous!" in text, "Belgium is yours." in text) == (True, False)
    assert replayed(empire, 0) == []


def test_the_page_draws_and_words_each_kind_of_order(empire, club):
    units = {
        "ENGLAND": "A LON, F NTH",
        "FRANCE": "A PAR, A MAR, F BRE",
        "GERMANY": "A BUR",
        "RUSSIA": "F SEV",
        "TURKEY": "F ANK",
    }
    centres = {power: " ".join(unit[2:] for unit in units[power].split(", ")) for power in units}
    centres |= {"ENGLAND": "LON EDI", "GERMANY": "MUN"}
    club.start(board=position("F1901M", units, centres))
    club.order("Eve", "A LON - NWY", "F NTH C A LON - NWY")
    club.order("Fay", "A PAR - BUR", "A MAR S A PAR - BUR", "F BRE S A PAR - PIC")
    club.order("Rex", "F SEV - BLA")
    club.order("Tom", "F ANK - BLA")
    club.night()
    club.order("Gus", "A BUR R RUH")
    club.night()
    club.order("Eve", "F EDI B")
    club.night()
    html = empire("--export", "0", "--html")[1]
    fall, retreats, builds = (section(html, name) for name in ("F1901M", "F1901R", "W1901A"))
    assert sorted(fall.values("class", "path")) == [
        "ENGLAND move", "FRANCE move", "FRANCE support", "FRANCE support failed",
        "RUSSIA bounce", "TURKEY bounce",
    ]  # fmt: skip
    assert {"#waves", "#beaten", "#A-G", "#F-T"} <= set(fall.values("href"))
    assert "Fleet Ankara moves to Black Sea. Failed: Standoff with Sevastopol" in fall.text
    assert "The army in Burgundy must retreat." in fall.text
    assert retreats.values("class", "path") == ["GERMANY retreat"]
    assert "Gains Norway." in retreats.text
    assert "#built" in builds.values("href")
    assert {"England 3", "Austria 0"} <= set(re.findall(">([^<>]+)</text>", html))


def test_every_unit_stands_clear_of_the_others_and_within_the_map():
    stands = [stand_of(province) for province in PROVINCES]
    assert all(15 < at.real < WIDTH - 15 and 15 < at.imag < HEIGHT - 15 for at in stands)
    assert min(abs(one - other) for one in stands for other in stands if one is not other) > 32


@FORMS
def test_nothing_private_changes_it(empire, club, form):
    club.start(board=position("S1905M", {"FRANCE": "A PAR"}, {"FRANCE": "PAR", "ITALY": "ROM"}))
    letters.send(club.home, club.id, "Rex", "FRANCE", "from one who is removed")
    letters.send(club.home, club.id, "Fay", "RUSSIA", "to one who is removed")
    sysop.remove(club.home, "Rex")
    before = empire("--export", "0", *form)[1]
    assert "one who is removed" not in before
    letters.send(club.home, club.id, "Ann", "FRANCE", "to one")
    letters.send(club.home, club.id, "Ann", "ENGLAND FRANCE", "to a group")
    notes.save(club.home, club.id, "Ann", "a note")
    club.order("Fay", "A PAR - BUR")
    games.vote(club.home, club.id, "Fay", True)
    assert empire("--export", "0", *form)[1] == before


@FORMS
def test_an_anonymous_game_names_nobody_until_it_ends(empire, club, form):
    board = position("S1905M", {}, {"FRANCE": "PAR", "ITALY": "ROM"})
    club.start(board=board, terms=Terms(anonymous=True))
    letters.send(club.home, club.id, "Ann", "", "Greetings.")
    anyone = rf"\b({'|'.join(NAMES.values())})\b"
    assert not re.search(anyone, empire("--export", "0", *form)[1])
    club.vote_to_end()
    assert len(set(re.findall(anyone, empire("--export", "0", *form)[1]))) == len(POWERS)


def test_names_and_letters_stay_text(empire, club):
    name = '<b>"Zoë}&'
    club.start()
    letters.send(club.home, club.id, "Ann", "", "</p><script>go()</script>\n&amp; 世界\x1b[2J")
    club.night()
    sysop.rename(club.home, "Ann", name)
    html = empire("--export", "0", "--html")[1]
    assert name in Page(html).text
    assert "</p><script>go()</script>\n&amp; 世界[2J" in section(html, "S1901M").text
    assert [tag for tag, _ in Page(html).tags].count("script") == 1
    assert json.loads(empire("--export", "0")[1])["players"]["AUSTRIA"] == name
    assert replayed(empire)


@FORMS
def test_it_judges_nothing_and_changes_nothing(empire, club, form):
    club.start()
    club.clock.shift(days=5)
    before = {path.name: path.read_bytes() for path in club.folder.iterdir()}
    assert empire("--export", "0", *form)[0] == 0
    after = {path.name: path.read_bytes() for path in club.folder.iterdir()}
    assert after | {"EMPIRE.LCK": b""} == before | {"EMPIRE.LCK": b""}


def test_what_has_no_record_is_exit_2(empire, club):
    def error(number):
        code, out, error = empire("--export", number)
        assert (code, out) == (2, "")
        return error

    assert "there is no EMPIRE.DB" in error("0")
    club.gather()
    assert "game 0 has not begun" in error("0")
    assert "there is no game 7" in error("7")
    assert "from 0 to 254" in error("9" * 30)


def test_a_real_process_prints_ascii_whatever_its_code_page(club):
    club.start()
    letters.send(club.home, club.id, "Ann", "", "Ça va, 世界")
    words = command("empire", "--export", "0", "--html", "--data", str(club.folder))
    settings = environment() | {"PYTHONIOENCODING": "cp1252"}
    out = subprocess.run(words, env=settings, capture_output=True, check=True).stdout
    assert "Ça va, 世界" in Page(out.decode("ascii")).text

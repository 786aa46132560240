"""Keep what this version stores, for good: python -m tests.proof.keep_release.

It writes releases/VERSION, with every kind of file and record, and the records' fields
filled. The host's SSH key is left out, since it is private. test_releases.py reads it all back.
"""

from datetime import date
from ipaddress import ip_network

from common import Story, post_stories
from common.data.home import write_missing_settings
from common.data.paper import store as paper
from common.data.players.identity import Account, Player
from common.data.players.roster import ROSTER
from common.testing import FakeClock, home_for
from common.version import VERSION
from doors.backups.ownership import parts_of
from doors.boards import store as boards
from doors.cli import main
from doors.host import accounts, bans
from doors.menu import store as menu_store
from empire.rules.game import Mail, Skill, Terms
from empire.rules.position import read_season
from empire.store import games, letters, notes, proposals
from empire.store.database import DATABASE
from hallow.scene import SCENE
from holidays.series import OUR_OWN
from mcrace.rules import month
from mcrace.rules.arrival import Topic
from mcrace.store.season import tournament_in
from quiz.rules.quiz import Question
from quiz.rules.results import Answer, SetQuestion
from quiz.rules.scores import Score
from quiz.store import password, results, scores
from quiz.store.database import DATABASE as RESULTS
from quiz.store.library import Library
from tests.empire.helpers import NAMES, Club, position, set_position
from tests.mcrace.support import LOSS, WIN, seat
from tests.proof.every_door import GUIDES, RELEASES
from tests.support.games import GAMES
from tick import store as tick_store
from tick.rules.month import Winner
from wordsearch import store as wordsearch_store

CROWD = ["W" * 64, "日本語" * 21, "René", *(f"Caller {number}" for number in range(13))]
FEBRUARY = date(2031, 2, 1)


def keep(folder):
    clock = FakeClock()
    folder.mkdir(parents=True)
    _empire(folder, clock)
    (folder / "EMPIRE.CFG").unlink()
    homes = {guide.name: home_for(guide.door, folder, clock) for guide in GUIDES}
    for guide in GUIDES:
        write_missing_settings(homes[guide.name], guide.name, guide.door.settings)
    _tick(homes["tick"])
    _mcrace(folder, clock, homes["mcrace"])
    _top_tens(homes)
    _teacher(homes["hallow"])
    _wordsearch(homes["wordsearch"])
    _paper(homes["tick"])
    _menu(homes["doors"])
    _host(homes["doors"])
    _roster(homes["doors"])
    for words in (["players", "ban", "Zero*Cool"], ["games", "--scan"]):
        assert main([*words, "--data", str(folder)], clock=clock) == 0
    for path in [*folder.glob("*.LCK"), *folder.glob("*.LOG")]:
        path.unlink()
    saved = {name for part in parts_of(GAMES) for name in part.saved}
    missing = saved - {path.name for path in folder.iterdir()}
    assert not missing, f"this script must write {missing} too"


def _tick(home):
    for number, name in enumerate(CROWD):
        tick_store.charge_play(home, name)
        tick_store.record_win(home, name, 1950 - 50 * number)
    tick_store.record_loss(home, CROWD[1])
    tick_store.charge_play(home, "Tom")
    with tick_store.MONTH.change(home) as records:
        records.append(Winner("René", FEBRUARY, 12_350, announced=True))
        records.append(tick_store._Unlisted(CROWD[9], 1500, home.today(), list_sum=77))


def _mcrace(folder, clock, home):
    for number, name in enumerate(CROWD):
        garage = seat(folder, clock, name, cash=1_000_000 - 50_000 * number)
        garage.finish(garage.enter_race(["Rival"]), WIN)
    seat(folder, clock, "Fay", cash=60_000, crew=4)
    garage = seat(folder, clock, CROWD[-1], cash=7)
    garage.finish(garage.enter_challenge("Fay"), LOSS)
    today = home.today()
    with tournament_in(home) as tournament:
        tournament.podium = [month.Medal(name, 9_000_000, FEBRUARY) for name in CROWD[:3]]
        tournament.former_champions = [month.Champion("Fay", 8_000_000, date(2031, 1, 1))]
        tournament.drivers[3] = tournament.drivers[3]._replace(
            engine_number=3, blown=True, wrecked=True, extras_today=1, wagers_today=2,
            sponsored_today=True, streak=300, tuning=2, has_dyno=True, has_wind_tunnel=True,
            featured_today=True, hunted_today=True, bosses_beaten=0b101, best_rank=4,
            is_reported_leader=True, grudge_wait=5, cup_runs=6, cup_rank=3, cup_ms=950,
            has_cup=True, paint=1, car_name="La Comète", heckles=bytes(range(32)),
        )  # fmt: skip
        tournament.duels.append(month.Duel(4, 3, today, 1_931_256_000, 750, 1, True, "Adiós!"))
        tournament.tallies.append(month.Tally(4, 3, 7, is_unavenged=True))
        tournament.notices.append(month.Notice(4, Topic.REPLY, 9, 3, "À demain."))
        tournament.track_records = [month.TrackRecord("René", month.Feat.HEMI, 6_125, today)]
        tournament.happenings = [month.Happening(month.Kind.UPSET, "René", "Fay", 4, 1)]


def _empire(folder, clock):
    """Games that have ended, are in play, are open and have terms; and a practice game."""
    clock.shift(days=-8)
    club = Club(folder, clock)
    centres = {"AUSTRIA": "VIE BUD", "ENGLAND": "LON"}
    club.start(board=position("S1905M", {"AUSTRIA": "A VIE", "ENGLAND": "F LON"}, centres))
    club.vote_to_end()
    club.start()
    club.order("Fay", "A PAR - BUR", "A MAR - SPA")
    club.night()
    club.order("Gus", "A MUN - BUR", "F KIE - HOL")
    founder, *others = CROWD[3 : 3 + len(NAMES)]
    with_terms = games.begin(club.home, founder).id
    games.choose_terms(club.home, with_terms, founder, Terms(3, False, True, Mail.PUBLIC))
    for name in others:
        games.join(club.home, with_terms, name)
    club.night()
    opening = games.find(club.home, with_terms).position
    set_position(club.home, with_terms, opening._replace(season=read_season("S1905M")))
    proposals.propose_draw(club.home, with_terms, founder)
    proposals.propose_pause(club.home, with_terms, others[0], 2)
    club.order("Fay", "A PAR B")
    letters.send(club.home, club.id, "Gus", "FRANCE", "Belgium is yours.")
    letters.send(club.home, club.id, "Ann", "", "Paix à tous!")
    letters.send(club.home, club.id, "Tom", "ITALY RUSSIA", "Vienna, in thirds?")
    notes.save(club.home, club.id, "Rex", "Méfiez-vous de Tom.")
    games.begin(club.home, CROWD[0])
    games.begin_practice(club.home, "Fay", "ITALY", Skill.EASY)
    DATABASE.keep_good_copy(club.home)


def _teacher(home):
    home.write("LOOSE.QZ", "Café?\r\nThé\r\nEau\r\n\r\n\r\n".encode("cp437"))
    _door("hallow").upgrade(home)  # It leaves a note of that set's encoding.
    Library(SCENE, home).save("PETS.DAT", [Question("Which one purrs?", "Cat", ("Dog", "Eel"))])
    purrs = SetQuestion("PETS", "Which one purrs?", "Cat")
    missed = Answer(home.now(), "René", purrs, "Eel", is_right=False, is_repeat=False)
    results.keep(home, [missed, missed._replace(choice="Cat", is_right=True, is_repeat=True)])
    RESULTS.keep_good_copy(home)
    password.set_password(home, "chalk dust")
    password.lock_set(home, "PETS.DAT")


def _top_tens(homes):
    today = homes["hallow"].today()
    for number, name in enumerate(CROWD):
        score = Score("HALLOW", name, 10 - number // 2, 12, 100 + number, today)
        scores.record(SCENE, homes["hallow"], score)
    others = [("holidays", holiday.scores, holiday.stem) for holiday in OUR_OWN]
    others.append(("booksearch", _door("booksearch").records[0], "BOOKS"))
    for door, file, stem in others:
        with file.change(homes[door]) as listed:
            listed += [
                Score(stem, name, 5, 6 + at, 70, today) for at, name in enumerate(CROWD[:10])
            ]


def _wordsearch(home):
    for number, name in enumerate(CROWD):
        wordsearch_store.begin(home, name, home.today())
        if number < 10:
            wordsearch_store.finish(home, name, home.today(), 61_500 + 1000 * number)


def _paper(home):
    names = {"winner": CROWD[1], "loser": "René"}
    post_stories(home, [Story("{winner} wins big", "It was {loser} who paid.", names, weight=3)])
    own = paper.paper_home(home)
    paper.mark_read(own, "Gus", max(article.id for article in paper.articles(own)))
    paper.PAPER.keep_good_copy(own)


def _menu(home):
    for name in CROWD[:3]:
        menu_store.sign_guest_book(home, name)
        menu_store.post(home, menu_store.new_line(home, name, "Bonsoir à tous!"))
    menu_store.strike(home, menu_store.LINES.read(home)[1])


def _host(home):
    accounts.set_password(home, "René", "hoot hoot", new=True)
    accounts.set_password(home, "Gus", "just once", new=True, one_time=True)
    for addresses in ("192.0.2.7", "192.0.2.128/25"):
        bans.ban(home, ip_network(addresses))
    secret = boards.add(home, "ABC", ip_network("192.0.2.0/28"), replace=False)
    home.write("ABC.TXT", secret.encode())  # as that board's sysop would keep it


def _roster(home):
    played = (("tick", "2031-03-13"), ("empire", "2031-03-14"))
    with ROSTER.change(home) as players:
        players += [
            Player("Zero*Cool", Account("zero*cool", "zero*cool", "7", "7"), "2031-03-01"),
            Player("Zoë", Account("zoë", "zoë", "8", "41", "k-9"), "2031-03-02", False, played,
                   "mono utf-8 words 40x24"),
            Player("[ABC]Al", Account("[abc]al", "[abc]al", "", "board:ABC"), "2031-03-03"),
            Player("Sam", Account("sam", "sam", "", "class:pupil"), "2031-03-04"),
        ]  # fmt: skip


def _door(name):
    return next(guide.door for guide in GUIDES if guide.name == name)


if __name__ == "__main__":
    keep(RELEASES / VERSION)

"""/scores: the paper's front page, and every game's standings. Pupils are left out of them."""

from collections.abc import Container, Sequence
from itertools import groupby

from common import Home, SetupError, Standings, color_of, player_key
from common.data.paper import store
from common.data.paper.wording import body_of, headline_of
from common.screens.paper.edition import TITLE, Edition, bulletin_edition
from common.screens.web_picture import css_color
from doors.boards.ranking import HEADINGS, RULE, BoardRank
from doors.games import EMBLEM_HEIGHT, EMBLEM_WIDTH, Game
from doors.host.web.markup import Html, document, joined, table, tag
from doors.host.web.pupils import pupils_in
from doors.host.web.responses import Page
from doors.standings import DoorStandings, all_standings
from doors.tools.score_words import in_words

_ISSUES = 2
_MOST_STORIES = 7
_MOST_ROWS = 50  # of a list


def scores_page(home: Home) -> Page:
    found = all_standings(home)
    pupils = {player_key(player.name) for player in pupils_in(home)}
    shown = [(door, _public_lists(door, pupils)) for door in found.doors]
    shown = [(door, lists) for door, lists in shown if lists or door.error]
    links = [tag("a", door.game.title, href=f"#game-{door.game.name}") for door, _ in shown]
    sections = [_game(door, lists) for door, lists in shown]
    if found.boards:
        links.insert(0, tag("a", "The boards", href="#boards"))
        sections.insert(0, _boards(found.boards))
    nobody = tag("p", "There are no scores yet. Be the first!", class_="quiet")
    return document(
        "Porchlight: news and scores",
        _header("News and scores", *links),
        tag("main", _paper(home), *(sections or [nobody])),
        tag("footer", f"As of {home.now():%Y-%m-%d %H:%M %Z}.", class_="quiet"),
    )


def closed_page() -> Page:
    words = "During a class, scores are shown only in the games and on the teacher's page."
    return document("Porchlight: scores", _header("Scores"), tag("main", tag("p", words)))


def _header(title: str, *links: Html) -> Html:
    play = tag("a", "Play", href="./", class_="play")
    return tag("header", tag("h1", title), tag("nav", play, *links))


def _public_lists(door: DoorStandings, pupils: Container[str]) -> list[Standings]:
    lists = []
    for standings in door.standings:
        rows = [row for row in standings.rows if player_key(str(row.get("name"))) not in pupils]
        if any(rows):
            lists.append(standings._replace(rows=rows[:_MOST_ROWS]))
    return lists


def _paper(home: Home) -> Html:
    try:
        edition = bulletin_edition(store.articles(store.paper_home(home), _ISSUES), home.today())
    except SetupError as error:  # The standings are still worth showing.
        store.log_failure(home, "read", error)
        return Html()
    dateline = tag("p", tag("span", f"No. {edition.issue}"), " ", tag("span", edition.dateline))
    stories = [_story(edition, article) for article in edition.in_print[:_MOST_STORIES]]
    return tag("section", tag("h2", TITLE), dateline, tag("div", *stories), class_="paper")


def _story(edition: Edition, article: store.Article) -> Html:
    source = edition.tag(article, 60)
    body = tag("p", tag("b", f"{source} ") if source else "", body_of(article.story))
    return tag("article", tag("h3", headline_of(article.story)), body)


def _game(door: DoorStandings, lists: Sequence[Standings]) -> Html:
    """A door's error may name a path, so it is left for `doors scores` to tell."""
    game = door.game
    cards = [_list(game, standings) for standings in lists]
    trouble = tag("p", "These scores can't be read just now.", class_="quiet")
    return tag(
        "section",
        tag("h2", _emblem(game), game.title),
        trouble if door.error else tag("div", *cards, class_="lists"),
        id=f"game-{game.name}",
    )


def _list(game: Game, standings: Standings) -> Html:
    headings, *rows = in_words(game.name, standings)
    figures = [
        at for at in range(len(headings)) if all(row[at].lstrip("$-")[:1].isdigit() for row in rows)
    ]
    whole = table(f"{game.title}: {standings.title}", headings, rows, figures)
    return tag("div", tag("h3", standings.title), whole)


def _boards(boards: Sequence[BoardRank]) -> Html:
    rows = [each.in_words for each in boards]
    whole = table("The boards", HEADINGS, rows, figures=(0, 2, 3))
    lists = tag("div", tag("div", whole, tag("p", RULE, class_="quiet")), class_="lists")
    return tag("section", tag("h2", "The boards"), lists, id="boards")


def _emblem(game: Game) -> Html:
    """The one on its door in the menu."""
    strokes = []
    for y, row in enumerate(game.emblem):
        x = 0
        for letter, run in groupby(row):
            length = len(list(run))
            line = f"M{x} {y}.5h{length}"
            strokes.append(tag("path", d=line, stroke=css_color(color_of(letter))))
            x += length
    box = f"0 0 {EMBLEM_WIDTH} {EMBLEM_HEIGHT}"
    return tag("svg", joined(strokes), viewBox=box, aria_hidden="true") if strokes else Html()

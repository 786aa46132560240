"""The daily paper, as games use it. Whatever goes wrong with it, the game goes on."""

from collections.abc import Sequence

from common.call.call import Call, notes_read_in
from common.data.home import Home, hooks_of, name_of
from common.data.paper import store
from common.data.paper.story import Story
from common.data.paper.wording import BadStory, checked
from common.data.players import identity
from common.data.players.roster import ROSTER
from common.screens.paper.edition import Notes, editions_for
from common.screens.paper.printing import keep_strangers_bulletins, print_bulletins
from common.screens.paper.reading import read
from common.text import clean, shorten

_WIDEST_NOTE = 600  # columns; 200 characters of any script, and a page still holds it


def post_stories(home: Home, stories: Sequence[Story]) -> None:
    """Put them in today's paper, and rewrite its bulletins. A failure is only logged.

    So is a story that can't be printed, such as one with a placeholder that is not in its `names`.
    """
    try:
        if fit := _fit_to_print(home, stories):
            _post(home, fit)
    except Exception as error:
        store.log_failure(home, "post to", error)


def show_paper(
    call: Call, home: Home, notes: Sequence[str] = (), *, only_if_new: bool = False
) -> None:
    """What is new since the caller last read it, with their own `notes` in a box.

    With `only_if_new`, nothing is shown unless there is a note, or a story that they haven't read.
    A note that they have just read by choice, as in the menu's paper, is then left out.
    """
    name = call.name
    sentences = [shorten(words, _WIDEST_NOTE) for note in notes if (words := clean(note).strip())]
    already_read = notes_read_in(call)
    if only_if_new:
        sentences = _without_those_read(sentences, already_read)
    if only_if_new and not sentences and not store.unread_count(home, name):
        return
    paper = store.paper_home(home)
    try:
        read_to = store.read_to(paper, name)
        articles = store.articles(paper)
    except Exception as error:
        store.log_failure(home, "read", error)
        read_to = 0
        articles = []

    def mark_read() -> None:
        try:
            if articles and articles[0].id > read_to:
                store.mark_read(paper, name, articles[0].id)
        except Exception as error:
            store.log_failure(home, "keep a reader's place in", error)

    editions = editions_for(articles, read_to, home.today())
    has_read_notes = read(call, editions, Notes(name, sentences), mark_read)
    if has_read_notes and not only_if_new:
        already_read += _without_those_read(sentences, already_read.copy())


def _without_those_read(sentences: Sequence[str], already_read: list[str]) -> list[str]:
    """Each is spared only once, and leaves `already_read`: the same thing may happen again."""
    unread = []
    for sentence in sentences:
        if sentence in already_read:
            already_read.remove(sentence)
        else:
            unread.append(sentence)
    return unread


def _fit_to_print(home: Home, stories: Sequence[Story]) -> list[Story]:
    fit = []
    for story in stories:
        try:
            fit.append(checked(story))
        except BadStory as fault:
            home.log_error(
                f"a fault of this door's: the paper left out its story {story.headline!r}, "
                f"since {fault}. Tell the door's author."
            )
    return fit


def _post(home: Home, stories: Sequence[Story]) -> None:
    paper = store.paper_home(home)
    with paper.locked():
        current = [each for story in stories if (each := _with_names_now(home, story))]
        if not current:
            return
        if not store.exists(paper):
            keep_strangers_bulletins(paper)
        is_new_issue = store.add(paper, name_of(home).lower(), hooks_of(home).section, current)
        print_bulletins(paper)
    if is_new_issue:
        store.PAPER.keep_good_copy(paper)


def _with_names_now(home: Home, story: Story) -> Story | None:
    """The sysop may have renamed or removed a player since the game wrote of them."""
    names = {key: _name_now(home, name) for key, name in story.names.items()}
    if None in names.values():
        return None
    return story._replace(names={key: name or "" for key, name in names.items()})


def _name_now(home: Home, name: str) -> str | None:
    now = hooks_of(home).name_now(name)
    # A rename clears the new name first, which looks like a removal.
    return name if now is None and identity.named(ROSTER.everyone(home), name) else now

"""One caller's visit."""

from collections.abc import Callable, Sequence
from functools import partial

from common import Assets, Call, Home
from quiz.screens.mouse import MouseSwitch
from wordsearch import store
from wordsearch.commands.files import read_list
from wordsearch.commands.making import difficulty_asked_for, theme_named
from wordsearch.commands.upkeep import post_bulletins
from wordsearch.rules.hunt import Hunt
from wordsearch.rules.levels import next_after
from wordsearch.rules.making import make
from wordsearch.rules.puzzle import Puzzle
from wordsearch.rules.themes import list_from, puzzle_of
from wordsearch.rules.words import WordList
from wordsearch.screens import ending, front, lists, times
from wordsearch.screens.hunt import HuntScreen, Request
from wordsearch.settings import HINTS, OWN_WORDS

Save = Callable[[int], int | None]  # takes a time in milliseconds, and returns its place


class Visit:
    def __init__(self, call: Call, home: Home, assets: Assets) -> None:
        self._call = call
        self._home = home
        self._assets = assets
        self._difficulty = difficulty_asked_for(home)
        self._mouse = MouseSwitch(call)
        self._file = None if home.options.make is None else read_list(home)

    def run(self) -> None:
        post_bulletins(self._home)  # It may be a new day, or the sysop may have deleted the times.
        if self._home.options.theme is not None:
            self._play_theme(theme_named(self._home.options.theme))
        self._play_file()
        actions: dict[str, Callable[[], None]] = {
            "P": self._play_daily,
            "T": self._choose_theme,
            "W": self._play_typed,
            "F": self._play_file,
            "L": self._change_level,
            "B": self._show_times,
            "I": partial(front.show_instructions, self._call, self._assets),
            "M": self._mouse.flip,
        }
        while (choice := self._main_menu()) != "Q":
            if choice in actions:
                actions[choice]()
        front.say_goodbye(self._call)

    def _main_menu(self) -> str:
        return front.main_menu(
            self._call,
            store.goes(self._home),
            self._home.today(),
            self._difficulty,
            file_title=self._file.words.title if self._file else None,
            may_type=self._home.settings[OWN_WORDS],
            mouse=self._mouse,
        )

    def _change_level(self) -> None:
        self._difficulty = next_after(self._difficulty)

    def _show_times(self) -> None:
        for day in (self._home.today(), None):
            times.show_times(self._call, store.goes(self._home), day)

    def _play_daily(self) -> None:
        call = self._call
        home = self._home
        day = home.today()
        if not front.offer_daily(call, store.goes(home), day):
            return
        puzzle = puzzle_of(day)
        # Spent before the grid is sent, so that hanging up gives no second look.
        is_first = store.begin(home, call.name, day)
        save = partial(store.finish, home, call.name, day) if is_first else None
        if self._hunt(puzzle, save):
            times.show_times(call, store.goes(home), day)

    def _choose_theme(self) -> None:
        if theme := lists.choose_theme(self._call, self._difficulty):
            self._play_theme(theme)

    def _play_theme(self, theme: str) -> None:
        self._play_list(list_from(theme, self._difficulty, self._call.chance))

    def _play_typed(self) -> None:
        if listed := lists.ask_for_words(self._call, self._difficulty):
            self._play_list(listed)

    def _play_file(self) -> None:
        if self._file:
            self._play_list(self._file.words, self._file.notes)

    def _play_list(self, listed: WordList, notes: Sequence[str] = ()) -> None:
        puzzle, refusals = make(listed, self._difficulty, self._call.chance)
        lists.show_left_out(self._call, notes, refusals, has_puzzle=puzzle is not None)
        if puzzle and lists.can_be_shown(self._call, puzzle):
            self._hunt(puzzle, None)

    def _hunt(self, puzzle: Puzzle, save: Save | None) -> bool:
        """Returns whether every word was found."""
        call = self._call
        hunt = Hunt(puzzle)
        screen = HuntScreen(
            call, self._assets, hunt, is_timed=save is not None, hints=self._home.settings[HINTS]
        )
        began = call.seconds_waited
        while hunt.left:
            move = screen.next_move()
            if move is Request.GIVE_UP:
                screen.show_answers()
                return False
            if move is Request.HINT:
                hunt = hunt.with_hint()
                screen.note_hint(hunt)
            else:
                hunt = hunt.mark(*move)
                screen.note_mark(hunt, *move)
        milliseconds = hunt.milliseconds(call.seconds_waited - began)
        # Saved before anything more is sent, so that no hang-up can cost a finished time.
        place = save(milliseconds) if save else None
        if place is not None:
            self._home.log(f"{call.name} solved the puzzle of the day in {milliseconds} ms")
            post_bulletins(self._home)
        screen.show_solved()
        ending.show_win(call, self._assets, hunt, milliseconds, place)
        return True

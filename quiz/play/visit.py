"""One caller's visit."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle

from common import Assets, Call, SetupError
from quiz.commands.upkeep import post_bulletins
from quiz.play.game import Begin
from quiz.play.round import play_round, top_ten_name
from quiz.play.set_in_play import SetInPlay, listing_of
from quiz.screens import front
from quiz.screens.mouse import MouseSwitch
from quiz.screens.scores import show_scores
from quiz.settings import MINUTES, QUESTIONS, TIMED
from quiz.store.database import DATABASE
from quiz.store.library import Library
from quiz.store.scores import top_ten
from quiz.store.sets import QuestionSet


class Visit:
    def __init__(
        self, call: Call, library: Library, assets: Assets, begin: Begin, chosen: QuestionSet
    ) -> None:
        self._call = call
        self._library = library
        self._scene = library.scene
        self._home = library.home
        self._assets = assets
        self._begin = begin
        self._in_play = SetInPlay(library, chosen)
        self._mouse = MouseSwitch(call)
        self._levels = cycle(library.scene.levels or [""])
        self._level = next(self._levels)

    def run(self) -> None:
        post_bulletins(self._scene, self._home)  # The sysop may have deleted the scores.
        actions: dict[str, Callable[[], None]] = {
            "P": self._play,
            "L": self._change_level,
            "C": self._choose_set,
            "I": partial(front.show_instructions, self._call, self._scene, self._assets),
            "S": self._show_scores,
            "M": self._mouse.flip,
            "Q": self._teach,
        }
        while (choice := self._main_menu()) != "X":
            if choice in actions:
                actions[choice]()
        self._call.use_mouse(False)  # The call may go on, in a menu of games.
        front.say_goodbye(self._call, self._scene)
        DATABASE.keep_good_copy(self._home)  # The kit would, only for the door that declares it.

    def _main_menu(self) -> str:
        self._catch_up()
        settings = self._home.settings
        minutes = settings[MINUTES] if settings[TIMED] else None
        return front.main_menu(
            self._call,
            self._scene,
            listing_of(self._in_play.current),
            front.GameLength(settings[QUESTIONS], minutes),
            top_ten(self._scene, self._home, self._list_name()),
            level=self._level,
            mouse=self._mouse,
            may_choose=self._call.is_sysop or not self._in_play.is_locked,
        )

    def _play(self) -> None:
        call = self._call
        # At this keyboard, pupils share one login.
        name = front.ask_name(call, self._scene) if call.is_local else call.name
        if name:
            self._catch_up()
            chosen = self._in_play.current
            play_round(call, self._library, self._assets, self._begin, chosen, name, self._level)

    def _change_level(self) -> None:
        self._level = next(self._levels)

    def _choose_set(self) -> None:
        was_locked = self._in_play.is_locked
        if was_locked:
            from quiz.play.password import is_teacher  # Pupils never need it.

            if not (self._call.is_sysop and is_teacher(self._call, self._library)):
                return
        picked = self._in_play.pick(self._call, "Choose questions")
        was_locked_meanwhile = self._in_play.is_locked and not was_locked
        if picked and not was_locked_meanwhile:
            self._in_play.switch_to(picked)

    def _show_scores(self) -> None:
        name = self._list_name()
        show_scores(self._call, self._scene, name, top_ten(self._scene, self._home, name))

    def _teach(self) -> None:
        if self._call.is_sysop:
            from quiz.play.teacher import teach  # Pupils never need it.

            teach(self._call, self._library, self._in_play)

    def _list_name(self) -> str:
        return top_ten_name(self._library, self._in_play.current, self._level)

    def _catch_up(self) -> None:
        """A class's copies run all day, while the teacher mends sets and settings at another."""
        with suppress(SetupError):  # Those that were read before still hold.
            self._home.load_settings()
        self._in_play.refresh()

"""One call: the holiday that --game names, or any number of them from the menu."""

from functools import partial

from common import Assets, Call, Home, farewell
from holidays.screens.look import PALETTE
from holidays.series import ASSETS, SERIES, TITLE, Holiday, next_holiday

_FAREWELL_STAYS = 1.5  # seconds, unless a key is pressed


def play(call: Call, home: Home) -> None:
    if named := home.options.game:
        _play_holiday(call, home, next(holiday for holiday in SERIES if holiday.name == named))
        return
    from holidays.screens import front  # Not before the title of --game.

    today = home.today()
    lit = next_holiday(today)
    while choice := front.choose_holiday(call, today, lit):
        if isinstance(choice, Holiday):
            lit = choice
            _play_holiday(call, home, choice)
            call.pause(_FAREWELL_STAYS)
        else:
            from common import pager  # Not before the menu.

            pager(call, TITLE, Assets(home, ASSETS).lines("HOLIDAYS.HLP"), PALETTE)
    farewell(call, "There is always another holiday on the way. See you then!", PALETTE)


def _play_holiday(call: Call, home: Home, holiday: Holiday) -> None:
    from holidays.loading import begin, scene_of  # Not before the menu.
    from quiz.play import play

    play(scene_of(holiday), partial(begin, holiday), call, home)

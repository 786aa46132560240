"""One caller's visit."""

from common import Assets, Call, Home
from hallow.commands.upkeep import post_bulletins
from hallow.play.night import go_out
from hallow.rules.scores import top_ten
from hallow.screens import front
from hallow.screens.scores import show_scores
from hallow.settings import TIMED
from hallow.store import sets
from hallow.store.scores import scores


def visit(call: Call, home: Home, assets: Assets, chosen: sets.QuestionSet) -> None:
    post_bulletins(home)  # The sysop may have deleted the scores since the last game.
    choice = ""
    mouse = False
    while choice != "X":
        best = top_ten(scores(home), chosen.name)
        listing = front.Listing(chosen.name, len(chosen.questions))
        choice = front.main_menu(call, listing, best, timed=home.settings[TIMED], mouse=mouse)
        if choice == "P":
            # Pupils share one login.
            if name := front.ask_name(call) if call.is_local else call.name:
                go_out(call, home, assets, chosen, name)
        elif choice == "C":
            chosen = _choose_set(call, home, chosen)
        elif choice == "I":
            front.show_instructions(call, assets)
        elif choice == "S":
            show_scores(call, chosen.name, top_ten(scores(home), chosen.name))
        elif choice == "M":
            mouse = not mouse
            call.use_mouse(mouse)
        elif choice == "Q" and call.is_sysop:
            from hallow.play.editor import enter_questions

            chosen = enter_questions(call, home) or chosen
    call.use_mouse(False)  # The call may go on, in a menu of games.
    front.say_goodbye(call)


def _choose_set(call: Call, home: Home, current: sets.QuestionSet) -> sets.QuestionSet:
    found, faults = sets.survey(home)
    if not any(other.path.resolve() == current.path.resolve() for other in found):
        found.insert(0, current)  # /Q may name a file anywhere.
    listings = [front.Listing(other.name, len(other.questions)) for other in found]
    # Faults name paths and quote files, which are not a caller's business.
    picked = front.choose_set(call, listings, current.name, faults if call.is_sysop else [])
    return current if picked is None else found[picked]

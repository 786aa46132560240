"""`empire --reset`."""

from common import Home, SetupError, confirm, say
from empire.commands.upkeep import post_bulletins
from empire.store.database import DATABASE
from empire.store.reset import delete_everything


def reset(home: Home) -> None:
    if not home.path(DATABASE.name).exists():
        raise SetupError(f"there is no {DATABASE.name} in {home.folder} to reset. Check --data.")
    home.load_settings()
    if not confirm(f"This deletes every game, letter and score in {home.path(DATABASE.name)}."):
        say("Nothing was changed.")
        return
    done = f"reset; the old games are kept in {home.path(delete_everything(home))}"
    post_bulletins(home)
    home.log(done)
    say(f"empire: {done}")

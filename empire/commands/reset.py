"""`empire --reset`."""

import sys

from common import Home, SetupError, say
from empire.commands.days import post_bulletins
from empire.store.database import DATABASE
from empire.store.reset import delete_everything


def reset(home: Home) -> None:
    if not home.path(DATABASE.name).exists():
        raise SetupError(f"there is no {DATABASE.name} in {home.folder} to reset. Check --data.")
    home.load_settings()
    say(f"This deletes every game, letter and score in {home.path(DATABASE.name)}.")
    say("Type YES to go on: ", end="")
    try:
        answer = sys.stdin.buffer.readline(80) if sys.stdin else b""
    except KeyboardInterrupt:
        answer = b""
    if answer.strip().upper() not in (b"Y", b"YES"):
        say("Nothing was changed.")
        return
    done = f"reset; the old games are kept in {home.path(delete_everything(home))}"
    post_bulletins(home)
    home.log(done)
    say(f"empire: {done}")

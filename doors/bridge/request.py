"""PORCH's command line. It is only ever matched and compared here, and never run or opened."""

import re
from typing import NamedTuple

from common import SetupError

_SWITCHES = "/N2, /COM2, /DIRECT and /STDIO"
_NODE_SWITCH = r"/N:?\d+"


class Request(NamedTuple):
    game: str  # or a job, in lower case
    words: list[str]  # what follows it
    node: int | None  # None where the sysop gave none, and the stub took the first channel
    port: int | None = None
    is_direct: bool = False  # The line has no carrier or CTS wire.
    wants_stdio: bool = False


def read_request(line: str, node: int | None) -> Request:
    words = re.findall(r"[^\x00- ]+", line)  # as the stub splits it
    request = Request("", [], node)
    while words and words[0].startswith("/"):
        request = _with_switch(request, words.pop(0).upper())
    if not words:
        raise SetupError("name a game, as in PORCH TICK.")
    return request._replace(game=words[0].lower(), words=words[1:])


def with_late_switches(request: Request) -> Request:
    """Those after the game. Not for Searchlight's form, whose words are the caller's own."""
    others = []
    for word in request.words:
        if re.fullmatch(_NODE_SWITCH, word.upper()):  # The stub has chosen its channel already.
            raise SetupError(
                f"{word} goes before the game: PORCH {word} {request.game.upper()}. "
                "With a batch file, SET PORCHNODE instead."
            )
        if re.fullmatch(r"/(COM:?\d:?|DIRECT|STDIO)", word.upper()):
            request = _with_switch(request, word.upper())
        else:
            others.append(word)
    return request._replace(words=others)


def _with_switch(request: Request, switch: str) -> Request:
    if re.fullmatch(_NODE_SWITCH, switch):  # The stub has used it already.
        return request
    if port := re.fullmatch(r"/COM:?([1-4]):?", switch):
        return request._replace(port=int(port[1]))
    if switch == "/DIRECT":
        return request._replace(is_direct=True)
    if switch == "/STDIO":
        return request._replace(wants_stdio=True)
    cure = "Ports are /COM1 to /COM4." if switch.startswith("/COM") else f"There are {_SWITCHES}."
    raise SetupError(f"there is no switch {switch}. {cure}")

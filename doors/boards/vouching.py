"""Whether a board has proved itself, and who its caller is."""

from common import Home, Level, shorten
from common.data.players import BOARD_ID
from doors.boards.aliases import player_name
from doors.boards.header import Header, Refusal
from doors.boards.store import all_boards
from doors.games import enabled_games
from doors.host.visitor import UNKNOWN_SIZE, Visitor
from doors.programs import command_of

# One line for all, so that a stranger learns nothing of which tags there are.
_UNPROVED = "Unknown board, or wrong secret. Please tell your sysop."


def visitor_for(header: Header, address: str, home: Home, most_minutes: int) -> Visitor:
    """Raises Refusal."""
    _check_proof(header, address, home)
    terminal = header.terminal
    flags = []
    if terminal.level is Level.MONO:
        flags += ["--terminal", terminal.level.value]
    if terminal.encoding:
        flags += ["--encoding", terminal.encoding]
    if terminal.minutes is not None:
        flags += ["--minutes", str(min(terminal.minutes, most_minutes))]
    return Visitor(
        player_name(header.tag, header.alias),
        ansi=terminal.level is not Level.PLAIN,
        screen=terminal.screen or UNKNOWN_SIZE,
        user_id=BOARD_ID + header.tag,
        command=_command(header, home) if terminal.door else (),
        flags=flags,
    )


def _check_proof(header: Header, address: str, home: Home) -> None:
    """The sysop's words never quote a field, since a secret may have been put in any."""
    tag = header.tag
    if not tag:
        words = "Your name must come as [TAG]alias. Please tell your sysop."
        raise Refusal(words, "the name has no [TAG]")
    boards = all_boards(home)
    board = next((each for each in boards if each.tag == tag), None)
    if board is None:
        raise Refusal(_UNPROVED, f"there is no board {tag}")
    if sender := next((each for each in boards if each.has_secret(header.secret)), None):
        if sender is not board:
            raise Refusal(_UNPROVED, f"{sender.tag}'s secret came with the tag {tag}", tag)
    # Synchronet's default puts the bare alias first, where a caller could forge a tag.
    elif header.is_reversed or not board.trusts(address):
        also = f", and only {board.addresses} needs none" if board.addresses else ""
        raise Refusal(_UNPROVED, f"that is not {tag}'s secret{also}", tag)


def _command(header: Header, home: Home) -> list[str]:
    games = enabled_games(home)
    wanted = header.terminal.door
    for game in games:
        if game.name.lower() == wanted:
            return command_of(game)
    names = ", ".join(game.name for game in games) or "none just now"
    words = f"There is no game '{shorten(wanted, 32)}' here. The games are {names}."
    raise Refusal(words, f"{header.tag} asked for a game that is not enabled", header.tag)

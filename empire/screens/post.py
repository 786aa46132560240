"""Letters, and the caller's own notes."""

from collections.abc import Callable, Sequence

from common import (
    Call,
    Canvas,
    Color,
    Column,
    Key,
    bar,
    heading,
    hot_label,
    menu,
    plural,
    shorten,
    table,
    wrap,
)
from empire.rules import mail
from empire.rules.game import Desk, Game, Mail
from empire.rules.mail import EVERYONE, LONGEST_LETTER, Letter
from empire.screens import paging, words
from empire.screens.composer import LONGEST_LINE, ROWS, TOP, compose
from empire.screens.look import Line, confirm_for_good, margin, named, page, write_note

_COLUMNS = (Column("", 3), Column("From", 7), Column("To", 8), Column("It begins", 49))
_LISTED = 14
_NO_LETTERS = {
    Mail.ALL: "No letters yet. Nobody wins this game without writing some.",
    Mail.PUBLIC: "No letters yet. In this game every letter is public.",
    Mail.NONE: "This game is played without mail.",
}


def mail_menu(call: Call, desk: Desk, box: Sequence[Letter], note: str) -> str:
    """R to read, W to write, N for notes, or Q."""
    canvas = page(call, f"{words.game_name(desk.game)}: letters", plural(len(box), "letter"))
    rows: list[Line] = [
        (
            ("new" if _is_new(desk, letter) else "", Color.LIGHT_GREEN),
            named(letter.sender),
            f"{len(letter.readers)} powers" if letter.readers[1:] else _addressee(letter.recipient),
            wrap(" ".join(letter.text.split()), _COLUMNS[-1].width)[0],
        )
        for letter in box[-_LISTED:]
    ]
    table(canvas, 2, _COLUMNS, rows)
    if not box:
        canvas.center(5, _NO_LETTERS[desk.game.mail])
    write_note(canvas, note)
    choices = {"R": "Read"} if box else {}
    choices |= {"W": "Write"} if _can_write(desk) else {}
    choices |= {"N": "Notes"} if desk.member else {}
    return menu(call, canvas, "", choices | {"Q": "Quit"}, default="R" if desk.unread else "Q")


def read_letters(
    call: Call, desk: Desk, box: Sequence[Letter], mark_read: Callable[[Letter], None]
) -> str | None:
    """From the first that is new, else the last. Returns whom the caller wants to answer."""
    at = next((at for at, letter in enumerate(box) if _is_new(desk, letter)), len(box) - 1)
    top = 0
    while at < len(box):
        letter = box[at]
        mark_read(letter)
        lines = _wrapped(letter.text)
        title = f"{letter.sender.title()} to {_addressee(letter.recipient)}, {letter.season}"
        canvas = page(call, title, f"Letter {at + 1} of {len(box)}")
        for y, line in enumerate(lines[top : top + ROWS], TOP):
            canvas.write(margin(canvas), y, line)
        more = top + ROWS < len(lines)
        onward = "More" if more else "Next" if at + 1 < len(box) else "Done"
        choices = {Key.ENTER: onward, "B": "Back" if at or top else "", " ": ""}
        answers = _answers(desk, letter, call.name)
        labels = {"A": f"Answer {letter.sender.title()}", "G": "Group answer"}
        choices |= {key: labels[key] for key in answers}
        choice = menu(call, canvas, "", choices | {"Q": "Quit"})
        if choice in (*answers, "Q"):
            return answers.get(choice)
        if choice == "B" and top:
            top = 0
        elif choice == "B":
            at = max(0, at - 1)
        elif more:
            top += ROWS
        else:
            at += 1
            top = 0
    return None


def ask_recipient(call: Call, game: Game, question: str = "To whom?") -> str | None:
    if game.mail is Mail.PUBLIC:
        return EVERYONE
    powers = mail.correspondents(game, call.name)
    choices = {power[0]: _correspondent(game, power) for power in powers}
    canvas = page(call, "Write a letter", text=[question])
    choices["P"] = "Public: to everyone, onlookers too"
    if len(powers) > 1:
        choices["S"] = "Several powers, in private"
    key = bar(call, canvas, margin(canvas), 4, choices | {"Q": "Quit"})
    if key == "S":
        return _ask_group(call, game, powers)
    return EVERYONE if key == "P" else next((power for power in powers if power[0] == key), None)


def write_letter(call: Call, recipient: str) -> str | None:
    return compose(call, f"To {_addressee(recipient)}", verb="Send")


def revise_notes(call: Call, text: str) -> str | None:
    """Show them. Returns what they are to be, or None when the caller leaves."""
    lines = _wrapped(text or "Nothing yet. No other player will ever see what you write here.")

    def draw(canvas: Canvas, first: int) -> None:
        heading(canvas, "Your private notes", paging.page_number(first, len(lines)))
        for y, line in enumerate(lines[first : first + paging.ROWS], TOP):
            canvas.write(margin(canvas), y, line, Color.WHITE if text else None)

    extras = {"W": "Write more", "E": "Erase"} if text else {"W": "Write"}
    while True:
        choice, canvas, _ = paging.page_through(call, len(lines), draw, extras)
        if choice == "Q":
            return None
        if choice == "E" and confirm_for_good(call, canvas, "Erase all your notes on this game?"):
            return ""
        so_far = f"{text}\n"[:LONGEST_LETTER] if text else ""
        if choice == "W" and (written := compose(call, "Your notes", verb="Save", text=so_far)):
            return written


def _ask_group(call: Call, game: Game, powers: Sequence[str]) -> str | None:
    text = ["Press the key of each power that is to read it. All will see the list."]
    canvas = page(call, "Write to several powers", text=text)
    by_key = {power[0]: power for power in powers}
    chosen: set[str] = set()
    while True:
        for y, (key, power) in enumerate(by_key.items(), 4):
            mark = ("yes  ", Color.LIGHT_GREEN) if power in chosen else "no   "
            label = hot_label(canvas.palette, key, _correspondent(game, power))
            canvas.write(margin(canvas), y, [mark, *label])
            canvas.hot_spot(margin(canvas), y, 30, 1, key)
        choices = dict.fromkeys(by_key, "") | {Key.ENTER: "Write", "Q": "Quit"}
        key = menu(call, canvas, "Which powers?", choices)
        if key == "Q":
            return None
        if key in by_key:
            chosen ^= {by_key[key]}
        elif chosen:
            return mail.addressed_to(chosen)


def _correspondent(game: Game, power: str) -> str:
    name = words.public_name(game, game.ruler(power)) or ""
    return f"{power.title():9}{shorten(name, 40)}".rstrip()


def _answers(desk: Desk, letter: Letter, name: str) -> dict[str, str]:
    """The recipients that A and G stand for, where they can be written to."""
    can_reach = mail.correspondents(desk.game, name) if _can_write(desk) else []
    group = [power for power in (letter.sender, *letter.readers) if power in can_reach]
    answers = {"A": letter.sender} if letter.sender in can_reach else {}
    if len(group) > 1:
        answers["G"] = mail.addressed_to(group)
    return answers


def _wrapped(text: str) -> list[str]:
    return [row for line in text.split("\n") for row in wrap(line, LONGEST_LINE)]


def _addressee(recipient: str) -> str:
    """Short enough for a heading."""
    powers = [power.title() for power in recipient.split()]
    if len(powers) > 2:
        return " ".join(power[:3] for power in powers)
    return " and ".join(powers) or "everyone"


def _can_write(desk: Desk) -> bool:
    return bool(desk.member and desk.member.active) and desk.game.mail is not Mail.NONE


def _is_new(desk: Desk, letter: Letter) -> bool:
    member = desk.member
    return bool(member and letter.id > member.mail_read and letter.sender != member.power)

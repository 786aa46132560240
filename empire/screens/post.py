"""Reading and writing letters."""

from collections.abc import Callable, Sequence

from common import Call, Color, Column, Key, bar, menu, plural, shorten, table, width_of, wrap
from empire.rules import mail
from empire.rules.game import Desk, Game
from empire.rules.mail import EVERYONE, LONGEST_LETTER, Letter
from empire.screens import words
from empire.screens.look import Line, margin, named, page, write_note

_COLUMNS = (Column("", 3), Column("From", 7), Column("To", 8), Column("It begins", 49))
_LISTED = 14
_ROWS = 17  # of a letter, on one screen
_TOP = 2
_BREAK_AFTER = 62
_LONGEST_LINE = 75


def mail_menu(call: Call, desk: Desk, box: Sequence[Letter], note: str) -> str:
    """R to read, W to write, or Q."""
    canvas = page(call, f"{words.game_name(desk.game)}: letters", plural(len(box), "letter"))
    rows: list[Line] = [
        (
            ("new" if _is_new(desk, letter) else "", Color.LIGHT_GREEN),
            named(letter.sender),
            _addressee(letter.recipient),
            wrap(" ".join(letter.text.split()), _COLUMNS[-1].width)[0],
        )
        for letter in box[-_LISTED:]
    ]
    table(canvas, 2, _COLUMNS, rows)
    if not box:
        canvas.center(5, "No letters yet. Nobody wins this game without writing some.")
    write_note(canvas, note)
    choices = {"R": "Read"} if box else {}
    choices |= {"W": "Write"} if _can_write(desk) else {}
    return menu(call, canvas, "", choices | {"Q": "Quit"}, default="R" if desk.unread else "Q")


def read_letters(
    call: Call, desk: Desk, box: Sequence[Letter], mark_read: Callable[[Letter], None]
) -> Letter | None:
    """From the first that is new, else the last. Returns one that the caller wants to answer."""
    can_answer = mail.correspondents(desk.game, call.name) if _can_write(desk) else []
    at = next((at for at, letter in enumerate(box) if _is_new(desk, letter)), len(box) - 1)
    top = 0
    while at < len(box):
        letter = box[at]
        mark_read(letter)
        lines = [row for line in letter.text.split("\n") for row in wrap(line, _LONGEST_LINE)]
        title = f"{letter.sender.title()} to {_addressee(letter.recipient)}, {letter.season}"
        canvas = page(call, title, f"Letter {at + 1} of {len(box)}")
        for y, line in enumerate(lines[top : top + _ROWS], _TOP):
            canvas.write(margin(canvas), y, line)
        more = top + _ROWS < len(lines)
        onward = "More" if more else "Next" if at + 1 < len(box) else "Done"
        choices = {Key.ENTER: onward, "B": "Back" if at or top else "", " ": ""}
        choices |= {"A": f"Answer {letter.sender.title()}"} if letter.sender in can_answer else {}
        choice = menu(call, canvas, "", choices | {"Q": "Quit"})
        if choice in ("A", "Q"):
            return letter if choice == "A" else None
        if choice == "B" and top:
            top = 0
        elif choice == "B":
            at = max(0, at - 1)
        elif more:
            top += _ROWS
        else:
            at += 1
            top = 0
    return None


def ask_recipient(call: Call, game: Game) -> str | None:
    powers = mail.correspondents(game, call.name)
    choices = {
        member.power[0]: f"{member.power.title():9}{shorten(member.name, 40)}"
        for member in sorted(game.people, key=lambda member: member.power)
        if member.power in powers
    }
    canvas = page(call, "Write a letter", text=["To whom?"])
    choices |= {"P": "Public: to everyone, onlookers too", "Q": "Quit"}
    key = bar(call, canvas, margin(canvas), 4, choices)
    return EVERYONE if key == "P" else next((power for power in powers if power[0] == key), None)


def compose(call: Call, recipient: str) -> str | None:
    """None if the writer thinks better of it. Blank lines are text, so a letter can be pasted."""
    text = ""
    sheet = _Sheet(call, recipient)
    while True:
        if not call.peek():  # What is pasted is drawn once, and not for each character.
            sheet.show(text)
        key = call.key()
        body, _, last_line = text.rpartition("\n")
        command = last_line.strip().upper() if key == Key.ENTER else ""
        if command == "/S" and body.strip():
            return body.rstrip()
        if command in ("/S", "/Q"):
            text = body
            key = Key.ESCAPE
        if key == Key.BACKSPACE:
            text = text[:-1]
        elif key == Key.ESCAPE or (key == Key.ENTER and len(text) >= LONGEST_LETTER):
            choice = sheet.ask(text) if text.strip() else "D"
            if choice != "K":
                return text.rstrip() if choice == "S" else None
        elif len(text) < LONGEST_LETTER and (key == Key.ENTER or len(key) == 1):
            text += "\n" if key == Key.ENTER else key


class _Sheet:
    """The last screenful of a letter that is being written."""

    def __init__(self, call: Call, recipient: str) -> None:
        self._call = call
        self._title = f"To {_addressee(recipient)}"
        self._canvas = call.canvas()
        self._first: int | None = None

    def show(self, text: str) -> None:
        lines = _as_typed(text)
        first = (len(lines) - 1) // _ROWS * _ROWS
        if first != self._first:
            self._canvas = page(self._call, self._title, "On a new line, /S sends and /Q quits")
            self._first = first
        canvas = self._canvas
        left = margin(canvas)
        for y, line in enumerate([*lines[first:], *[""] * _ROWS][:_ROWS], _TOP):
            canvas.write(left, y, line, Color.WHITE, width=_LONGEST_LINE + 2)
        if len(text) >= LONGEST_LETTER:
            write_note(canvas, f"That is all {LONGEST_LETTER:,} characters. Press Enter.")
        else:
            write_note(canvas, "")
        canvas.cursor = (left + width_of(lines[-1]), _TOP + len(lines) - 1 - first)
        self._call.show(canvas)

    def ask(self, text: str) -> str:
        self._call.drop_typeahead()  # The rest of an overlong paste must not answer.
        self.show(text)
        self._first = None
        choices = {"S": "Send", "K": "Keep writing", "D": "Discard"}
        return menu(self._call, self._canvas, "", choices)


def _as_typed(text: str) -> list[str]:
    """A line ends at the first space near the margin. No word moves, so nothing is redrawn."""
    lines = [""]
    width = 0
    for char in text:
        if char == "\n" or (char == " " and width >= _BREAK_AFTER) or width >= _LONGEST_LINE:
            lines.append("")
            width = 0
            if char in "\n ":
                continue
        lines[-1] += char
        width += width_of(char)
    return lines


def _addressee(recipient: str) -> str:
    return "everyone" if recipient == EVERYONE else recipient.title()


def _can_write(desk: Desk) -> bool:
    return bool(desk.member and desk.member.active)


def _is_new(desk: Desk, letter: Letter) -> bool:
    member = desk.member
    return bool(member and letter.id > member.mail_read and letter.sender != member.power)

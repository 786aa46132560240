"""Asking who is calling."""

from collections.abc import Sequence

from common import WIDTH, Call, Color, Home, farewell, menu, prompt, shorten
from common.dropfile.read import unpadded
from doors.host import accounts
from doors.host.accounts import Account, Penalties
from doors.host.welcome import welcome
from doors.menu.porch import PALETTE
from doors.players.census import take_census

_TRIES = 3
_SHORTEST_PASSWORD = 6
_LONGEST_PASSWORD = 64
_LONGEST_NAME = 30
_MESSAGE_ROW = 12
_ASK_ROW = 14
_LABEL_WIDTH = 24  # so that the field begins under the title


class Login:
    def __init__(self, call: Call, home: Home, penalties: Penalties, others: Sequence[str]) -> None:
        self._call = call
        self._home = home
        self._penalties = penalties
        self._others = others
        self._canvas = welcome(call, others)
        self._message = ""

    def ask_ansi(self) -> bool:
        return self._confirm("Can your terminal show ANSI colour?")

    def run(self) -> str | None:
        """The caller's name, or None if they didn't get in."""
        failures = 0
        while failures < _TRIES:
            if (name := self._ask_name()) is None:
                farewell(self._call, "Good night.", PALETTE)
                return None
            if not name:
                continue
            account = accounts.find(self._home, name)
            if account is None:
                if self._sign_up(name):
                    return name
            elif not self._check(account):
                failures += 1
                self._say("That is not the password.")
            elif not account.one_time or self._choose_password(account.name, new=False):
                return account.name
        self._say("That was three tries. If you have forgotten it, the sysop can reset it.")
        self._call.show(self._canvas)
        return None

    def _ask_name(self) -> str | None:
        name = self._ask("Your name:", _LONGEST_NAME)
        # A door drops a last name of "NLN" or ".", so "Al ." would get Al's scores.
        while name and name != unpadded(name):
            name = unpadded(name)
        return name

    def _check(self, account: Account) -> bool:
        password = self._ask("Password:", _LONGEST_PASSWORD, secret=True) or ""
        while wait := self._penalties.claim_try(account.name, self._home.clock.monotonic()):
            self._say("After a wrong password there is a wait. One moment...")
            self._call.show(self._canvas)
            self._call.pause(wait)
            self._call.drop_typeahead()
        if not account.admits(password):
            self._home.log(f"a wrong password for {account.name}")
            return False
        self._penalties.forgive(account.name)
        return True

    def _sign_up(self, name: str) -> bool:
        if take_census(self._home).is_taken(name):
            self._say("A player here has that name. Choose another, or ask the sysop.")
            return False
        self._say("")
        return self._confirm(f"Are you new here, {shorten(name, 30)}?") and self._choose_password(
            name, new=True
        )

    def _choose_password(self, name: str, *, new: bool) -> bool:
        self._say("Choose a password that you use nowhere else: this line is not encrypted.")
        while password := self._ask("New password:", _LONGEST_PASSWORD, secret=True):
            if len(password) < _SHORTEST_PASSWORD:
                self._say(f"It needs at least {_SHORTEST_PASSWORD} characters.")
            elif password != self._ask("Once more:", _LONGEST_PASSWORD, secret=True):
                self._say("Those two were different. Try again.")
            elif accounts.set_password(self._home, name, password, new=new):
                return True
            else:
                self._say("Someone took that name a moment ago.")
                return False
        self._say("")
        return False

    def _ask(self, label: str, limit: int, *, secret: bool = False) -> str | None:
        self._follow_resize()
        label = label if self._canvas.plain else label.rjust(_LABEL_WIDTH)
        return prompt(self._call, self._canvas, label, limit=limit, secret=secret, y=_ASK_ROW)

    def _confirm(self, question: str) -> bool:
        self._follow_resize()
        answers = {"Y": "Yes", "N": "No"}
        key = menu(self._call, self._canvas, question, answers, y=_ASK_ROW, before_text="YN")
        return key == "Y"

    def _follow_resize(self) -> None:
        if not self._call.suits(self._canvas):
            self._canvas = welcome(self._call, self._others)
            self._say(self._message)

    def _say(self, text: str) -> None:
        self._message = text
        self._canvas.fill(0, _MESSAGE_ROW, WIDTH, 1)
        self._canvas.center(_MESSAGE_ROW, text, Color.YELLOW)

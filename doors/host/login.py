"""Asking who is calling."""

from collections.abc import Sequence

from common import Call, Home, farewell, shorten
from common.call.call import give_time, look_at_line
from common.data.kit_settings import SIGN_UPS
from doors.host import accounts
from doors.host.accounts import Account
from doors.host.addresses import source_of
from doors.host.form import Form, Places
from doors.host.guard import Guard
from doors.host.limits import Allowance
from doors.host.names import objection_to, settled
from doors.host.visitor import Origin
from doors.host.welcome import welcome
from doors.menu.porch import PALETTE

TRIES = 3
_SHORTEST_PASSWORD = 6
LONGEST_PASSWORD = 64
_LONGEST_NAME = 30
_PLACES = Places(message_row=12, question_row=14, label_width=24)


class Login:
    def __init__(
        self,
        call: Call,
        home: Home,
        origin: Origin,
        guard: Guard,
        sign_ups: Allowance,
        others: Sequence[str],
        proved: Account | None,
    ) -> None:
        """`others` are on already. `proved` is as for `Host.log_in`."""
        self._call = call
        self._home = home
        self._origin = origin
        self._guard = guard
        self._sign_ups = sign_ups
        self._proved = proved
        # Not a method: a cycle would keep each closed screen until the next garbage collection.
        self.form = Form(
            call, lambda: welcome(call, others, takes_sign_ups=home.settings[SIGN_UPS]), _PLACES
        )

    def run(self) -> str | None:
        """The caller's name, or None if they didn't get in."""
        if self._proved and self._replace_one_time_password(self._proved):
            return self._proved.name
        failures = 0
        while failures < TRIES:
            if (name := self._ask_name()) is None:
                farewell(self._call, "Good night.", PALETTE)
                return None
            if not name:
                continue
            if accounts.find(self._home, name) is None:
                if self._sign_up(name):
                    return name
            elif not (account := self._check(name)):
                failures += 1
                self.form.say("That is not the password.")
            elif not account.one_time or self._replace_one_time_password(account):
                return account.name
        self.form.say("That was three tries. If you have forgotten it, the sysop can reset it.")
        self.form.show()
        return None

    def _ask_name(self) -> str | None:
        name = self.form.ask("Your name:", _LONGEST_NAME)
        return None if name is None else settled(name)

    def _check(self, name: str) -> Account | None:
        password = self.form.ask("Password:", LONGEST_PASSWORD, secret=True) or ""
        return self._guard.check(self._home, name, password, self._origin, self._wait)

    def _wait(self, seconds: float) -> None:
        """It may be for somebody else's wrong passwords, so it is not the caller's time."""
        if not seconds:
            look_at_line(self._call)
            return
        self.form.say("After a wrong password there is a wait. One moment...")
        self.form.show()
        until = self._home.clock.monotonic() + seconds
        give_time(self._call, seconds)
        while (left := until - self._home.clock.monotonic()) > 0:
            self._call.pause(left)
            self._call.drop_typeahead()

    def _sign_up(self, name: str) -> bool:
        objection = self._objection_to(name)
        self.form.say(objection)
        if objection or not self.form.confirm(f"Are you new here, {shorten(name, 30)}?"):
            return False
        if not (password := self._choose_password()):
            return False
        with self._guard.signing_up:
            objection = self._objection_to(name)  # Much may have changed while they typed.
            if not objection and accounts.set_password(self._home, name, password, new=True):
                self._sign_ups.use(*self._source_and_time())
                return True
        self.form.say(objection or "Someone took that name a moment ago.")
        return False

    def _objection_to(self, name: str) -> str:
        self._home.load_settings()
        if not self._home.settings[SIGN_UPS]:
            return "No account has that name, and sign-ups are closed. Ask the sysop."
        if not self._sign_ups.has_room(*self._source_and_time()):
            return "Too many have signed up from your address. Please try in an hour."
        return objection_to(name, self._home)

    def _source_and_time(self) -> tuple[str, float]:
        return source_of(self._origin.address), self._home.clock.monotonic()

    def _replace_one_time_password(self, account: Account) -> bool:
        if not (password := self._choose_password()):
            return False
        if accounts.change_password(self._home, account, password):
            return True
        self.form.say("That one-time password has been used, or reset. Ask the sysop.")
        return False

    def _choose_password(self) -> str | None:
        warning = "" if self._origin.is_encrypted else ": this line is not encrypted"
        self.form.say(f"Choose a password that you use nowhere else{warning}.")
        while password := self.form.ask("New password:", LONGEST_PASSWORD, secret=True):
            if len(password) < _SHORTEST_PASSWORD:
                self.form.say(f"It needs at least {_SHORTEST_PASSWORD} characters.")
            elif password != self.form.ask("Once more:", LONGEST_PASSWORD, secret=True):
                self.form.say("Those two were different. Try again.")
            else:
                return password
        self.form.say("")
        return None

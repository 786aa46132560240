"""Asking a pupil for the class code, and their name."""

from collections.abc import Callable

from common import Call, Clock, farewell, shorten
from doors.host.classroom.code import ClassCode
from doors.host.classroom.schoolroom import schoolroom
from doors.host.form import Form, Places
from doors.host.names import is_official, objection_to_spelling, settled
from doors.menu.porch import PALETTE

TRIES = 10
_LONGEST_CODE = 16
_LONGEST_NAME = 30
_PLACES = Places(message_row=18, question_row=20, label_width=27)


class SignIn:
    def __init__(
        self,
        call: Call,
        clock: Clock,
        code: ClassCode,
        source: str,
        take_seat: Callable[[str], bool],
    ) -> None:
        """`take_seat` takes a name, and is false if another pupil is on under it."""
        self._call = call
        self._clock = clock
        self._code = code
        self._source = source
        self._take_seat = take_seat
        self.form = Form(call, lambda: schoolroom(call), _PLACES)

    def run(self) -> str | None:
        """The pupil's name, or None if they never gave the code."""
        if self._gives_code():
            return self._ask_name()
        farewell(self._call, "Ask your teacher for the code, and then reload this page.", PALETTE)
        return None

    def _gives_code(self) -> bool:
        message = "Type the code that your teacher gave you, and press Enter."
        for _ in range(TRIES):
            typed = self._ask(message, "Class code:", _LONGEST_CODE)
            self._wait(self._code.seconds_to_wait(self._source, self._clock.monotonic()))
            if self._code.attempt(typed, self._source, self._clock.monotonic()):
                return True
            message = "That is not the code. Have another look, and try again."
        return False

    def _wait(self, seconds: float) -> None:
        """What is typed meanwhile is kept for the next question."""
        if seconds:
            self.form.say("One moment...")
            self.form.show()
            self._clock.sleep(seconds)

    def _ask_name(self) -> str:
        message = "That's it! Now type your name, and press Enter."
        while True:
            name = settled(self._ask(message, "Your name:", _LONGEST_NAME))
            if objection_to_spelling(name) or is_official(name):
                message = "Please type your own name, so that your teacher knows who you are."
            elif self._take_seat(name):
                return name
            else:
                taken = shorten(name, 16)
                message = f"{taken} is here already. Add an initial, as in {taken} B."

    def _ask(self, message: str, label: str, limit: int) -> str:
        """Until there is an answer: neither Enter alone nor Esc does anything."""
        while True:
            self.form.say(message)
            if typed := self.form.ask(label, limit):
                return typed

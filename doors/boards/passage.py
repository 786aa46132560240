"""`doors relay`'s end of a call: bytes between the caller's line and the door server, untouched."""

from collections.abc import Sequence

from common import Clock, Exit, SetupError, clean, shorten
from common.call.link_driver import paced_speed
from common.call.pacing import Pacer
from common.call.terms import Terms
from common.call.timers import Timers
from common.errors import CallEnded
from common.link import Link, LinkDown
from common.link.base import READ_SIZE
from common.term import ansi
from doors.boards.header import REFUSED, ZERO

_STEP = 0.01  # seconds for which the caller's line is watched, between looks at the server's
_LEAD = 0.2  # seconds of output that may wait in the modem
_ANSWER_SECONDS = 15
_LAST_WORDS_WAIT = 3
_LONGEST_REASON = 300


class Answer:
    """Takes the server's zero off the front of its output. Some servers send two."""

    def __init__(self) -> None:
        self.has_come = False
        self._opening: bytes | None = b""  # until it is known to be no refusal

    def feed(self, data: bytes) -> bytes:
        """Raises SetupError once a refusal is whole."""
        if self._opening is None or not data:
            return data
        self._opening += data
        self.has_come = self._opening.startswith(ZERO)
        text = self._opening[1:].removeprefix(ZERO)
        if not self.has_come or text.startswith(REFUSED):
            if b"\n" in text or len(text) > _LONGEST_REASON:
                self.end()
            return b""
        if REFUSED.startswith(text):
            return b""
        self._opening = None
        return text

    def end(self) -> bytes:
        """There is no more. Returns what was held back, or raises SetupError."""
        opening = self._opening
        if opening is None:
            return b""
        text = opening.lstrip(ZERO)
        if self.has_come and not text.startswith(REFUSED):
            return text
        line = text.removeprefix(REFUSED).partition(b"\n")[0].decode("ascii", "replace")
        why = shorten(clean(line).strip(), _LONGEST_REASON)
        said = f'said "{why}"' if why else "gave no answer."
        raise SetupError(f"the door server {said} Check --to, --tag, --door and the secret.")


class Passage:
    """Idleness is when nothing passes either way, so that the server's warning comes first."""

    def __init__(
        self, caller: Link, server: Link, terms: Terms, clock: Clock, signals: Sequence[Exit]
    ) -> None:
        self._caller = caller
        self._server = server
        self._clock = clock
        self._signals = signals
        self._began = clock.monotonic()
        self._timers = Timers(self._began, terms.seconds, terms.idle_seconds)
        self._pacer = Pacer(paced_speed(caller, terms.caller), _LEAD, clock)
        self._answer = Answer()
        self._had_carrier = False
        self._server_is_up = True
        self._to_server = b""
        self._to_caller = b""
        self._last_sent = b""
        self._mouse_is_on = False

    def run(self) -> None:
        """Until the server has hung up. Raises CallEnded if the call ends at this end."""
        try:
            while self._server_is_up or self._to_caller:
                self._check_the_call()
                has_more = self._pass_output()
                self._pass_input(0 if has_more else _STEP)
            if not self._caller.flush(_LAST_WORDS_WAIT):
                self._caller.purge()  # Closing a port would wait for it.
        except LinkDown:
            raise CallEnded(Exit.CARRIER) from None

    @property
    def tidying(self) -> bytes:
        """What a door that is cut off has no chance to send."""
        return ansi.MOUSE_OFF if self._mouse_is_on else b""

    def _check_the_call(self) -> None:
        now = self._clock.monotonic()
        if self._signals:
            raise CallEnded(self._signals[0])
        self._timers.check(now, None)
        if not self._answer.has_come and now - self._began > _ANSWER_SECONDS:
            self._answer.end()

    def _pass_input(self, wait: float) -> None:
        if len(self._to_server) < READ_SIZE:
            self._to_server += self._caller.read(wait)
        else:
            self._clock.sleep(wait)
        # After the read, so that a modem's "NO CARRIER" is never passed on as keys.
        carrier = self._caller.carrier()
        if self._had_carrier and carrier is False:
            raise LinkDown
        self._had_carrier |= bool(carrier)
        if self._to_server and self._answer.has_come:
            try:
                sent = self._server.write(self._to_server)
            except LinkDown:  # Its last words may still be there to read.
                self._to_server = b""
                return
            self._to_server = self._to_server[sent:]
            self._note_traffic(sent)

    def _pass_output(self) -> bool:
        """Returns whether the line may take more at once."""
        if not self._to_caller:
            try:
                self._to_caller = self._answer.feed(self._server.read(0))
            except LinkDown:
                self._server_is_up = False
                self._to_caller = self._answer.end()
        room = self._pacer.room_for(len(self._to_caller))
        sent = self._caller.write(self._to_caller[:room]) if room else 0
        self._pacer.note_sent(sent)
        self._note_traffic(sent)
        self._note_mouse(self._to_caller[:sent])
        self._to_caller = self._to_caller[sent:]
        return bool(sent) and not self._pacer.byte_time

    def _note_traffic(self, count: int) -> None:
        if count:
            self._timers.heard(self._clock.monotonic())

    def _note_mouse(self, sent: bytes) -> None:
        recent = self._last_sent + sent
        turned_on = recent.rfind(ansi.MOUSE_ON)
        turned_off = recent.rfind(ansi.MOUSE_OFF)
        if turned_on != turned_off:
            self._mouse_is_on = turned_on > turned_off
        self._last_sent = recent[-len(ansi.MOUSE_ON) :]

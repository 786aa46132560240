"""Which set is being played, and who may change that.

A teacher may lock the choice. The lock is kept in the password's file, where every node sees it,
and a running game goes over to the locked set when it finds that the lock has moved.
"""

from contextlib import suppress

from common import Call, SetupError
from quiz.play.lesson import is_lesson
from quiz.screens.sets import Listing, choose_set
from quiz.store.library import Library
from quiz.store.password import lock_set, read_password
from quiz.store.sets import RESCUED, QuestionSet


def listing_of(found: QuestionSet) -> Listing:
    return Listing(found.name, len(found.questions))


class SetInPlay:
    def __init__(self, library: Library, starting: QuestionSet) -> None:
        self._library = library
        self.current = starting
        self._followed = self._locked_set()  # the lock as it was last seen

    @property
    def is_locked(self) -> bool:
        held = read_password(self._library.home)
        return is_lesson(self._library.home) or (held is not None and held.holds_choice)

    def pick(self, call: Call, purpose: str, *, for_teacher: bool = False) -> QuestionSet | None:
        """Offer the sets. It changes nothing."""
        found, faults = self._library.survey()
        if not for_teacher:  # Anybody's half-typed questions end up there.
            found = [other for other in found if other.path.name.upper() != RESCUED]
        if not any(map(self.current.is_same_file, found)):
            found.insert(0, self.current)  # /Q may name a file anywhere.
        lit = next(at for at, other in enumerate(found) if other.is_same_file(self.current))
        # Faults name paths and quote files, which are not a caller's business.
        shown_faults = faults if call.is_sysop else []
        listings = [listing_of(other) for other in found]
        picked = choose_set(call, self._library.scene, purpose, listings, lit, shown_faults)
        return None if picked is None else found[picked]

    def switch_to(self, chosen: QuestionSet) -> None:
        """While the choice is locked only the teacher gets here, and the choice is kept."""
        if self.is_locked:
            self._lock_to(self._library.address_of(chosen))
        self.current = chosen

    def lock(self) -> None:
        self._lock_to(self._library.address_of(self.current))

    def unlock(self) -> None:
        self._lock_to(None)

    def refresh(self) -> None:
        """Take up what a teacher has changed, here or on another node. /Q outranks the lock."""
        library = self._library
        locked = self._locked_set()
        addresses = [library.address_of(self.current)]
        if locked and locked != self._followed and library.home.options.questions is None:
            addresses.insert(0, locked)
        if not self.current.path.exists():
            addresses.append(library.scene.regular_set)
        self._followed = locked
        for address in addresses:
            with suppress(SetupError):  # One that is half edited is played as it was.
                self.current = library.load(address)
                return

    def mend_lock(self, edited: QuestionSet) -> None:
        """After the teacher may have removed that set. Another door's locked set is left be."""
        address = self._library.address_of(edited)
        was_locked = address.upper() == (self._locked_set() or "").upper()
        if was_locked and not self._library.has(address):
            self.lock()

    def _lock_to(self, address: str | None) -> None:
        lock_set(self._library.home, address)
        self._followed = address

    def _locked_set(self) -> str | None:
        held = read_password(self._library.home)
        return held.locked_set if held else None

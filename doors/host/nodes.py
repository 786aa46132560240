"""The one pool of nodes, and who is on each."""

import threading
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from doors.host.visitor import Origin, Visitor


@dataclass(eq=False)
class Node:
    number: int
    call: int  # A node is used again, but no two calls have the same number.
    visitor: Visitor
    origin: Origin
    since: datetime
    sent_off: threading.Event = field(default_factory=threading.Event)


class Nodes:
    def __init__(self, shared: range) -> None:
        """A modem or a cable has a node of its own, outside those that are `shared`."""
        self._shared = shared
        self._lock = threading.Lock()
        self._calls = count(1)
        self._on: dict[int, Node] = {}

    @property
    def are_busy(self) -> bool:
        with self._lock:
            return self._first_free() is None

    def in_use(self) -> list[Node]:
        with self._lock:
            return [self._on[number] for number in sorted(self._on)]

    def take(
        self, visitor: Visitor, origin: Origin, now: datetime, own_number: int | None = None
    ) -> Node | None:
        """None if all are busy."""
        with self._lock:
            number = own_number or self._first_free()
            if number is None:
                return None
            node = self._on[number] = Node(number, next(self._calls), visitor, origin, now)
            return node

    def free(self, node: Node) -> None:
        with self._lock:
            del self._on[node.number]

    def _first_free(self) -> int | None:
        return next((number for number in self._shared if number not in self._on), None)

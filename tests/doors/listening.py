"""A listener in this process, on loopback, whose timers follow a fake clock. POSIX only."""

import asyncio
import socket
import threading

from doors.host.network.calls import Network
from tests.support.board import PATIENCE


class Echoing(Network):
    """In place of a login and a door, it sends each caller's bytes back."""

    def __init__(self, host):
        super().__init__(host, 99)
        self.has_connection = asyncio.Event()
        self.origins = []

    def enter(self, *arguments, **options):
        self.has_connection.set()
        return super().enter(*arguments, **options)

    async def take_call(self, stream, place, origin, identify=None):
        self.origins.append(origin)
        place.leave()
        while data := await stream.read():
            await stream.write(data)


def run_on(clock, conversation):
    """Only the fake clock makes a timer due, so a failing test is ended by a thread."""

    class Loop(asyncio.SelectorEventLoop):
        def time(self):
            return clock.monotonic()

    async def with_patience():
        loop = asyncio.get_running_loop()
        timer = threading.Timer(PATIENCE, loop.call_soon_threadsafe, [task.cancel])
        timer.start()
        try:
            return await task
        finally:
            timer.cancel()

    with asyncio.Runner(loop_factory=Loop) as runner:
        task = runner.get_loop().create_task(conversation)
        return runner.run(with_patience())


def call_in(host, listening, conversation):
    """Returns what `conversation(network, port)` does."""
    vars(host.options).update(is_class=False, origins=[], proxies=[])

    async def serve():
        network = Echoing(host)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            async with listening(network, listener):
                return await conversation(network, listener.getsockname()[1])

    return run_on(host.clock, serve())


async def pass_time(clock, seconds):
    """And give what falls due the turns of the loop that it needs."""
    for step in (0, seconds):
        clock.sleep(step)
        for _ in range(10):
            await asyncio.sleep(0)

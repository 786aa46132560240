"""One run of PORCH.COM, from its greeting to its ERRORLEVEL."""

import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from common import Level, SetupError, clean, split_lines, wrap
from common.decoding import decode
from common.door.homes import home_beside
from common.dropfile import Caller
from common.errors import CallEnded, Exit
from common.link import Link, LinkDown
from common.link.sockets import SocketLink
from common.term.cells import WIDTH
from common.version import VERSION
from doors.bridge import lines, protocol
from doors.bridge.channel import SLOW_LOOK, Channel
from doors.bridge.console import DoorOnConsole
from doors.bridge.dropfiles import fetch_caller
from doors.bridge.protocol import Order
from doors.bridge.request import Request, read_request, with_late_switches
from doors.games import Game, enabled_game, enabled_games
from doors.menu import MENU
from doors.programs import command_for, command_of
from doors.serving.launcher import apart_from_ctrl_c, door32, dropped, launched, screen_flag
from doors.serving.relay import Relay, socket_pair
from doors.serving.service import DOOR_FAILED, USUAL_ENDINGS, Service
from doors.tools import TOOLS

_JOBS = {"maint": ("doors", "maint"), "pitmast": ("mcrace", "--maint")}
_LAST_SAVE = 15  # seconds. After a hang-up a door may wait ten for a lock, to save a win.
_CLOSING = "The sysop has closed the doors for now. Returning to the BBS."


class _Visit(NamedTuple):
    command: list[str]
    caller: Caller
    line: lines.Line
    handover: Sequence[str] = ()  # Searchlight's words, in place of a drop file


class Session:
    def __init__(self, bridge: Service, channel: Channel, name: str, afterwards: ExitStack) -> None:
        """`afterwards` is closed after the channel, so a slow door can't hold up the next call."""
        self._bridge = bridge
        self._channel = channel
        self._node = int(name) if name.isdecimal() else None
        self._afterwards = afterwards
        self._home = home_beside(bridge.home, MENU)  # A Home serves one thread.
        self._code_page = self._home.code_page

    def run(self) -> None:
        channel = self._channel
        with suppress(LinkDown):
            if channel.greeting.startswith(protocol.MARK) and not channel.was_answered:
                channel.answer()
                channel.send(Order.EXIT, bytes([self._serve()]))
            while True:
                channel.wait()
        if channel.trouble:
            self._report(f"PORCH {channel.trouble}, and its channel is cleared.")

    def _serve(self) -> int:
        try:
            if not self._channel.greeting.startswith(protocol.GREETING):
                raise SetupError(f"this {protocol.STUB} is a newer Porchlight's. Upgrade the host.")
            command = self._channel.next_reply()
            node = self._node if any(command[:1]) else None
            return self._obey(read_request(decode(command[1:], self._code_page).text, node))
        except SetupError as error:
            self._complain(str(error))
            return Exit.SETUP
        except CallEnded as ended:
            self._complain(str(ended.last_words))
            return ended.code

    def _obey(self, request: Request) -> int:
        if request.game != "check" and request.game not in _JOBS:
            return self._play(request)
        if with_late_switches(request).words:
            raise SetupError(f"PORCH {request.game.upper()} takes nothing after it.")
        if request.game in _JOBS:
            return self._do_job(request.game)
        games = ", ".join(game.name.upper() for game in enabled_games(self._home))
        self._print(f"Porchlight {VERSION} is answering, with the data in {self._home.folder}.")
        self._print(f"Games: DOORS (the menu), {games}.")
        return Exit.LEFT

    def _do_job(self, name: str) -> int:
        """It runs to its end, even if the stub goes."""
        program, word = _JOBS[name]
        words = [*command_for(program), word, "--data", str(self._home.folder)]
        with tempfile.TemporaryFile("w+", errors="replace") as report:
            job = subprocess.Popen(
                words, stdin=subprocess.DEVNULL, stdout=report, stderr=report, **apart_from_ctrl_c()
            )
            self._afterwards.callback(lambda: self._report(f"{name} ended (exit {job.wait()})."))
            while job.poll() is None:
                self._channel.wait()
            report.seek(0)
            for line in split_lines(report.read()):
                self._print(line)
        return job.returncode if job.returncode in list(Exit) else Exit.FAULT

    def _play(self, request: Request) -> int:
        game = None if request.game == MENU.name else enabled_game(self._home, request.game)
        command = command_of(game) if game else command_for(MENU.name)
        if game and (caller := _handed_over(game, request)):
            line = lines.open_console(self._channel, is_local=False)
            return self._relay(request.game, _Visit(command, caller, line, request.words))
        request = with_late_switches(request)
        if len(request.words) > 1:
            raise SetupError(f"after {request.game.upper()} comes only a drop file, or its folder.")
        caller = fetch_caller(self._channel, "".join(request.words), request.node, self._code_page)
        for warning in caller.warnings:
            self._report(warning)
        port = lines.port_for(caller, request)
        if port == lines.CONSOLE:
            line = lines.open_console(self._channel, is_local=caller.says_local)
        else:
            line = lines.open_port(self._channel, port, caller.speed, is_direct=request.is_direct)
            self._print(f"PORCH: {caller.name} is in {request.game}, on {line.description}.")
        return self._relay(request.game, _Visit(command, caller, line))

    def _relay(self, game: str, visit: _Visit) -> int:
        bridge = self._bridge
        caller, line = visit.caller, visit.line
        self._report(f"{caller.name} came into {game}, on {line.description}.")
        with socket_pair() as (ours, doors):
            words = self._door_words(visit, doors.fileno())
            door = self._afterwards.enter_context(launched(words, doors.fileno()))
            self._afterwards.callback(self._see_out, caller.name, door)
            to_door: Link = SocketLink(ours)
            if line.is_console:
                to_door = DoorOnConsole(to_door, is_local=caller.says_local)
            relay = Relay(line.link, to_door, None, bridge.clock, SLOW_LOOK)
            while door.poll() is None and relay.is_up and not bridge.stopping:
                relay.attend()
            if door.returncode is not None:
                doors.close()
                relay.pass_last_words()
        if not relay.is_up:
            raise LinkDown
        if door.returncode in USUAL_ENDINGS:
            return door.returncode
        level = Level.COLOR if caller.ansi else Level.PLAIN
        if door.returncode is None:
            bridge.part(line.link, level, caller.screen, _CLOSING)
            return Exit.SYSOP
        bridge.part(line.link, level, caller.screen, DOOR_FAILED)
        return Exit.SETUP if door.returncode == Exit.SETUP else Exit.FAULT

    def _door_words(self, visit: _Visit, handle: int) -> list[str]:
        """The door gets a drop file of our own making, with no password in it."""
        words = [*visit.command, "--data", str(self._home.folder), "--socket", str(handle)]
        if encoding := visit.caller.encoding or ("cp437" if visit.line.is_console else None):
            words += ["--encoding", encoding]
        if visit.handover:
            return [*words, *visit.handover]
        caller = visit.caller._replace(
            speed=visit.line.speed,
            node=self._node,
            seconds_left=visit.caller.seconds_allowed(self._bridge.clock.now()),
        )
        path = self._afterwards.enter_context(dropped(door32(caller, "serial", handle)))
        return [*words, *screen_flag(caller.screen), path]

    def _see_out(self, name: str, door: "subprocess.Popen[bytes]") -> None:
        with suppress(subprocess.TimeoutExpired):
            self._report(f"{name} {self._bridge.describe_exit(door.wait(_LAST_SAVE))}")

    def _complain(self, message: str) -> None:
        self._report(message)
        self._print("\n".join(wrap(clean(f"PORCH: {message}"), WIDTH)))

    def _print(self, text: str) -> None:
        """On DOS's standard output. ANSI.SYS would obey an escape code, so there is none."""
        for line in text.split("\n"):
            self._channel.send(Order.PRINT, f"{clean(line)}\r\n".encode(self._code_page, "replace"))

    def _report(self, text: str) -> None:
        who = "doors check" if self._node is None else f"Node {self._node}"
        self._bridge.report(f"{who}: {clean(text)}")


def _handed_over(game: Game, request: Request) -> Caller | None:
    """The caller, if the words are the game's own way of naming one, as Searchlight's are Tick's.

    A door takes nothing from there on for a flag. So only the first word could mislead it.
    """
    if len(request.words) < 2:
        return None
    door = game.load()
    first = request.words[0]
    if first.startswith("-") or first.upper() in door.switches or first in TOOLS:
        return None
    handover = door.read_handover(request.words) if door.read_handover else None
    return Caller(handover.name, ansi=handover.level is not Level.PLAIN) if handover else None

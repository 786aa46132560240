"""rlogin's opening, window sizes and aliases, as plain bytes."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import Level, SetupError, player_key
from common.dropfile.read import unpadded
from common.term.telnet import size_report
from doors.boards.aliases import player_name
from doors.boards.header import Header, Refusal, Terminal, format_header, parse_header
from doors.boards.passage import Answer
from doors.host.network.rlogin import RloginStream

AL = Header(b"secret", "ABC", b"Al B", Terminal())


@pytest.mark.parametrize(
    "sent, header",
    [
        (b"\0secret\0[abc]Al B\0\0", AL),
        (b"\0secret\0[ABC]Al B\0/\0", AL),  # ENiGMA's, with no door
        (b"\0\0secret\0[ABC]Al B\0ansi\0", AL),
        (b"\0\0[ABC]Al B\0ansi\0", AL._replace(secret=b"")),
        (b"\0[ABC]Al B\0secret\0ansi\0", AL._replace(is_reversed=True)),
        (b"\0[X]Y\0[ABC]Al B\0ansi\0", AL._replace(secret=b"[X]Y")),
        (b"\0secret\0Al B\0ansi\0", AL._replace(tag="")),
        (b"\0\0\0\0", Header(b"", "", b"", Terminal())),
    ],
)
def test_a_header_is_whole_at_its_last_byte_and_not_before(sent, header):
    assert not any(parse_header(sent[:end]) for end in range(len(sent)))
    assert parse_header(sent) == (header, b"")
    assert parse_header(sent + b"k\0eys") == parse_header(sent + b"\0k\0eys") == (header, b"k\0eys")


@pytest.mark.parametrize(
    "field, terminal",
    [
        ("xtrn=tick", Terminal("tick")),
        ("xtrn=tick/", Terminal("tick")),
        ("XTRN=Tick/38400", Terminal("tick", 38400)),
        ("ansi-bbs/115200", Terminal(speed=115200)),
        ("ansi/0", Terminal()),
        ("ansi/1/--local/" + "9" * 400, Terminal()),
        ("dumb/2400", Terminal(speed=2400, level=Level.PLAIN)),
        ("PETSCII/1200", Terminal(speed=1200, level=Level.PLAIN)),
    ],
)
def test_the_terminals_field(field, terminal):
    assert parse_header(f"\0s\0[A]b\0{field}\0".encode())[0].terminal == terminal


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("door", ["", "tick"])
def test_all_that_a_relay_says_is_understood(door, level):
    header = AL._replace(terminal=Terminal(door, 2400, level, "ascii", (40, 25), 30))
    assert parse_header(format_header(header)) == (header, b"")


def test_the_limit_is_512_bytes():
    def padded(size):
        return b"\0s\0[A]b\0".ljust(size - 1, b"x") + b"\0"

    assert parse_header(padded(512))
    for sent in (padded(513), padded(513)[:512]):
        with pytest.raises(Refusal, match="over 512 bytes"):
            parse_header(sent)


def test_another_protocol_is_refused_at_its_first_byte():
    with pytest.raises(Refusal, match="speaks rlogin"):
        parse_header(b"G")


def test_window_sizes_are_found_however_they_are_split():
    size = b"\xff\xffss\0\x19\0\x28\xff\xff\xff\xff"
    sent = b"a" + size + size + b"\xff\xffs!\xff" + size + b"z"
    report = size_report((40, 25))

    class Pieces:
        def __init__(self, *pieces):
            self.pieces = [*filter(None, pieces), b""]

        async def read(self):
            return self.pieces.pop(0)

    async def read_all(stream):
        return data + await read_all(stream) if (data := await stream.read()) else b""

    async def every_split():
        streams = [RloginStream(Pieces(sent[at:]), sent[:at]) for at in range(len(sent) + 1)]
        streams.append(RloginStream(Pieces(*(bytes([byte]) for byte in sent)), b""))
        return {await read_all(stream) for stream in streams}

    assert asyncio.run(every_split()) == {b"a" + report * 2 + b"\xff\xffs!\xff" + report + b"z"}


@pytest.mark.parametrize("alias", ["Al", "Night Owl", "René", "-=[Al]=-", "[Al]", "NLN", "x" * 59])
def test_a_usual_alias_is_kept_in_either_encoding(alias):
    names = {player_name("ABC", f" {alias} ".encode(each)) for each in ("utf-8", "cp437")}
    assert names == {f"[ABC]{alias}"}


def test_aliases_that_a_door_would_fold_stay_apart():
    aliases = ["Al", "Al NLN", "Al .", "Al B", "Al  B", "Al\xa0B", "A\u200bl", "Al\x1a", "Al\r\n"]
    aliases += ["Al (2)", "Al\x1b[2J", "x" * 60, "x" * 61, "x" * 400, "\ufeffAl"]
    names = [player_name("ABC", alias.encode()) for alias in aliases]
    imitations = [name.removeprefix("[ABC]") for name in names if "~" in name]
    names += [player_name("ABC", alias.encode()) for alias in imitations]
    assert len({player_key(name) for name in names}) == len(names)
    assert "[ABC]Al (2)" not in names
    assert player_key(player_name("ABC", b"AL  b")) == player_key(player_name("ABC", b"al  B"))


@pytest.mark.parametrize(
    "alias", ["", "  ", "\t\x1b", "\u200b", "\u0301", "[XYZ]Al", " ［xyz］ Al"]
)
def test_an_alias_that_is_blank_or_tagged_is_refused(alias):
    with pytest.raises(Refusal):
        player_name("ABC", alias.encode())


@given(st.binary(max_size=90) | st.text(max_size=90).map(str.encode))
def test_every_door_takes_the_name_as_it_is(alias):
    name = player_name("ABC", b"a" + alias)
    assert name.startswith("[ABC]")
    assert unpadded(name) == name


@pytest.mark.parametrize("zeros", [b"\0", b"\0\0"])
@pytest.mark.parametrize("output", [b"Hello\0\xff", b"Ref", b"Reflect\0"])
def test_only_the_servers_zero_is_taken_off_its_output(zeros, output):
    answer = Answer()
    passed = [answer.feed(bytes([byte])) for byte in zeros + output]
    assert b"".join(passed) + answer.end() == output


@pytest.mark.parametrize(
    "sent, why",
    [
        (b"\0Refused: No.\r\n", 'said "No."'),
        (b"\1Permission denied.\n", 'said "Permission denied."'),
        (b"\0Refused: " + b"x" * 400, 'said "xxx'),
    ],
)
def test_a_refusal_is_a_set_up_error(sent, why):
    answer = Answer()
    with pytest.raises(SetupError, match=why):
        assert not any(answer.feed(bytes([byte])) for byte in sent)

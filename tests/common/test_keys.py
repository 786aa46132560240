import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import Key
from common.term.keys import Click, CursorReport, KeyDecoder
from tests.support.scripted import converse

CASES = [
    (b"1\r\n2\r\x003\n", ["1", Key.ENTER, "2", Key.ENTER, "3", Key.ENTER]),
    (b"\r\r\n\n", [Key.ENTER] * 3),
    (b"\r\xff\xf1\n", [Key.ENTER]),
    (b"a\x7f\x08", ["a", Key.BACKSPACE, Key.BACKSPACE]),
    (b"\x1b[A\x1bOB\x1b[1;5C\x1b[D", [Key.UP, Key.DOWN, Key.RIGHT, Key.LEFT]),
    (b"\x1b[H\x1b[4~\x1b[5~\x1b[U", [Key.HOME, Key.END, Key.PAGE_UP, Key.PAGE_DOWN]),
    (b"\x1bOu\x1bOM", ["5", Key.ENTER]),
    (b"\x1b\x1b[A\x1bq", [Key.ESCAPE, Key.UP, Key.ESCAPE, "q"]),
    (b"\x1b[15~\x1b[[A\x1bOP\x1b[?1;2c\x1b]0;title\x07x", ["x"]),
    (b"\x1b[12;40R", [CursorReport(12, 40)]),
    (b'\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<64;1;1M\x1b[M"AB\x1b[M#AB', [Click(4, 2), Click(32, 33)]),
    (b"\x1b[1\rx", [Key.ENTER, "x"]),
    (b"\xff\xfd\x01a\xff\xff\xff\xf6b", ["a", "b"]),
    (b"\xff\xfa\x1f\x00P\x00\xff\xff\xff\xf0a", ["a"]),
    (b"\x03\x1a\x1c\x13\x00", []),
    ("é日".encode(), ["é", "日"]),
]


@pytest.mark.parametrize(("data", "keys"), CASES)
def test_the_same_keys_at_every_split(data, keys):
    for cut in range(len(data) + 1):
        decoder = KeyDecoder("utf-8")
        assert decoder.feed(data[:cut]) + decoder.feed(data[cut:]) == keys
        assert decoder.patience is None


def test_cp437_letters():
    assert KeyDecoder("cp437").feed(b"\x82") == ["é"]


def test_silence_makes_a_lone_escape_a_key_and_half_a_sequence_nothing():
    for data, keys in ((b"\x1b", [Key.ESCAPE]), (b"\x1b[1", []), (b"\xff\xfa", [])):
        decoder = KeyDecoder("cp437")
        assert decoder.feed(data) == []
        assert decoder.patience
        assert decoder.give_up() + decoder.feed(b"A") == [*keys, "A"]


@given(st.binary(), st.sampled_from(["cp437", "utf-8", "ascii"]))
def test_any_bytes_give_the_same_harmless_keys_whole_or_one_at_a_time(data, encoding):
    decoder = KeyDecoder(encoding)
    keys = [key for byte in data for key in decoder.feed(bytes([byte]))]
    assert keys == KeyDecoder(encoding).feed(data)
    assert all(isinstance(key, CursorReport | Click) or key.isprintable() for key in keys)


def test_a_scripted_caller_can_press_every_key():
    pressed = []
    converse(lambda call: pressed.extend(call.key() for _ in Key), list(Key))
    assert pressed == list(Key)

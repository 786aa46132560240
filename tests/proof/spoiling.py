"""Good inputs, spoiled at random: a parser gives a result or its own refusal, and nothing else."""

from random import Random

from tests.support.shared import EFFORT

AWKWARD = [
    b"\0", b"\xff", b"\x1a", b"\x1b[", b"\r", b"\n", b"\r\n", b"-", b"-1", b"0", b"9" * 30, b'"',
    b"9" * 5000, b",", b";", b"{", b"}", b"[", b"]", b"=", b"~", b":", b"/", b"\\", b"%", b" ",
    b"null", b"1e999", b"\xef\xbb\xbf", b"\xff\xfe", "²".encode(), "日".encode(), b"\\ud800",
]  # fmt: skip


def spoiled(samples, count):
    """Asserts that the spoiling does spoil."""
    chance, changed = Random(1), 0
    for _ in range(count * EFFORT):
        sample = chance.choice(samples)
        data = bytearray(sample)
        for _ in range(chance.choice([1, 1, 2, 5])):
            at, other = chance.randint(0, len(data)), chance.randint(0, len(data))
            new = chance.choice(
                [chance.choice(AWKWARD), chance.randbytes(1), data[other:][:30], b""]
            )
            data[at : at + chance.choice([0, 1, 1, 4, 40, len(new)])] = new
        changed += data != sample
        yield bytes(data)
    assert changed > count // 2


def overwritten(sample, count):
    """The same length, so that it gets past the checks of size."""
    chance = Random(1)
    places = [at for at, byte in enumerate(sample) if byte]
    for _ in range(count * EFFORT):
        data = bytearray(sample)
        for at in chance.sample(places, chance.choice([1, 1, 3])):
            data[at] = chance.choice([0, 255, ord("7"), chance.randrange(256)])
        yield bytes(data)


def outcomes(parse, inputs, refusal):
    """Asserts that some inputs are read and some refused, or the run would prove little."""
    seen = set()
    for data in inputs:
        try:
            parse(data)
            seen.add("read")
        except refusal as error:
            assert str(error)
            seen.add("refused")
        except Exception as error:
            error.add_note(f"the input began {data[:2000]!r}")
            raise
    assert seen == {"read", "refused"}

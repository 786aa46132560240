import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from empire.rules import legal
from empire.rules.europe import NAMES
from empire.rules.orders import Order
from empire.rules.position import Refused, opening
from empire.rules.typed import read_typed
from empire.screens import words


def never_asked(name, provinces):
    raise AssertionError(f"{name} may be {provinces}")


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("par-bur", "A PAR - BUR"),
        ("par bur", "A PAR - BUR"),
        ("A Paris -> Burgundy", "A PAR - BUR"),
        ("hold mars", "A MAR H"),
        ("mun s ruh-bur", "A MUN S A RUH - BUR"),
        ("army munich supports the army in ruhr", "A MUN S A RUH"),
        ("F North Sea c London to Belgium", "F NTH C A LON - BEL"),
        ("f Mid-Atlantic Ocean-Spain (north coast)", "F MAO - SPA/NC"),
        ("F St. Petersburg/sc - gulf of bothnia", "F STP/SC - BOT"),
        ("bel-hol via convoy", "A BEL - HOL VIA"),
        ("mar s german army mun go bur", "A MAR S A MUN - BUR"),
        ("bre s english f lon - english channel", "A BRE S A LON - ENG"),
        ("con-bul", "A CON - BUL"),
        ("build par", "A PAR B"),
        ("f bre b", "F BRE B"),
        ("disband pic", "A PIC D"),
    ],
)
def test_spellings(text, order):
    assert str(read_typed(text, never_asked)) == order


def test_every_name_and_code_means_its_province():
    for code, name in NAMES.items():
        assert read_typed(name, never_asked) == read_typed(code, never_asked) == code


def test_an_order_can_be_typed_as_it_is_shown():
    for orders in legal.choices(opening(), "RUSSIA").values():
        for order in orders:
            short = f"{words.short_unit(order)} {words.short_order(order)}"
            for text in (str(order), short, words.long_order(order)):
                assert legal.check(opening(), "RUSSIA", read_typed(text, never_asked)) == order


def test_a_build_on_the_coast_must_say_its_kind():
    with pytest.raises(Refused, match="An army or a fleet"):
        read_typed("build bre", never_asked)


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*"afhscdb-/", "nc", "spa", "nor", "par", "via"]) | st.text(max_size=3)
    )
)
def test_any_typing_is_understood_or_refused(typed):
    try:
        wish = read_typed(" ".join(typed), lambda name, provinces: provinces[0])
    except Refused as refusal:
        assert len(str(refusal)) <= 79
    else:
        assert (wish.place if isinstance(wish, Order) else wish)[:3] in NAMES

"""Cutting tokens into parts of one order, or one unit's name, each.

A comma or a new line usually ends an order, but half an order can look like a whole one: in
`Mun S Ruh, to Bur` nobody means to support a hold. So what can't stand alone is joined to its
neighbour, and the two are read or refused together.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from empire.rules.europe import SEAS
from empire.rules.orders import CONVOY, HOLD, SUPPORT
from empire.rules.position import Part, Season
from empire.rules.typed import grammar
from empire.rules.typed import vocabulary as v
from empire.rules.typed.scanner import Token, shape_of

_SEPARATORS = v.SEMICOLON + v.COMMA + v.AND + v.NEW_LINE + v.STOP  # Of several, the first counts.
_UNIT = "(?:N:?)?[AF]?P"
# A support to hold is left out, since the next name might be its goal.
_PLAIN_ORDER = re.compile(f"{_UNIT}(?:(?:[SC]{_UNIT})?M?-P|H)!?")


class Cut(NamedTuple):
    separator: str  # the one before it
    tokens: list[Token]
    start: int  # in the text, with any bullet or number


def cut(tokens: Sequence[Token], season: Season) -> list[Cut]:
    joined: list[Cut] = []
    for found in re.finditer(f"([{_SEPARATORS}]*)([^{_SEPARATORS}]+)", shape_of(tokens)):
        following = list(tokens[slice(*found.span(2))])
        separator = min(found[1], key=_SEPARATORS.index, default=v.SEMICOLON)
        if joined and _belong_together(joined[-1].tokens, following, separator, season):
            if _is_separator_kept(joined[-1].tokens, following, separator):
                joined[-1].tokens.append(tokens[found.start() + found[1].index(separator)])
            joined[-1].tokens.extend(following)
        else:
            joined.append(Cut(separator, following, following[0].start))
    after = [each.separator for each in joined[1:]] + [v.SEMICOLON]
    return [
        piece
        for whole, separator in zip(joined, after, strict=False)
        for piece in _unrun(whole, _without_numbering(whole.tokens, season, separator), season)
    ]


def is_support_to_hold(tokens: Sequence[Token]) -> bool:
    """Such an order is also the first half of a support for a move."""
    draft = grammar.parse(_without_lead(tokens))
    return bool(draft and draft.aided and draft.aided.verb == grammar.NO_VERB)


def _dangles(tokens: Sequence[Token]) -> bool:
    """Whether it stops short, like `Mun supports`."""
    shape = shape_of(tokens)
    is_cut_short = v.UNKNOWN not in shape and re.search("[-<MXSCYwAFNJ]$", shape) is not None
    return is_cut_short and not grammar.parse(tokens) and not grammar.is_order(tokens)


def _belong_together(
    part: Sequence[Token], following: Sequence[Token], separator: str, season: Season
) -> bool:
    shape = shape_of(following).lstrip(v.BRACKET)
    if _may_waive_it(following) and grammar.is_bare_unit(part):
        return True  # Par, waived.
    if re.match("N:", shape) or (separator == v.SEMICOLON and not re.match("[-<VL]", shape)):
        return False
    if len(part) > grammar.MOST_TOKENS or _dangles(part):
        return True
    if season.part is Part.CHRISTMAS and (separator == v.NEW_LINE or _has_bullet(following)):
        return shape == HOLD  # Any other verb alone may be a heading.
    if _has_bullet(following):
        return _is_arrow(part, following)
    is_bare = grammar.is_bare_unit(part)
    if is_bare and re.match("[SCMX]", shape):
        return True  # Mun, support Bur from Ruh.
    if separator == v.STOP and (shape == v.PLACE or (is_bare and shape[:1] == v.PLACE)):
        return True  # Par. Bur.
    if separator == v.AND and is_support_to_hold(part) and re.fullmatch("PM?-P", shape):
        return True  # Mar supports Par and Gas to Bur.
    if season.has_retreats and separator == v.COMMA and shape == v.PLACE:
        return shape_of(part).count(v.PLACE) > 1  # Bur R Gas, Pic, OTB lists its choices.
    if grammar.is_order(following) or not shape:
        return False
    if shape[0] == v.UNKNOWN:
        return _may_be_a_goal(part, following)
    has_own_unit = shape[0] in "HDBRZ" and re.search("[P#?]", shape)
    return shape[0] not in v.KINDS + v.NATION + v.PLACE + v.NUMBER and not has_own_unit


def _may_waive_it(following: Sequence[Token]) -> bool:
    """Whether it may tell of the place before it. `waive` and `1 unused` stand by themselves."""
    words = following[1:] if _has_bullet(following) else following
    if not grammar.is_waiver(words) or re.search("[#QN]", shape_of(words)):
        return False
    return not any(token.text in v.COMMANDS_TO_WAIVE for token in words)


def _is_arrow(part: Sequence[Token], following: Sequence[Token]) -> bool:
    """Whether a dash leads on from `part`. It is a bullet if an order of its own comes after it."""
    rest = _without_lead(following)
    shape = shape_of(rest)
    if re.match("P-P", shape) and SEAS.issuperset(rest[0].meanings) and not _has_bullet(part):
        is_whole = grammar.is_order(_without_lead(part)) and not is_support_to_hold(part)
        return v.PLACE in shape_of(part) and not is_whole  # The rest of a route: -> Nth -> Nwy
    if grammar.is_order(rest) or re.match("[AFUN]*[P?][-HSCMXRD]", shape):
        return False
    is_only_a_place = re.fullmatch(r"P[(!VL]*", shape) is not None
    return is_only_a_place or is_support_to_hold(part)


def _may_be_a_goal(part: Sequence[Token], following: Sequence[Token]) -> bool:
    """As in `Mun S Ruh, heading for Bur`. But `Xyz-Bur` is a misspelt move of its own."""
    has_dash = any(token.symbol == v.TO and not token.text.isalpha() for token in following)
    ends_in_a_place = shape_of(following).rstrip(v.RESULT).endswith(v.PLACE)
    return ends_in_a_place and not has_dash and is_support_to_hold(part)


def _is_separator_kept(part: Sequence[Token], following: Sequence[Token], separator: str) -> bool:
    """One that is kept spoils the order: `Mar S, Gas-Spa` may support something else."""
    is_open_aid = part[-1].symbol in (SUPPORT, CONVOY) and not re.match(
        "[-HM]", shape_of(following)
    )
    return separator == v.AND or (separator in (v.COMMA, v.NEW_LINE) and is_open_aid)


def _unrun(whole: Cut, tokens: list[Token], season: Season) -> Iterator[Cut]:
    """Orders with nothing between them, if there is only one way to part them."""
    shape = shape_of(tokens)
    separator = v.SEMICOLON
    if grammar.parse(tokens):
        starts = []
    elif season.part is Part.CHRISTMAS and re.fullmatch("[BDR]?:?(?:[AF]P){2,}", shape):
        starts = [found.start() for found in re.finditer("(?<=P)[AF]", shape)]
        separator = v.COMMA  # Build A Par F Bre
    else:
        starts = _starts_by_kind(tokens) or _starts_by_verb(tokens)
    first, *others = _split(tokens, starts)
    if first:
        yield whole._replace(tokens=first)
    yield from (Cut(separator, other, other[0].start) for other in others)


def _split(tokens: list[Token], starts: Sequence[int]) -> list[list[Token]]:
    return [tokens[a:b] for a, b in zip([0, *starts], [*starts, len(tokens)], strict=True)]


def _starts_by_kind(tokens: list[Token]) -> list[int]:
    """A Par Bur F Bre Mao."""
    shape = shape_of(tokens)
    starts = [found.start() for found in re.finditer(r"(?<=[PHVLDB!])(N:?)?[AF]P", shape)]
    is_sound = re.match("(N:?)?[AF]", shape) and all(map(grammar.is_order, _split(tokens, starts)))
    return starts if is_sound else []


def _starts_by_verb(tokens: list[Token]) -> list[int]:
    """par-bur bre-mao. But `Par-Gas/Par-Pic` is a choice."""
    shape = shape_of(tokens)
    orders = list(_PLAIN_ORDER.finditer(shape))
    units = {tokens[shape.index(v.PLACE, order.start())].meanings for order in orders}
    is_sound = "".join(order[0] for order in orders) == shape and len(units) == len(orders)
    return [order.start() for order in orders[1:]] if is_sound else []


def _has_bullet(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and tokens[0].symbol == v.TO and not tokens[0].text.isalpha()


def _without_lead(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without whatever may be a bullet, a number or a power's name before an order."""
    lead = re.match(r"-*(?:\(?#[-:]?(?=[AFUNP]))?(?:N[-:])?", shape_of(tokens))
    return tokens[lead.end() :] if lead else tokens


def _without_numbering(tokens: list[Token], season: Season, next_separator: str) -> list[Token]:
    """A number is a unit's, as in `2 h`, unless the order is whole without it."""
    tokens = tokens[1:] if _has_bullet(tokens) else tokens
    found = re.match(r"\(?#[-:]?", shape_of(tokens))
    if not found or grammar.is_waiver(tokens):
        return tokens
    rest = tokens[found.end() :]
    if re.match("#-P-P", shape_of(tokens)) and SEAS.issuperset(rest[0].meanings):
        return [tokens[0]._replace(symbol=v.UNKNOWN)]  # It may be that unit's route by sea.
    # In "1. Mar, Gas S Bur" the number is followed by more than a space.
    is_label = (
        shape_of(tokens) == "#P" and rest[0].start - tokens[0].start > len(tokens[0].text) + 1
    )
    heads_a_row = next_separator == v.AND or (next_separator == v.COMMA and is_label)
    is_named = (season.part is Part.CHRISTMAS or heads_a_row) and grammar.is_bare_unit(rest)
    is_whole = grammar.is_order(rest) or re.match("[AFN]|P.*J|P.*P.*P.*P", shape_of(rest))
    return rest if is_whole or is_named else tokens

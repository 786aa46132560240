"""Reading a list line by line, into pieces of one order each.

A line can change the meaning of those around it. A heading, a condition or words that aren't
understood govern what follows. The rest of a wrapped order, or an `or`, changes what went before:
those pieces are then taken back, and given again as they now stand.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from empire.rules.europe import SEAS
from empire.rules.orders import BUILD, DISBAND, MOVE
from empire.rules.position import Part, Season
from empire.rules.typed import grammar, remarks, sharing, wrapping
from empire.rules.typed import vocabulary as v
from empire.rules.typed.cutting import cut, is_support_to_hold
from empire.rules.typed.headings import Heading, power_named, split_heading
from empire.rules.typed.scanner import Token, quoted, scan, shape_of

_LETTERING = re.compile(r"^\s*[a-z]\)\s", re.IGNORECASE)
_NUMBERING = re.compile(r"\s(?=\d+[.)]\s)")
_QUOTED = 24  # characters of a line, in a reason
_COMMENT = "It is in doubt: it is marked as a comment, or struck out."
_MAY_GO_ON = "What comes after it may be the rest of it. Write the support on one line."
_MAY_BE_KEPT = "A unit alone is in doubt in this list. Write build or disband before it."


class Piece(NamedTuple):
    text: str
    tokens: Sequence[Token]
    power: str = ""  # whose it is said to be
    verb: str = ""  # from a heading, for a unit that is only named
    fault: str = ""  # why it can't be taken, whatever it says
    takes_back: int = 0  # how many of the pieces before it are withdrawn
    route_from: tuple[str, ...] = ()  # where a chain of moves that leads to it may begin


class _Context(NamedTuple):
    """What the lines above say of the next order."""

    heading: Heading = Heading()
    doubt: str = ""  # why it can't be taken
    is_doubt_firm: bool = False  # so that even a heading doesn't end it
    needs_verb: bool = False  # at Christmas Eve, a unit alone may be one to keep


class _Tail(NamedTuple):
    """The last row of a line, which the next line may go on with."""

    text: str
    tokens: Sequence[Token]
    first_piece: int
    context: _Context


class ListReader:
    """Reads one list."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._context = _Context()
        self._pieces: list[Piece] = []
        self._section = 0  # the first piece under the last heading
        self._tail: _Tail | None = None
        self._is_after_blank = False
        self._closing = ""  # the mark that ends a comment of several lines

    @property
    def power(self) -> str:
        """Whose heading the list is under, if anybody's."""
        return self._context.heading.power

    def pieces(self, line: str) -> list[Piece]:
        """Those that the line adds or changes."""
        before = list(self._pieces)
        line = remarks.without_courtesy(unicodedata.normalize("NFKC", line).strip())
        self._read(line)
        self._is_after_blank = not line
        pairs = enumerate(zip(before, self._pieces, strict=False))
        kept = next((at for at, (old, new) in pairs if _differ(old, new)), len(before))
        changed = self._pieces[kept:]
        return [p._replace(takes_back=len(before) - kept) for p in changed[:1]] + changed[1:]

    def _read(self, line: str) -> None:
        is_in_comment = bool(self._closing)
        self._closing = remarks.awaited_closing(line, self._closing)
        if not is_in_comment:
            line = self._take_heading(_LETTERING.sub("", line))
        if re.match(r"\d+[.)]\s", line):
            line = _NUMBERING.sub(";", line)
        tokens = scan(line)
        if not re.search(r"[\w?]", line) or not tokens:
            return
        if is_in_comment or remarks.is_comment(line):
            self._take_comment(line, tokens)
        elif v.DOUBT in shape_of(tokens):
            self._take_doubt(line, tokens)
        else:
            self._take_orders(line, tokens)

    def _take_heading(self, line: str) -> str:
        """Returns the rest of the line."""
        heading, rest = split_heading(line)
        if not heading:
            return line
        is_after_a_name = self._tail and grammar.is_bare_unit(self._tail.tokens)
        if is_after_a_name and not heading.power and self._season.part is not Part.CHRISTMAS:
            return line  # Its verb: retreat, or disband.
        context = self._context
        if heading.verb == DISBAND:
            self._doubt_units_alone()
        is_new_power = heading.power not in ("", self.power)
        is_new_section = is_new_power or not (rest and heading.power)
        self._context = context._replace(
            heading=heading.under(context.heading),
            doubt=context.doubt if context.is_doubt_firm or not is_new_section else "",
            needs_verb=context.needs_verb and not (heading.verb or is_new_power),
        )
        self._section = len(self._pieces) if is_new_section else self._section
        self._tail = None
        return rest

    def _take_comment(self, line: str, tokens: Sequence[Token]) -> None:
        """It may still be a heading: `# Old orders`."""
        self._pieces.append(Piece(line, tokens, fault=_COMMENT))
        has_doubt = any(token.symbol == v.DOUBT and token.text[0].isalpha() for token in tokens)
        if line.endswith(":") or (has_doubt and v.PLACE not in shape_of(tokens)):
            self._doubt_what_follows(line, is_firm=True)
        self._context = self._context._replace(needs_verb=True)
        self._tail = None

    def _take_doubt(self, line: str, tokens: Sequence[Token]) -> None:
        word = next(token.text for token in tokens if token.symbol == v.DOUBT)
        afterthought = remarks.afterthought(line, tokens)
        reason = f"The '{afterthought}' below leaves it in doubt."
        if afterthought in v.CHOICES and v.PLACE not in shape_of(tokens):
            self._refuse_from(self._section, reason)
        elif afterthought and self._tail and (word in v.CHOICES or not self._is_after_blank):
            self._refuse_from(self._tail.first_piece, reason)
        fault = f"'{word}' leaves it in doubt. Give a plain order."
        self._add(Piece(line, tokens, fault=fault))
        if remarks.doubts_what_follows(line, tokens):
            doubt = f"The '{word}' above leaves it in doubt."
            self._context = self._context._replace(doubt=doubt, is_doubt_firm=True)
        self._tail = None

    def _take_orders(self, line: str, tokens: Sequence[Token]) -> None:
        """The last row of the line before is read again, with this line after it."""
        if tail := self._tail:
            del self._pieces[tail.first_piece :]
            self._context = tail.context
            line, tokens = wrapping.joined(tail.text, tail.tokens, line)
        rows = sharing.rows(cut(tokens, self._season))
        self._tail = None
        for row in rows:
            if row is rows[-1]:
                self._keep_tail(line, [token for token in tokens if token.start >= row[0].start])
            for share in sharing.shares(row):
                self._take_share(line, share)

    def _keep_tail(self, line: str, tokens: Sequence[Token]) -> None:
        if len(tokens) <= grammar.MOST_TOKENS:
            start = line.rfind("\n", 0, tokens[0].start) + 1
            shifted = wrapping.shifted(tokens, -start)
            self._tail = _Tail(line[start:], shifted, len(self._pieces), self._context)

    def _take_share(self, line: str, share: sharing.Share) -> None:
        text = quoted(line, share.runs)
        tokens = [token for run in share.runs for token in run]
        power = ""
        if re.match("N[-:]", shape_of(tokens)):
            power = tokens[0].meanings[0]
            tokens = tokens[2:]
        is_prose = bool(tokens) and not share.fault and remarks.is_prose(tokens)
        if is_prose and v.PLACE not in shape_of(tokens):
            power = power or power_named(token.text for token in tokens)
        heading = Heading(power).under(self._context.heading)
        self._context = self._context._replace(heading=heading)
        if not tokens:
            return
        fault = share.fault if is_prose else self._context.doubt or share.fault
        if not fault and not heading.suits(self._season):
            fault = f"Its heading is of another season. This is {self._season}."
        is_added = line.startswith("+", line.rfind("\n", 0, tokens[0].start) + 1)
        self._add(Piece(text, tokens, heading.power, BUILD if is_added else heading.verb, fault))
        if is_prose:
            self._doubt_what_follows(text, is_firm=v.COLON in shape_of(tokens))
        elif self._context.doubt:  # It has had its orders, so the next heading is a fresh start.
            self._context = self._context._replace(is_doubt_firm=False)

    def _add(self, piece: Piece) -> None:
        if self._season.part is Part.CHRISTMAS:
            piece = self._in_winter(piece)
        elif wrapping.may_be_a_goal(piece.tokens):
            self._doubt_last_support()
        if self._pieces:
            piece = piece._replace(route_from=_start_of_route(self._pieces[-1], piece))
        self._pieces.append(piece)

    def _doubt_last_support(self) -> None:
        """Several units may have shared it."""
        goal = None
        for at in reversed(range(len(self._pieces))):
            piece = self._pieces[at]
            if piece.fault == _COMMENT:
                continue
            if piece.fault or goal not in (None, piece.tokens[-1]):
                return
            if not is_support_to_hold(piece.tokens):
                return
            goal = piece.tokens[-1]
            self._pieces[at] = piece._replace(fault=_MAY_GO_ON)

    def _in_winter(self, piece: Piece) -> Piece:
        """Units alone are built or disbanded only if the list has nothing else but builds."""
        draft = grammar.parse(piece.tokens)
        verb = draft.unit.verb if draft else None
        if verb == grammar.NO_VERB and self._context.needs_verb:
            return piece._replace(fault=piece.fault or _MAY_BE_KEPT)
        if verb not in (grammar.NO_VERB, BUILD):
            self._context = self._context._replace(needs_verb=True)
            is_signature = self._is_after_blank and re.fullmatch(r"\?\??", _shape(piece))
            if not (is_signature or grammar.is_waiver(piece.tokens)):
                self._doubt_units_alone()
        return piece

    def _doubt_units_alone(self) -> None:
        for at, piece in enumerate(self._pieces[self._section :], self._section):
            if not (piece.verb or piece.fault) and re.fullmatch("[AFUN:]*P[:AF]*", _shape(piece)):
                self._pieces[at] = piece._replace(fault=_MAY_BE_KEPT)

    def _doubt_what_follows(self, text: str, *, is_firm: bool) -> None:
        context = self._context
        words = text.partition(":")[0][:_QUOTED]
        self._context = context._replace(
            doubt=context.doubt or f"It comes after '{words}', which was not understood.",
            is_doubt_firm=is_firm or (context.is_doubt_firm and bool(context.doubt)),
        )

    def _refuse_from(self, first: int, reason: str) -> None:
        self._pieces[first:] = [p._replace(fault=p.fault or reason) for p in self._pieces[first:]]


def _start_of_route(before: Piece, piece: Piece) -> tuple[str, ...]:
    """London, for the second of `Lon-Nth Nth-Nwy`. Only the board can say if that is a route."""
    leg = grammar.parse(before.tokens)
    if not leg or not leg.unit.target or SEAS.isdisjoint(leg.unit.target.meanings):
        return ()
    onward = grammar.parse(piece.tokens)
    if not onward or onward.unit.verb != MOVE:
        return ()
    if not SEAS.intersection(leg.unit.target.meanings, onward.unit.who.meanings):
        return ()
    return before.route_from or leg.unit.who.meanings


def _shape(piece: Piece) -> str:
    return shape_of(piece.tokens).replace(v.BRACKET, "")


def _differ(old: Piece, new: Piece) -> bool:
    """Where its tokens stand doesn't matter."""
    return old is not new and old._replace(tokens=()) != new._replace(tokens=())

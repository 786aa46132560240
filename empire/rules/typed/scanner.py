"""A line of text as tokens. What it doesn't know becomes a token too, so that none is lost.

The line is first cut into lexemes: words, numbers and marks. Each run of words is then looked up,
the longest first, so that `north sea` is one place. Last come the meanings that depend on a
neighbour: the `n` of `Spa(n)` is a coast, and the `Eng` of `Eng F Lon` is England.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from empire.rules.europe import BERTHS
from empire.rules.typed import names
from empire.rules.typed import vocabulary as v

_LEXEME = re.compile(
    r"""
    (?P<note>   [(\[] [^()\[\]]{1,120} [)\]] )
  | (?P<coast>  \b[nse]\.\ ?c\b )
  | (?P<word>   [^\W\d_]+ (?:['’][^\W\d_]+)? )
  | (?P<number> \d+ ) \.?
  | (?P<doubt>  [?↛↚↔≠¬✗✘❌] | ~~? | \#(?!\d) | // | /\* | <!-- | <[-=]*> | -{1,9}[/!]-*> | != )
  | (?P<back>   <[-=–—]* | [←⇐⟵⬅] )
  | (?P<arrow>  [-=‐-―−─]{0,9}[>→⇒⟶⟹➔➜➝➞➡⇨↦⭢⮕►▶»]+ | [-‐-―−─]+ )
  | (?P<stop>   [.|] | (?<=\ )/(?=\ ) )
  | (?P<mark>   [^\s_] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Some postal games put a failed order in angle brackets, and a dislodged unit's name in more.
_ANGLED = re.compile(r"<(\w[^<>]{1,80}[\w) ])>(?=$|[ ,.;>-])")
_SYMBOLS = {"number": v.NUMBER, "doubt": v.DOUBT, "back": v.FROM, "arrow": v.TO, "stop": v.STOP}
_MARKS = {";": v.SEMICOLON, ",": v.COMMA, "&": v.AND, ":": v.COLON, "(": v.BRACKET, "[": v.BRACKET}
_ORNAMENTS = ")]{}/\\*+=#!`'\"‘’“”•◦‣▪■●·∙✓✔\ufe0f\ufeff\u200b"
# A name at the start of a clause, and then a unit or an order. "Eng Lon" alone is a move.
_BEFORE_A_UNIT = re.compile(r"(?:^|(?<=[SC#,;&]))[-(]{0,2}P(?=(?P<sure>:?[AFU]P|:P[-HSC]|:[BW])|P)")
_ENGLAND = ("eng", "english")
_WORD = "word"  # the symbol of a word that is yet to be looked up
_LONGEST_LEAD = 20  # characters before an order's first token
_SHORTEST_AFTER_HYPHEN = 3  # letters: "bla-se" is a move, and "mid-atl" a name


class Token(NamedTuple):
    symbol: str
    text: str  # in lower case
    start: int
    end: int
    meanings: tuple[str, ...] = ()  # the provinces that it may be, or its power, or its coast
    coast: str = ""


def shape_of(tokens: Sequence[Token]) -> str:
    return "".join(token.symbol for token in tokens)


def quoted(line: str, runs: Sequence[Sequence[Token]]) -> str:
    """As it was written, with the little words and brackets that have no tokens."""
    texts = []
    for run in runs:
        first = run[0].start
        start = max(line.rfind(mark, 0, first) for mark in ",;.|\n") + 1
        if len(runs) > 1 or first - start > _LONGEST_LEAD or scan(line[start:first]):
            start = first
        end = max(token.end for token in run)
        texts.append(line[start : end + line.startswith((")", "]"), end)].strip() or run[0].text)
    return " ".join(texts).replace("\n", " ")


def scan(line: str) -> list[Token]:
    for _ in range(2):
        line = _ANGLED.sub(r" \1 ", line)
    lexemes = list(_lexemes(line, 0, len(line)))
    tokens: list[Token] = []
    at = 0
    while at < len(lexemes):
        found, count = _look_up(lexemes[at : at + 2 * v.LONGEST_PHRASE])
        tokens += [token for token in found if token.symbol != v.FILLER]
        at += count
    return _find_england(_join_coasts(_find_directions(tokens, line)))


def _lexemes(line: str, start: int, end: int) -> Iterator[Token]:
    for found in _LEXEME.finditer(line, start, end):
        group = found.lastgroup or ""
        text = found[group].lower().replace("’", "'")
        token = Token(_SYMBOLS.get(group, _WORD), text, *found.span())
        if group == "note" and _is_result(text):
            yield token._replace(symbol=v.RESULT)
        elif group == "note":
            yield token._replace(symbol=v.BRACKET, end=token.start + 1)
            yield from _lexemes(line, token.start + 1, token.end)
        elif group == "coast":
            yield token._replace(text=f"{text[0]}c")
        elif group != "mark":
            yield token._replace(text=text.removesuffix("'s"))
        elif text not in _ORNAMENTS:
            yield token._replace(symbol=_MARKS.get(text, v.UNKNOWN))


def _is_result(note: str) -> bool:
    """Whether it tells how an order fell out, as "(*bounce*)" and "[cut by Bur]" do."""
    for phrase in v.BRACKETED_RESULTS:
        note = note.replace(phrase, "void")
    symbols = [v.KEYWORDS.get(word) for word in re.findall(r"[\w']+", note)]
    return symbols[:1] == [v.RESULT] and not {v.DOUBT, v.CANCEL}.intersection(symbols)


def _look_up(lexemes: Sequence[Token]) -> tuple[list[Token], int]:
    """What the longest run of words at the start means, and how many lexemes it takes."""
    if lexemes[0].symbol != _WORD:
        return [lexemes[0]], 1
    if lexemes[0].text in v.RUN_TOGETHER and shape_of(lexemes[1:2]) == _WORD:
        return [lexemes[0]._replace(symbol=letter.upper()) for letter in lexemes[0].text], 1
    for count in range(len(lexemes), 0, -1):
        run = lexemes[:count]
        if run[-1].symbol == _WORD and (token := _phrase(run) or _name(run)):
            return [token], count
    return _unglued(lexemes[0]), 1


def _joined(run: Sequence[Token], symbol: str, meanings: tuple[str, ...] = ()) -> Token:
    text = " ".join(lexeme.text for lexeme in run if lexeme.symbol == _WORD)
    return Token(symbol, text, run[0].start, run[-1].end, meanings)


def _phrase(run: Sequence[Token]) -> Token | None:
    text = " ".join(lexeme.text for lexeme in run)
    if text in v.KEYWORDS:
        return _joined(run, v.KEYWORDS[text])
    text = text.replace(" - ", " ")
    if text in v.NATIONS:
        return _joined(run, v.NATION, (v.NATIONS[text],))
    if text in v.COASTS:
        return _joined(run, v.COAST, (v.COASTS[text],))
    return None


def _name(run: Sequence[Token]) -> Token | None:
    """A name may have stops and hyphens in it: St. Petersburg, Mid-Atlantic."""
    if any(lexeme.symbol not in (_WORD, v.STOP, v.TO) for lexeme in run):
        return None
    last = run[-1].text
    if len(run) > 1 and last in v.KEYWORDS:
        return None  # "north s bel" is a support, and not the start of "north sea".
    if len(run) > 1 and run[-2].symbol == v.TO and len(last) < _SHORTEST_AFTER_HYPHEN:
        return None
    token = _joined(run, v.PLACE)
    found = names.candidates(token.text) if len(token.text.split()) <= names.LONGEST_NAME else ()
    return token._replace(meanings=found) if found else None


def _unglued(word: Token) -> list[Token]:
    """A name with its unit's kind or its coast run into it: APAR, StPsc."""
    for kind, name, coast in _ways_to_part(word.text):
        if names.is_whole(name) or (coast and names.candidates(name)):
            tokens = [word._replace(symbol=kind.upper())]
            tokens.append(word._replace(symbol=v.PLACE, text=name, meanings=names.candidates(name)))
            if coast:
                tokens.append(word._replace(symbol=v.COAST, meanings=(coast.upper(),)))
            return tokens
    return [word._replace(symbol=v.UNKNOWN)]


def _ways_to_part(word: str) -> list[tuple[str, str, str]]:
    """Each is a kind of unit, a name and a coast."""
    parts = re.fullmatch(r"([af]?)(.{3,}?)([nse]c)?", word)
    if not parts:
        return []
    kind, name, coast = parts.groups("")
    return [("", kind + name, coast), (kind, name, coast)]


def _has_two_coasts(token: Token) -> bool:
    return token.symbol == v.PLACE and any(len(BERTHS[at]) > 1 for at in token.meanings)


def _find_directions(tokens: list[Token], line: str) -> list[Token]:
    """Spa(n) and Spain north name a coast. So does Spa(s), unless it reads as a support."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        before = [each for each in tokens[max(0, at - 2) : at] if each.symbol != v.BRACKET]
        if token.text not in v.DIRECTIONS or not before or not _has_two_coasts(before[-1]):
            continue
        gap = line[before[-1].end : token.start]
        following = shape_of(tokens[at + 1 : at + 2])
        if token.text == "s" and following and following in v.PLACE + v.NUMBER + v.KINDS + v.NATION:
            if gap in ("(", "/") and following in v.PLACE + v.NUMBER:
                found[at] = token._replace(symbol=v.UNKNOWN)
        elif token.text != "s" or gap.strip():
            found[at] = token._replace(symbol=v.COAST, meanings=(v.DIRECTIONS[token.text],))
    return found


def _join_coasts(tokens: list[Token]) -> list[Token]:
    """A coast belongs to the name before it, or else to the next: the north coast of Spain."""
    joined: list[Token] = []
    for token in tokens:
        start = max(0, len(joined) - 4)
        recent = shape_of(joined[start:])
        if token.symbol == v.COAST and (found := re.search(r"P([AF]?)[-(,.]*$", recent)):
            at = start + found.start()
            if _has_two_coasts(joined[at]) and not joined[at].coast:
                place = joined[at]._replace(coast=token.meanings[0], end=token.end)
                joined[at:] = [place, *joined[at + 1 : at + 1 + len(found[1])]]
                continue
        if _has_two_coasts(token) and recent.endswith(v.COAST):
            coast = joined.pop()
            token = token._replace(coast=coast.meanings[0], start=coast.start)
        joined.append(token)
    return joined


def _find_england(tokens: list[Token]) -> list[Token]:
    """Eng and English are the Channel, except where they say whose unit follows."""
    shape = shape_of(tokens)
    found = list(tokens)
    for opening in _BEFORE_A_UNIT.finditer(shape):
        at = opening.end() - 1
        if tokens[at].text in (_ENGLAND if opening["sure"] else ("english",)):
            found[at] = tokens[at]._replace(symbol=v.NATION, meanings=("ENGLAND",))
    return found

"""A puzzle as one HTML file that needs nothing else: a page to solve, and then its key."""

from html import escape
from string import ascii_uppercase

from common import plural
from wordsearch.rules.puzzle import Hidden, Puzzle

_FULL_SIZE_WORDS = 24  # With more, the grid shrinks so that the list stays on its page.
_SMALL_TYPE_WORDS = 48
_LOOP_COLOURS = ("#d1342f", "#1d6fc4", "#23873c", "#c46a00", "#8a3fb5", "#00838f")
_STYLE = """
@page { margin: 12mm }
body { margin: 0; color: #000; background: #fff; font-family: Verdana, "DejaVu Sans", sans-serif }
section { max-width: 180mm; margin: 0 auto; text-align: center }
section + section { break-before: page }
@media screen { section { margin: 12mm auto 24mm } }
.name { display: flex; gap: 3mm; margin: 4mm 0 0; font-size: 11pt }
.name i { flex: 1; border-bottom: 1px solid }
.name i:first-of-type { flex: 2.5 }
h1 { margin: 5mm 0 1mm; font: bold 24pt Georgia, "DejaVu Serif", serif; overflow-wrap: anywhere }
p { margin: 0 0 3mm; font-size: 11pt }
svg { display: block; width: 155mm; max-width: 100%; margin: 0 auto }
svg text { font-size: 6px; text-anchor: middle; dominant-baseline: central }
svg .edge { font-size: 3px; fill: #666 }
svg .filler { fill: #999 }
svg .found { font-weight: bold }
ul { columns: 3; margin: 5mm 0 0; padding: 0; list-style: none; text-align: left; font-size: 11pt }
li { break-inside: avoid; padding: .25em 0; overflow-wrap: anywhere }
.puzzle li::before { content: ""; display: inline-block; width: .7em; height: .7em;
  margin-right: .5em; border: 1px solid; border-radius: 2px }
small { color: #555; white-space: nowrap }
.long svg { width: 135mm }
.long ul { columns: 4; font-size: 9pt }
.longer svg { width: 125mm }
.longer ul { columns: 6; font-size: 6.5pt }
"""
_SIDE = 10  # of a square, in the drawing's units


def page_of(puzzle: Puzzle) -> str:
    title = escape(puzzle.title)
    count = len(puzzle.hidden)
    to_find = "".join(f"<li>{_label(hidden)}</li>\n" for hidden in puzzle.hidden)
    answers = "".join(
        f"<li>{_label(hidden)} <small>{hidden.run[0].name}-{hidden.run[-1].name}</small></li>\n"
        for hidden in puzzle.hidden
    )
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}: word search</title>
<style>{_STYLE}</style>
</head>
<body class="{_length_class(count)}">
<section class="puzzle">
<div class="name">Name <i></i> Date <i></i></div>
<h1><bdi>{title}</bdi></h1>
<p>Find {plural(count, "word")}. Look {puzzle.difficulty.ways}.</p>
{_drawing(puzzle, is_key=False)}
<ul>
{to_find}</ul>
</section>
<section class="key">
<h1>Key: <bdi>{title}</bdi></h1>
{_drawing(puzzle, is_key=True)}
<ul>
{answers}</ul>
</section>
</body>
</html>
"""


def _length_class(words: int) -> str:
    if words > _SMALL_TYPE_WORDS:
        return "longer"
    return "long" if words > _FULL_SIZE_WORDS else ""


def _label(hidden: Hidden) -> str:
    return f"<bdi>{escape(hidden.word.label)}</bdi>"


def _drawing(puzzle: Puzzle, *, is_key: bool) -> str:
    """Each letter is placed by itself, so that no script joins or reorders its neighbours."""
    side = puzzle.size * _SIDE
    parts = [
        f'<svg viewBox="-7 -7 {side + 14} {side + 10}">',
        f'<rect x="-1" y="-1" width="{side + 2}" height="{side + 2}" rx="3" fill="none" '
        'stroke="#000" stroke-width=".6"/>',
    ]
    if is_key:
        parts += [_loop(hidden, number) for number, hidden in enumerate(puzzle.hidden)]
        for at in range(puzzle.size):
            parts.append(_text(_middle(at), -4, ascii_uppercase[at], "edge"))
            parts.append(_text(-4, _middle(at), str(at + 1), "edge"))
    in_words = {square for hidden in puzzle.hidden for square in hidden.run}
    for square in puzzle.squares:
        in_key = "found" if square in in_words else "filler"
        kind = in_key if is_key else "letter"
        parts.append(
            _text(_middle(square.column), _middle(square.row), puzzle.letter(square), kind)
        )
    return "\n".join([*parts, "</svg>"])


def _loop(hidden: Hidden, number: int) -> str:
    """A stroke of highlighter, which is still a grey band on a printer without colour."""
    start = hidden.run[0]
    end = hidden.run[-1]
    return (
        f'<line x1="{_middle(start.column)}" y1="{_middle(start.row)}" '
        f'x2="{_middle(end.column)}" y2="{_middle(end.row)}" stroke-width="7" '
        f'stroke="{_LOOP_COLOURS[number % len(_LOOP_COLOURS)]}" stroke-linecap="round" '
        'opacity=".3"/>'
    )


def _text(x: int, y: int, text: str, kind: str) -> str:
    return f'<text x="{x}" y="{y}" class="{kind}">{escape(text)}</text>'


def _middle(at: int) -> int:
    return at * _SIDE + _SIDE // 2

"""The views: the cake, a piece of it, and the coins, each in a picture or in words."""

from common import WIDTH, Canvas, Color, Level, big_letters, plural, wrap
from holidays.scenes.birthday.rules import COINS_BY_DISTANCE, PIECES, Cake, Party
from holidays.scenes.birthday.screens import art, pictures
from holidays.scenes.birthday.screens.cake import flavor_of, top_of
from holidays.screens.faces import CHEERING, SMILING
from quiz.screens.spots import LETTERS, Spots
from quiz.screens.stage import ROWS, TOP
from quiz.screens.views import paste

PIECE_KEYS = LETTERS[:PIECES]
KEYS = {f"{PIECE_KEYS[0]}-{PIECE_KEYS[-1]}": "Take"}
CARRY_FRAMES = 5

_LUCKY, _NEXT_DOOR, _TWO_AWAY, *_ = COINS_BY_DISTANCE
_CLUE = f"The lucky piece hides {_LUCKY} coins. Next to it: {_NEXT_DOOR}. Two away: {_TWO_AWAY}."
_FINDS = {
    _LUCKY: f"The lucky piece! {_LUCKY} coins!",
    _NEXT_DOOR: f"{_NEXT_DOOR} coins! The lucky piece is next to it.",
    _TWO_AWAY: f"{_TWO_AWAY} coin! The lucky piece is two away.",
    0: "Only cake. The lucky piece is far away.",
}
_MOST_COINS_IN_TEXT = 200


def status(party: Party, *, just_missed: bool) -> str:
    if just_missed:
        return "No cake this time."
    return f"{plural(party.pieces, 'piece')} of cake. {plural(party.coins, 'coin')}."


def news(cake: Cake, piece: int) -> str:
    return _FINDS[cake.coins_in(piece)]


def question(cake: Cake) -> str:
    if cake.number and not cake.taken:
        return f"Right! Here is a fresh {flavor_of(cake.number).name} cake."
    return "Right! Which piece will you have?"


def summary(party: Party) -> tuple[str, str]:
    pieces = f"{plural(party.pieces, 'piece')} of cake"
    if party.coins:
        return "What a party!", f"You found {plural(party.coins, 'coin')} in {pieces}."
    if party.pieces:
        return "What a party!", f"No coins this time, but you had {pieces}."
    return "Thank you for coming!", "No coins this time, but there is cake for everyone."


def spots(cake: Cake) -> Spots:
    return {PIECE_KEYS[piece]: _label_cell(piece) for piece in cake.left}


def draw_cake(cake: Cake, canvas: Canvas, lit: str = "") -> None:
    if canvas.plain:
        _describe_cake(canvas, cake)
        return
    lit_piece = PIECE_KEYS.index(lit) if lit else None
    drawing = pictures.party(flavor_of(cake.number), cake.left, SMILING, canvas.level, lit_piece)
    paste(canvas, drawing)
    _label_pieces(canvas, cake, lit)
    for (x, y), piece in top_of(pictures.BIG_CAKE).items():
        if y % 2 and piece in cake.left:
            canvas.hot_spot(x, TOP + y // 2, 1, 1, PIECE_KEYS[piece])
    for key, (x, y) in spots(cake).items():  # A label may stick out over the next piece.
        canvas.hot_spot(x - 1, y, 3, 1, key)


def draw_serving(cake: Cake, piece: int, canvas: Canvas, frame: int = CARRY_FRAMES - 1) -> None:
    """The piece goes to the player's plate, and then its coins spring out."""
    coins = cake.coins_in(piece)
    if canvas.plain:
        found = " ".join(["($)"] * coins) or "no coins"
        canvas.center(TOP + 1, f"Piece {PIECE_KEYS[piece]} hides {found}.", Color.YELLOW)
        if cake.is_finished:
            canvas.center(TOP + 2, "The guests eat up the rest of the cake.")
        return
    progress = (frame + 1) / CARRY_FRAMES
    is_found = coins > 0 and progress == 1
    flavor = flavor_of(cake.number)
    face = CHEERING if is_found else SMILING
    drawing = pictures.party(flavor, cake.left, face, canvas.level, None)
    pictures.carry_piece(drawing, flavor, piece, progress)
    if is_found:
        pictures.toss_coins(drawing, coins)
    paste(canvas, drawing)
    if cake.is_finished and is_found:
        canvas.center(TOP + ROWS - 1, "The guests will eat up the rest of this cake.", Color.WHITE)
    elif progress == 1:
        _label_pieces(canvas, cake, "")
    else:
        canvas.center(TOP + ROWS - 1, _CLUE, Color.WHITE)


def draw_ending(coins: int, canvas: Canvas, _frame: int) -> None:
    if canvas.plain:
        _list_coins(canvas, coins)
        return
    paste(canvas, pictures.treasure(coins, canvas.level))
    rows = big_letters(f"{plural(coins, 'coin')}!" if coins else "Hooray!")
    for y, row in enumerate(rows, TOP + 1):
        canvas.write((WIDTH - len(row)) // 2, y, row, Color.YELLOW, _wall(canvas))


def _wall(canvas: Canvas) -> Color:
    return Color.BLUE if canvas.level is Level.COLOR else Color.BLACK


def _label_cell(piece: int) -> tuple[int, int]:
    x, y = pictures.BIG_CAKE.label_point(piece)
    return x, TOP + y // 2


def _label_pieces(canvas: Canvas, cake: Cake, lit: str) -> None:
    """A piece bears its key. A gap bears the number of coins that were found there."""
    for piece, key in enumerate(PIECE_KEYS):
        x, y = _label_cell(piece)
        if piece in cake.taken:
            canvas.write(x - 1, y, f"({cake.coins_in(piece)})", Color.YELLOW)
        elif key == lit:
            canvas.write(x - 1, y, f">{key}<", Color.WHITE, Color.RED)
        else:
            canvas.write(x - 1, y, f" {key} ", Color.WHITE, _wall(canvas))
    canvas.center(TOP + ROWS - 1, _CLUE, Color.WHITE)


def _describe_cake(canvas: Canvas, cake: Cake) -> None:
    canvas.center(TOP + 1, _CLUE, Color.WHITE)
    canvas.center(TOP + 2, f"The cake is round, so {PIECE_KEYS[-1]} is next to {PIECE_KEYS[0]}.")
    top = TOP + 4
    left = 0
    if canvas.pictures:
        marks = {ord(str(piece)): PIECE_KEYS[piece] for piece in cake.left}
        marks |= {ord(str(piece)): " " for piece in cake.taken}
        sketch = art.SKETCH.strip("\n").translate(marks)
        for y, line in enumerate(sketch.splitlines(), top):
            canvas.write(0, y, line)
        left = 36
    for piece, key in enumerate(PIECE_KEYS):
        found = f"eaten: {plural(cake.coins_in(piece), 'coin')}" if piece in cake.taken else "cake"
        canvas.write(left, top + piece, f"{key}  {found}")


def _list_coins(canvas: Canvas, coins: int) -> None:
    canvas.center(TOP + 1, "HAPPY BIRTHDAY!")
    if not canvas.pictures:
        return
    lines = art.PIGGY_SKETCH.splitlines()
    shown = min(coins, _MOST_COINS_IN_TEXT)
    lines += wrap("($) " * shown, WIDTH)
    for y, line in enumerate(lines, TOP + 2):
        canvas.write(0, y, line)

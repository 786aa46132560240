"""Victory lane: three drivers on the steps, before the crowd."""

import re

from common import WIDTH, Canvas, Color, Drawing, Level, recolored
from mcrace.screens.boards import board_art as art

STEP_WIDTH = 25
STEP_MIDDLES = (39, 14, 64)  # first to third
CEREMONY_FRAMES = 7
_STEP_TOPS = (32, 34, 36)
_FLOOR = 42
_CROWD = 22
_SUITS = ("rW", "cW", "gW")
_SKINS = ("R", "n", "R")
_HAIRS = ("n", "w", "Y")

# 1 stands for the suit, 2 for its stripe, 3 for the skin and 4 for the hair.
_DRIVER = """
    .....44444.....
    ....4444444....
    ....4333334....
    ....3k333k3..33
    ....3333333..33
    ....3k333k3..11
    ....33kkk33..11
    .....33333..111
    ..111123211111.
    .111112111111..
    11.11121111....
    11.11121111....
    .331kkYYkk1....
    ...11111111....
    ...111..111....
    ...111..111....
    ...111..111....
    ..kkkk..kkkk...
"""
_BOTTLE = """
    ....YY
    ...gYY
    ..ggg.
    .gWWg.
    ggWW..
    ggg...
"""
_SPRAY = """
    ......W..C..
    ...WWC..W..W
    .WWW..W...C.
    WWC.W...W...
    W...........
"""
_CROWN = """
    Y...Y...Y
    Y..YYY..Y
    YYYYYYYYY
    YrYYbYYrY
    YYYYYYYYY
"""
_PENNANT = "11111 11111 .111. ..1.."
_BURSTS = (
    "......... ......... ......... ....1.... ....1.... ......... ......... .........",
    "......... ......... ...1.1... ....W.... ...1.1... ......... ......... .........",
    "....1.... .1..1..1. ..1...1.. 11..W..11 ..1...1.. .1..1..1. ....1.... .........",
)
# Where each rocket bursts, its colour, and the frame in which it does.
_FIREWORKS = ((1, 11, "M", 0), (70, 8, "G", 1), (11, 9, "R", 2), (57, 10, "C", 4))
_CONFETTI = [(11 * n % WIDTH, 12 + 2 * (n * n % 7 % 4)) for n in range(1, 30)]
_CONFETTI_INKS = (Color.YELLOW, Color.LIGHT_MAGENTA, Color.LIGHT_CYAN, Color.LIGHT_GREEN)


def draw_victory_lane(canvas: Canvas, drivers: int) -> None:
    scene = art.new_scene(canvas)
    scene.box(0, 2, WIDTH, _CROWD, "s").box(0, _CROWD - 6, WIDTH, 6, "l")
    for number, x in enumerate(range(1, WIDTH, 6)):
        scene.stamp(x, 2, recolored(_PENNANT, "1", "RWY"[number % 3] if canvas.scenery else "W"))
    _draw_steps(scene, drivers, scenery=canvas.scenery and canvas.level is Level.COLOR)
    canvas.paste(0, 0, scene.picture(canvas.level))


def draw_ceremony(canvas: Canvas, drivers: int, frame: int) -> None:
    """The crown comes down as the rockets go up."""
    scene = art.new_scene(canvas)
    scene.box(0, _CROWD - 8, WIDTH, 4, "d").box(0, _CROWD - 4, WIDTH, 4, "s")
    scene.stamp(1, 3, art.lettering("HAIL THE", "Y"))
    scene.stamp(54, 3, art.lettering("CHAMP!", "Y"))
    for number, (x, y) in enumerate(_CONFETTI if canvas.scenery else ()):
        fall = 2 * (frame // 3)
        scene.write(x, y + fall - 2, "■∙*"[number % 3], _CONFETTI_INKS[number % 4])
    for x, y, letter, lit_at in _FIREWORKS:
        if frame >= lit_at:
            burst = _BURSTS[min(frame - lit_at, len(_BURSTS) - 1)]
            scene.stamp(x, y, recolored(burst, "1", letter))
    _draw_steps(scene, drivers, scenery=canvas.scenery and canvas.level is Level.COLOR)
    head = _STEP_TOPS[0] - len(_DRIVER.split())
    above = 2 * ((CEREMONY_FRAMES - 1 - frame) * 4 // (CEREMONY_FRAMES - 1))
    art.stand(scene, STEP_MIDDLES[0], head + 2 - above, _CROWN)
    canvas.paste(0, 0, scene.picture(canvas.level))


def _draw_steps(scene: Drawing, drivers: int, *, scenery: bool) -> None:
    art.draw_crowd(scene, _CROWD, 2, scenery=scenery)
    scene.box(0, _CROWD + 8, WIDTH, _FLOOR - _CROWD - 8, "d")
    scene.box(0, _CROWD + 8, WIDTH, 1, "w")
    art.draw_checks(scene, 0, _FLOOR, WIDTH)
    for place, (middle, top) in enumerate(zip(STEP_MIDDLES, _STEP_TOPS, strict=True)):
        left = middle - STEP_WIDTH // 2
        scene.box(left, top, STEP_WIDTH, _FLOOR - top, "w")
        scene.box(left + STEP_WIDTH - 1, top, 1, _FLOOR - top, "h")
        scene.box(left, top, 1, _FLOOR - top, "W")
        if place < drivers:
            _draw_driver(scene, place, middle, top)
    if not drivers:
        art.stand(scene, STEP_MIDDLES[0], _STEP_TOPS[0], art.CUP)


def _draw_driver(scene: Drawing, place: int, middle: int, floor: int) -> None:
    """The winner lifts the gold cup, the second sprays champagne, and the third has a small cup."""
    driver = recolored(_DRIVER, "1234", _SUITS[place] + _SKINS[place] + _HAIRS[place])
    hand = floor - 15
    rows = driver.split()[_CROWD - floor :]
    shadow = re.sub(r"\w", "k", " ".join(rows))
    for nudge in (-2, -1, 1, 2):  # A shadow on each side sets the driver off from the crowd.
        art.stand(scene, middle + nudge, floor, shadow)
    art.stand(scene, middle, floor, driver)
    if place == 0:
        art.stand(scene, middle + 9, hand + 1, art.CUP)
    elif place == 1:
        art.stand(scene, middle + 8, hand + 1, _BOTTLE)
        scene.stamp(middle + 11, hand - 9, _SPRAY)
        art.stand(scene, middle - 9, floor, recolored(art.SMALL_CUP, "Y", "W"))
    else:
        art.stand(scene, middle + 8, hand + 1, recolored(art.SMALL_CUP, "Y", "n"))

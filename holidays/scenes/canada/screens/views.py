"""The views: the map to study, to search and to see where the crest was, and the ending."""

from common import WIDTH, Canvas, Color, plural, wrap
from holidays.scenes.canada.rules.provinces import BY_KEY, PROVINCES, Province
from holidays.scenes.canada.rules.quest import Quest
from holidays.scenes.canada.screens import atlas, pictures
from holidays.scenes.canada.screens.shields import HEIGHT, shield
from quiz.screens.stage import TOP
from quiz.screens.views import paste, tell

BLINK_FRAMES = 3  # The first and the last are lit.
_PANEL_X = atlas.WIDTH + 2
_PANEL_WIDTH = WIDTH - _PANEL_X
_SHIELD_ROW = TOP + 1
_CAPTION_ROW = _SHIELD_ROW + HEIGHT // 2 + 1
_TEXT_MAP_ROW = TOP + 4
_TEXT_FLAG = (" ___________ ", "|##| .^. |##|", "|##|<_ _>|##|", "|##|__|__|##|")
_SMALL_TEXT_FLAG = ("[#|*|#]",)

Caption = list[tuple[str, Color]]  # its paragraphs


def status(quest: Quest) -> str:
    return f"You have {plural(quest.flags, 'flag')} and {plural(len(quest.found), 'crest')}."


def summary(quest: Quest) -> tuple[str, str]:
    headline = "Happy Canada Day!"
    if not quest.flags:
        return headline, "The beaver is keeping your flags for next time."
    flags = plural(quest.flags, "flag")
    crests = plural(len(quest.found), "crest")
    return headline, f"You raised {flags} and found {crests}: {quest.points} points."


def draw_opening(canvas: Canvas) -> None:
    if canvas.plain:
        canvas.write(0, TOP + 1, "Canada has ten provinces and three territories.")
        legend = {each.key: each.name for each in PROVINCES}
        if not canvas.pictures:
            legend = {each.key: f"{each.name}, {each.lies}" for each in PROVINCES}
        _draw_in_text(canvas, legend)
        return
    atlas.draw(canvas, {each.key: each.code for each in PROVINCES})
    row = TOP + 1
    for title, provinces in (("10 PROVINCES", PROVINCES[:10]), ("3 TERRITORIES", PROVINCES[10:])):
        canvas.write(_PANEL_X, row, title, Color.LIGHT_RED)
        row += 1
        for province in provinces:
            canvas.write(_PANEL_X, row, province.code, Color.YELLOW)
            for line in wrap(province.name, _PANEL_WIDTH - len("BC ")):
                canvas.write(_PANEL_X + len("BC "), row, line, Color.WHITE)
                row += 1
        row += 1


def draw_search(quest: Quest, canvas: Canvas, lit: str, *, is_named: bool) -> None:
    """The map has letters and no names, or the regular level would be only reading."""
    sought = quest.sought
    if canvas.plain:
        task = f"Find the crest of {sought.name}, {sought.region}."
        canvas.write(0, TOP + 1, f"Right! {task if is_named else 'Whose crest is this?'}")
        canvas.write(0, TOP + 2, sought.bears)
        _draw_in_text(canvas, {each.key: each.lies for each in PROVINCES})
        return
    atlas.draw(canvas, {key: key for key in BY_KEY}, lit=lit, flag_at=lit)
    atlas.make_hot_spots(canvas)
    caption = [("Whose crest is this?", Color.YELLOW), (sought.bears, Color.GREY)]
    if is_named:
        caption = [
            ("Find the crest of", Color.GREY),
            (sought.name, Color.YELLOW),
            ("", Color.GREY),
            (f"Look {sought.region}.", Color.LIGHT_CYAN),
        ]
    _draw_panel(canvas, sought, caption)


def draw_outcome(sought: Province, picked: Province, canvas: Canvas, frame: int = 0) -> None:
    if canvas.plain:
        _tell_outcome(sought, picked, canvas)
        return
    lit = "" if frame % 2 else sought.key
    atlas.draw(canvas, {key: key for key in BY_KEY}, lit=lit, flag_at=picked.key)
    atlas.write_name(canvas, sought)
    caption = [(sought.name, Color.YELLOW), (f"Capital: {sought.capital}", Color.GREY)]
    if picked == sought:
        caption += [("", Color.GREY), ("The crest is yours!", Color.LIGHT_GREEN)]
    else:
        caption += [(f"You looked in {picked.name}.", Color.LIGHT_RED)]
    _draw_panel(canvas, sought, caption)


def draw_ending(flags: int, canvas: Canvas, frame: int) -> None:
    if canvas.plain:
        _draw_text_flags(flags, canvas)
    else:
        paste(canvas, pictures.parliament_hill(flags, frame, canvas.level))


def _draw_text_flags(count: int, canvas: Canvas) -> None:
    if not canvas.pictures:
        return
    flag = _TEXT_FLAG if count <= pictures.MOST_BIG_FLAGS else _SMALL_TEXT_FLAG
    width = len(flag[0]) + 1
    for number in range(count):
        row, place = divmod(number, (WIDTH + 1) // width)
        for y, line in enumerate(flag, TOP + 1 + row * len(flag)):
            canvas.write(place * width, y, line)


def _tell_outcome(sought: Province, picked: Province, canvas: Canvas) -> None:
    lines = [
        f"You looked in {picked.name} ({picked.key}).",
        f"The crest is in {sought.name} ({sought.key}), {sought.lies}.",
        f"Its capital is {sought.capital}.",
    ]
    tell(canvas, words=lines)


def _draw_panel(canvas: Canvas, province: Province, caption: Caption) -> None:
    canvas.paste(_PANEL_X, _SHIELD_ROW, shield(province.code).picture(canvas.level))
    width = _PANEL_WIDTH + 1  # Words may use the margin.
    lines = [(line, ink) for words, ink in caption for line in wrap(words, width) or [""]]
    for row, (line, ink) in enumerate(lines, _CAPTION_ROW):
        canvas.write(_PANEL_X - 1, row, line, ink, width=width, align="center")


def _draw_in_text(canvas: Canvas, legend: dict[str, str]) -> None:
    """The legend stands beside the map. With pictures off it has to do the map's work too."""
    x = 0
    if canvas.pictures:
        for row, line in enumerate(atlas.TEXT_MAP, _TEXT_MAP_ROW):
            canvas.write(0, row, line)
        x = max(map(len, atlas.TEXT_MAP)) + 2
    for row, (key, words) in enumerate(legend.items(), _TEXT_MAP_ROW):
        canvas.write(x, row, f"{key}: {words}")

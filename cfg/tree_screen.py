"""How the tree editor looks: RACEFIG's windows, or a numbered list in plain text."""

from cfg import look
from cfg.tree import PLAIN_ROWS, Mode, TreeEditor, aside_of, label_of
from common import (
    HEIGHT,
    PROMPT_ROW,
    WIDTH,
    Action,
    Call,
    Canvas,
    Color,
    Field,
    Submenu,
    shorten,
    wrap,
)

_KEYS = {
    Mode.BROWSING: "Up/Down move  Enter choose  F find  PgUp/PgDn page  Esc back",
    Mode.TYPING: "Enter save   Esc cancel",
    Mode.FINDING: "Enter find   Esc cancel",
    Mode.ASKING: "Y yes   N no",
}


class TreeScreen(TreeEditor):
    def __init__(self, program: str, place: str, root: Submenu) -> None:
        super().__init__(root)
        self._program = program
        self._place = place

    def run_on(self, call: Call) -> None:
        ansi_rows = self.rows_shown
        canvas = call.canvas()
        while not self.finished:
            canvas = canvas if call.suits(canvas) else call.canvas()
            self.rows_shown = PLAIN_ROWS if canvas.plain else ansi_rows
            self.draw(canvas)
            call.show(canvas)
            was = (self.mode, self.page, self.first_shown, self.page.rows)
            takes_text = self.mode in (Mode.TYPING, Mode.FINDING)
            self.press(call.key() if takes_text else call.hot_key({"Y": "Yes", "N": "No"}))
            if self.mode is Mode.ASKING and was[0] is not Mode.ASKING:
                call.drop_typeahead()  # A Y that was typed before the question is no answer to it.
            has_turned = was[1:] != (self.page, self.first_shown, self.page.rows)
            if canvas.plain and has_turned:
                canvas = call.canvas()

    def draw(self, canvas: Canvas) -> None:
        if canvas.plain:
            self._draw_in_words(canvas)
            return
        page = self.page
        look.draw_frame(canvas, self._program, self._place, self._title(look.INSIDE - 4))
        look.draw_strip(canvas, canvas.height - 1, _KEYS[self.mode])
        first = self.first_shown
        for row, item in enumerate(page.rows[first : first + self.rows_shown]):
            look.draw_row(canvas, row, label_of(item), aside_of(item), lit=first + row == page.lit)
        if not page.rows:
            look.draw_row(canvas, 0, "There is nothing here.", "", lit=False)
        canvas.cursor = (look.LEFT + 2, look.LIST_TOP + page.lit - first)
        if self.mode is Mode.TYPING:
            look.draw_typing(canvas, page.lit - first, self.typed)
        elif self.mode is Mode.FINDING:
            look.draw_row(canvas, page.lit - first, "Find", "", lit=True)
            look.draw_typing(canvas, page.lit - first, self.typed)
        look.draw_help(canvas, self._help(look.INSIDE))

    def _draw_in_words(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, WIDTH, HEIGHT)
        canvas.write(0, 0, f"== {self._title(WIDTH - 6)} ==")
        rows = self.page.rows[self.first_shown :][: self.rows_shown]
        for number, item in enumerate(rows or ["There is nothing here."], 1):
            key = "" if isinstance(item, str) else f"[{number}]"
            line = f"{key:4}{shorten(label_of(item), look.INSIDE):30} {aside_of(item)}"
            canvas.write(0, 1 + number, shorten(line.rstrip(), WIDTH))
        is_idle = self.mode is Mode.BROWSING and not (self.message or self.complaint)
        for y, (line, _) in enumerate([] if is_idle else self._help(WIDTH)[:5], PLAIN_ROWS + 4):
            canvas.write(0, y, line)
        turns = "[M]ore  [P]revious  " if len(self.page.rows) > self.rows_shown else ""
        prompts = {
            Mode.BROWSING: f"A number, or  {turns}[F]ind  [Q] Back: ",
            Mode.TYPING: f"{shorten(label_of(self.page.item), 24)}: {self.typed[-50:]}",
            Mode.FINDING: f"Find: {self.typed}",
            Mode.ASKING: "[Y]es  [N]o: ",
        }
        canvas.cursor = (canvas.write(0, PROMPT_ROW, prompts[self.mode]), PROMPT_ROW)

    def _title(self, width: int) -> str:
        page = self.page
        pages = -(-len(page.rows) // self.rows_shown)
        count = f" ({page.lit // self.rows_shown + 1} of {pages})" if pages > 1 else ""
        labels = [each.menu.label for each in self.pages[1:] or self.pages][-2:]
        title = " > ".join(labels) + (f", with '{page.sought}'" if page.sought else "")
        return shorten(title, width - len(count)) + count

    def _help(self, width: int) -> list[tuple[str, Color]]:
        def lines(text: str, ink: Color) -> list[tuple[str, Color]]:
            return [(line, ink) for line in wrap(text, width)]

        item = self.page.item
        if self.complaint:
            return lines(self.complaint, Color.LIGHT_RED)
        if self.message:
            return lines(self.message, Color.YELLOW)
        if self.mode is Mode.FINDING:
            return lines("Type part of a name, to see only the rows that have it.", Color.GREY)
        if isinstance(item, Action) and self.mode is Mode.ASKING:
            return [*lines(item.help, Color.WHITE)[:2], ("Go on? Y or N", Color.YELLOW)]
        if isinstance(item, Action):
            return lines(item.help, Color.GREY)
        if isinstance(item, Field):
            setting = item.setting
            return [*lines(setting.help, Color.GREY)[:2], (setting.allowed, Color.LIGHT_CYAN)]
        if isinstance(item, Submenu):
            return lines("Each change is backed up first, and saved at once.", Color.GREY)
        return []

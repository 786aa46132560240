"""The garage: the car, its state, and the main menu."""

from common import PROMPT_ROW, Call, Canvas, Color, bar, heading, menu, plural, prompt
from mcrace.rules import table
from mcrace.rules.driver import Driver, Limits
from mcrace.screens import cars
from mcrace.screens.look import MESSAGE_ROW, PALETTE, TITLE, YES_NO, Asks, dollars

_MENU_X, _MENU_Y = 53, 2
_GAUGE_WIDTH = 12
_CHOICES = {
    "R": "Race",
    "W": "Wager and race",
    "C": "Challenge a caller",
    "P": "Pit Row",
    "S": "Standings",
    "L": "Last month's podium",
    "?": "Help",
    "Q": "Quit",
    "H": "",
    "I": "",
}


class Workshop:
    """A screen with the car and its gauges, a menu beside them, and a line for messages."""

    def __init__(self, call: Call, title: str) -> None:
        self._call, self._canvas = call, call.canvas(PALETTE)
        heading(self._canvas, title, call.name)

    def say(self, text: str, ink: Color = Color.YELLOW) -> None:
        self._canvas.center(MESSAGE_ROW, text, ink)

    def ask(self, question: str, choices: dict[str, str], default: str | None = None) -> str:
        return menu(self._call, self._canvas, question, choices, default=default)

    def _choose(self, choices: dict[str, str]) -> str:
        canvas = self._canvas
        canvas.center(PROMPT_ROW, "")
        x, y = (0, 9) if canvas.plain else (_MENU_X, _MENU_Y)
        choice = bar(self._call, canvas, x, y, choices)
        self.say("")
        return choice


class GarageScreen(Workshop):
    def __init__(self, call: Call) -> None:
        super().__init__(call, TITLE)

    def choose(self, driver: Driver, limits: Limits) -> str:
        draw_state(self._canvas, driver, limits)
        choice = self._choose(_CHOICES)
        return "?" if choice in "HI" else choice

    def ask_stake(self, largest: int) -> int | None:
        """None if the caller thinks better of it."""
        self.say("The bet is blind: you learn who is in the other lane once it is placed.")
        label, stake = f"Your bet, up to {dollars(largest)}:", None
        while text := prompt(self._call, self._canvas, label, limit=10):
            digits = text.removeprefix("$").replace(",", "")
            if digits.isdecimal() and int(digits) <= largest:
                stake = int(digits)
                break
            self.say(f"Type whole dollars, at most {largest:,}. Enter alone goes back.")
        self.say("")
        return stake or None


def confirm_trouble(screen: Asks, driver: Driver) -> bool:
    trouble = "Your tires are bald" if not driver.tread else "Your tank is empty"
    return screen.ask(f"{trouble}, and that ends badly. Race anyway?", YES_NO, "N") == "Y"


def confirm_extra_turn(screen: Asks, price: int) -> bool:
    return screen.ask(f"No races left today. Buy one for {dollars(price)}?", YES_NO, "N") == "Y"


def draw_state(canvas: Canvas, driver: Driver, limits: Limits) -> None:
    if not canvas.plain:
        cars.draw_car(canvas, 2, 2, driver)
        canvas.write(1, 10, "▀" * 50, Color.DARK_GREY)
    good, bad = Color.WHITE, Color.LIGHT_RED
    fuel_for = driver.fuel // driver.engine.gallons
    next_rank = next((rank for rank in table.RANKS if rank.cash > driver.cash), None)
    car = [
        ("Car", "WRECKED" if driver.wrecked else "In one piece", driver.wrecked, None),
        ("Engine", driver.engine.name + ", BLOWN" * driver.blown, driver.blown, None),
        ("Tires", plural(driver.tread, "race") if driver.tread else "BALD", not driver.tread,
         driver.tread / table.TREAD),
        ("Fuel", f"{driver.fuel} gal, {plural(fuel_for, 'race') if fuel_for else 'EMPTY'}",
         driver.dry, driver.fuel / table.TANK),
        ("Crew", plural(driver.crew, "hand"), False, None),
    ]  # fmt: skip
    team = [
        ("Cash", dollars(driver.cash), Color.LIGHT_GREEN),
        ("Rank", driver.rank.name, Color.YELLOW),
        ("Purse", dollars(driver.rank.purse), good),
        ("Record", f"won {driver.wins} of {driver.races}", good),
        ("Today", f"{plural(driver.turns_left(limits), 'race')}, "
         f"{plural(driver.wagers_left(limits), 'bet')} left", good),
        ("Goal", dollars(next_rank.cash) if next_rank else "Stay on top", good),
    ]  # fmt: skip
    top = 2 if canvas.plain else 12
    for y, (label, text, wrong, share) in enumerate(car, top):
        gauge = [] if share is None or canvas.plain else _gauge(share)
        canvas.write(2, y, [f"{label:8}", *gauge, (text, bad if wrong else good)], width=42)
    for y, (label, text, ink) in enumerate(team, top):
        canvas.write(46, y, [f"{label:8}", (text, ink)], width=33)


def _gauge(share: float) -> list[tuple[str, Color]]:
    full = round(share * _GAUGE_WIDTH)
    ink = Color.LIGHT_GREEN if share > 0.4 else Color.YELLOW
    return [("■" * full, ink), ("·" * (_GAUGE_WIDTH - full) + " ", Color.GREY)]

"""What the garage, Pit Row and the strip have in common: a message, and a question under it."""

from common import PROMPT_ROW, Call, Color, menu, number_prompt, yes_no
from mcrace.rules.driver import Driver
from mcrace.screens.look import PALETTE, dollars

MESSAGE_ROW = 20


class Panel:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._canvas = call.canvas(PALETTE)

    def _renew_if_unsuited(self) -> None:
        if not self._call.suits(self._canvas):
            self._canvas = self._call.canvas(PALETTE)

    def say(self, text: str, ink: Color = Color.YELLOW) -> None:
        self._canvas.center(MESSAGE_ROW, text, ink)

    def ask(self, question: str, choices: dict[str, str], default: str | None = None) -> str:
        return menu(self._call, self._canvas, question, choices, default=default)

    def confirm(self, question: str, *, default: bool = False) -> bool:
        return yes_no(self._call, self._canvas, question, default=default)

    def confirm_trouble(self, driver: Driver) -> bool:
        trouble = "Your tires are bald" if not driver.tread else "Your tank is empty"
        return self.confirm(f"{trouble}, and that ends badly. Race anyway?")

    def confirm_extra_turn(self, price: int) -> bool:
        return self.confirm(f"No races left today. Buy one for {dollars(price)}?")

    def ask_stake(self, largest: int) -> int | None:
        """None if the caller thinks better of it."""
        self.say("The bet is blind: you learn who is in the other lane once it is placed.")
        self._canvas.center(PROMPT_ROW - 1, "")
        label = f"Your bet, up to {dollars(largest)}:"
        complaint = f"Type whole dollars, at most {largest:,}. Enter alone goes back."
        stake = number_prompt(
            self._call, self._canvas, label, low=0, high=largest, complaint=complaint
        )
        self.say("")
        return stake or None

"""The main menu's M."""

from common import Call, Level


class MouseSwitch:
    """A remote terminal sends clicks only when it is asked to, and an old one prints the request.

    So the caller chooses. Our own web page sends them unasked, and a door can't tell it from a
    terminal, which is why the label says whom the switch is for.
    """

    def __init__(self, call: Call) -> None:
        self._call = call
        self._is_on = False

    @property
    def choice(self) -> dict[str, str]:
        """For the menu. Empty where there is nothing to switch."""
        if self._call.is_local or self._call.level is Level.PLAIN:
            return {}
        return {"M": f"Mouse in a terminal: {'on' if self._is_on else 'off'}"}

    def flip(self) -> None:
        self._is_on = not self._is_on
        self._call.use_mouse(self._is_on)

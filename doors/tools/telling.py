"""How a tool says what it has done."""

from common import Exit, Home, complain, say


def tell(home: Home, done: list[str], troubles: list[str]) -> Exit:
    """Each line is printed and logged. Returns the exit code."""
    for line in troubles:
        home.log(line)
        complain("doors", line)
    for line in done:
        home.log(line)
        say(f"doors: {line}")
    return Exit.SETUP if troubles else Exit.LEFT

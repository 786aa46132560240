"""The games that `doors` looks after."""

import tick.cli

GAMES = (tick.cli.DOOR,)

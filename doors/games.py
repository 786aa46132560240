"""The games that `doors` looks after."""

import mcrace.cli
import tick.cli

GAMES = (tick.cli.DOOR, mcrace.cli.DOOR)

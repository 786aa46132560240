"""The games that ship with Porchlight."""

from doors.games import shipped_games, with_keys

GAMES = with_keys(shipped_games())

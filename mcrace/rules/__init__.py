"""The game as plain values and functions. Chance and the date are arguments."""

"""The game as plain values and functions. Chance and the time are arguments."""

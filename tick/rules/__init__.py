"""The game as plain values: the board, the score list and the daily allowance."""

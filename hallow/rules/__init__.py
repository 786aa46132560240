"""The game as plain values: the quiz, the street that is laid over it, and the score lists."""

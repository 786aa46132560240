"""What the player sees of Trim a Tree."""

"""What the player sees of Egg Hunt."""

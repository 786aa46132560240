"""What the player sees of Build a Valentine."""

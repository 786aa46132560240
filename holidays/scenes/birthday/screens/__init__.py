"""What the player sees of Happy Birthday."""

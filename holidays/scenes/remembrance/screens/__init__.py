"""What the player sees of The Soldiers Return."""

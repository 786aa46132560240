"""What the player sees of the series, and the sprites that its scenes share."""

"""What the player sees of The Leprechaun's Gold."""

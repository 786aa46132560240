"""What the player sees of Thanksgiving Dinner."""

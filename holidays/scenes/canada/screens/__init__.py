"""What the player sees of Crest Quest."""

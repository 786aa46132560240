"""What the host and the DOS bridge share: each runs for days, and launches a door for each call."""

"""Motor City Dragstrip, after the 1991 door by John Parlin."""

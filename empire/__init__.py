"""Empire 1901, after the 1990 door of that name."""

"""The map of Europe: its shape, how it is drawn, which part shows, and looking round it."""

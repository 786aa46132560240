"""Trick or Treat, after the 1992 school quiz by R. Jacob."""

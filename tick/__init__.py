"""Tick Tack Ohhhh Noooo!, after the 1990 door by David Segulin."""

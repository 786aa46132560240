"""A door as a program: what a game declares, its arguments, the plan for a call, running it."""

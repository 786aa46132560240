"""The full-screen editors, of settings and of a tree of items, and `racefig`."""

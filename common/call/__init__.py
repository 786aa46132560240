"""A call in progress: the Call that a game holds, and the event loop behind it."""

"""The host on the web: a few pages, and the socket at /ws that carries a call."""

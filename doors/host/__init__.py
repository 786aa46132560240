"""The host: a stand-in BBS. It answers, asks who is calling, and launches a door."""

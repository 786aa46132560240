"""The host's listeners, and what they share.

One event loop holds every connection. A listener speaks its own protocol, and hands `Network` a
stream of plain bytes. That joins the stream to one end of a socket pair. The other end goes to the
login screen, which runs in a thread, and then to the door, which is a process of its own.
"""

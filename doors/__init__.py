"""The `doors` command: every game on one menu, the sysop's tools, and the host.

Begin at `cli`. With no tool named it runs `menu`, which is a door like any other, and takes its
list from `games`. Each tool's command line is a module of `tools`, and the larger ones have a
package for their work:

    backups   `doors maint` and `doors restore`
    players   `doors players`
    host      `doors host`, a small BBS
    boards    other boards' callers, for the host and for `doors relay`
    bridge    `doors bridge`, for a DOS BBS in an emulator
    serving   what the host and the bridge share: launching a door, and relaying its line
"""

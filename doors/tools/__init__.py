"""The sysop's tools. Each is a module with `add_arguments(parser)` and `run(home)`."""

TOOLS = {
    "check": "Say what a door would make of this command line, and what to change.",
    "config": "Edit the settings of the kit and of every game.",
    "games": "List the games, look for new ones, and turn them on or off.",
    "install": "Print what to type into a BBS, or units for systemd.",
    "maint": "Do every game's nightly job, and back up the data.",
    "players": "List the players of every game, and rename, ban, remove or edit them.",
    "restore": "Bring back a backup.",
    "scores": "Print every game's standings, as tables or as JSON.",
    "host": "Be a small BBS: answer telnet, SSH, rlogin, the web, a modem or a cable.",
    "boards": "Add, list or remove the other boards whose callers may come by rlogin.",
    "relay": "Be a door that puts its caller through to a door server, by rlogin.",
    "bridge": "Launch the doors for a DOS BBS in an emulator, as PORCH.COM asks.",
}

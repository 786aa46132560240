"""What another board's sysop types into their BBS, to send its callers here."""

import json

_WHERE = "HOST:PORT"
_SCRIPT = "/bbs/porchlight.sh"


def entries_for(tag: str, secret: str, *, is_trusted: bool) -> dict[str, list[str]]:
    """By the BBS's name. `is_trusted` is whether the board's address needs no secret."""
    relay = [
        "    #!/bin/sh",
        f"    export DOORS_SECRET={secret}",
        f"    exec /bbs/bin/doors relay --to {_WHERE} --tag {tag} \\",
        '        --data /bbs/doors --user-id file "$@"',
    ]
    return {
        "Synchronet": [
            "In SCFG, add an online program with this command line:",
            f"    ?rlogin {_WHERE} -c {secret} -s [{tag}] -s %a -q",
            "For one game, add: -t xtrn=GAME",
        ],
        "Mystic": [
            "Add a menu item with the command IR, and this data:",
            f"    /addr={_WHERE} /user=[{tag}]@USER@ /pass={secret} /PROMPT",
            "For one game, put /term=xtrn=GAME before /PROMPT.",
        ],
        "ENiGMA½": _goldmine(tag) if is_trusted else _abracadabra(tag, secret),
        "WWIV": [
            "It has no rlogin client. Install Porchlight there, and save this program as",
            f"{_SCRIPT}, with the paths of that machine, and mode 700:",
            *relay,
            f"Then in //CE add a chain whose Filename is {_SCRIPT} '%E' and whose",
            "Exec Mode is STDIO. For one game, put --door GAME before '%E'.",
        ],
    }


def _goldmine(tag: str) -> list[str]:
    return [
        'In a menu\'s .hjson file, under "menus":',
        '    porchlight: {"module": "goldmine", "config":',
        f'        {{"host": "HOST", "rloginPort": PORT, "bbsTag": "[{tag}]"}}}}',
        "Callers get the menu: that module has a directDoorCode, but never sends it.",
    ]


def _abracadabra(tag: str, secret: str) -> list[str]:
    arguments = ["relay", "--to", _WHERE, "--tag", tag, "--data", "/bbs/doors"]
    return [
        "Its goldmine module can send no secret, and serves only a board added with",
        "--from. So install Porchlight there, and put this in a menu's .hjson file,",
        'under "menus", with the paths of that machine:',
        '    porchlight: {"module": "abracadabra", "config": {',
        '        "name": "Porchlight", "dropFileType": "DOOR32", "io": "stdio",',
        f'        "cmd": "/bbs/bin/doors", "env": {{"DOORS_SECRET": "{secret}"}},',
        f'        "args": {json.dumps(arguments)[:-1]},',
        '            "--user-id", "file", "{dropFilePath}"]}}',
        'For one game, add "--door", "GAME" to its args.',
    ]

"""Units for systemd: the host, the DOS bridge, and the nightly job."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from common import SetupError

_OWN_USER = "porchlight"  # in place of root
_LISTENERS = ("--telnet", "2323", "--ssh", "2222", "--web", "8023")
_HARDENING = """\
NoNewPrivileges=yes
CapabilityBoundingSet=
ProtectSystem=strict
ProtectHome=read-only
PrivateTmp=yes
PrivateDevices=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
LockPersonality=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM
"""
_NO_NETWORK = "PrivateNetwork=yes\nRestrictAddressFamilies=AF_UNIX\n"
# Only the service itself is told to stop. It has each door save, and tells each caller.
_LONG_RUNNING = """\
KillMode=mixed
Restart=on-failure
RestartSec=10

[Install]
WantedBy=multi-user.target
"""
_TIMER = """\
[Unit]
Description=Porchlight's nightly job

[Timer]
OnCalendar=00:05
Persistent=true

[Install]
WantedBy=timers.target
"""


def units(doors: Sequence[str], data: Path) -> dict[str, str]:
    """By their file names. `doors` are the words that run that command."""
    if any(char in doors[0] for char in "\"'\\$"):
        raise SetupError(
            f"systemd won't run {doors[0]}, since that path holds a quote, a backslash or a $. "
            "Install Porchlight in a folder with a plain name."
        )

    def service(*words: str) -> str:
        command = " ".join(_quoted(word.replace("$", "$$")) for word in [*doors, *words])
        return (
            f"[Service]\nUser={_user_for(data)}\nReadWritePaths={_quoted(str(data))}\n"
            f"{_HARDENING}ExecStart={command}"
        )

    in_data = ("--data", str(data))
    return {
        "porchlight-host.service": (
            "[Unit]\nDescription=Porchlight's host\n"
            "Wants=network-online.target\nAfter=network-online.target\n\n"
            f"{service('host', *_LISTENERS, *in_data)}\n"
            f"RestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX\n{_LONG_RUNNING}"
        ),
        "porchlight-bridge@.service": (
            "[Unit]\nDescription=Porchlight's bridge to the DOS BBS in %f\n\n"
            f'{service("bridge", *in_data)} "%f"\nReadWritePaths="%f"\n{_NO_NETWORK}{_LONG_RUNNING}'
        ),
        "porchlight-maint.service": (
            "[Unit]\nDescription=Porchlight's nightly job\n\n"
            f"{service('maint', *in_data)}\nType=oneshot\n{_NO_NETWORK}"
        ),
        "porchlight-maint.timer": _TIMER,
    }


def instructions(texts: dict[str, str], data: Path, folder: Path) -> Iterator[str]:
    """Whatever is not a unit is a comment. `folder` holds the files."""
    for name, text in texts.items():
        yield f"# {name}\n{text}"
    yield "# As root:"
    if _owner_of(data) == "root":
        yield f"#     useradd --system {_OWN_USER}"
        yield f"#     chown -R {_OWN_USER}: {shlex.quote(str(data))}"
    yield f"#     cd {shlex.quote(str(folder))}"
    yield f"#     cp {' '.join(texts)} /etc/systemd/system/"
    yield "#     systemctl enable --now porchlight-host.service porchlight-maint.timer"
    yield "# For a DOS BBS, with PORCH.COM in DIR:"
    yield '#     systemctl enable --now "porchlight-bridge@$(systemd-escape --path DIR)"'
    yield "# The host listens to this machine alone, until you put an address before each port."
    yield "# For a modem or a cable, drop PrivateDevices and ProtectClock from its unit."
    yield "# A unit writes only in its ReadWritePaths, and sees nothing of yours under /tmp."


def _quoted(word: str) -> str:
    word = word.replace("%", "%%")
    if any(char in word for char in " \"'\\;"):
        return '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return word


def _user_for(data: Path) -> str:
    return _OWN_USER if _owner_of(data) == "root" else _owner_of(data)


def _owner_of(data: Path) -> str:
    if sys.platform == "win32":
        raise SetupError("Windows has no systemd. Name your BBS in its place.")
    try:
        return data.owner()
    except KeyError:
        return str(data.stat().st_uid)

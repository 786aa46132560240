"""Drop files as a BBS would write them."""

PASSWORD = "SWORDFISH"


def write_lines(path, lines, *, end="\r\n", encoding="cp437"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(f"{line}{end}" for line in lines).encode(encoding))
    return path


def numbered(count, **lines):
    """`count` lines, blank but for those given as _1=..., _10=..."""
    return [lines.get(f"_{number}", "") for number in range(1, count + 1)]


def door32(
    folder, *, kind=0, handle=-1, speed=38400, name="Night Owl", minutes=60, ansi=1, node=1,
    security=30, software="Test BBS", file="door32.sys", number=7, **saving,
):  # fmt: skip
    lines = [kind, handle, speed, software, number, "Jane Public", name]
    lines += [security, minutes, ansi, node]
    return write_lines(folder / file, lines, **saving)


def dorinfo(folder, *, first="NIGHT", last="OWL", speed="38400 BAUD,N,8,1", file="DORINFO1.DEF"):
    lines = ["Test BBS", "THE", "SYSOP", "COM1", speed, 0, first, last, "Anytown", 1, 30, 60]
    return write_lines(folder / file, lines)


def door_sys_lines(count=52, **changes):
    usual = {"_1": "COM1:", "_2": 2400, "_4": 1, "_5": 19200, "_10": "Jane Public", "_14": PASSWORD,
             "_15": 30, "_19": 60, "_20": "GR", "_36": "Night Owl", "_39": "N"}  # fmt: skip
    return numbered(count, **usual | changes)


def bbsdev(folder, **changes):
    usual = {"_1": "1.0", "_2": "stdio", "_4": "Night Owl", "_8": "Y", "_12": "UTF-8", "_17": 30,
             "_18": 1, "_19": "N"}  # fmt: skip
    return write_lines(folder / "BBSDEV.DRP", numbered(19, **usual | changes), encoding="utf-8")

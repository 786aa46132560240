"""The guide's door, in a package of its own that pip installs, under real processes."""

import os
import re
import subprocess
import sys
import tomllib
import zipfile

import pytest

from tests.support.board import Line, needs, port_of
from tests.support.guide import GUIDE_FILES
from tests.support.shared import command, environment


def build_wheel(folder):
    """By hand, so that the test needs no network. .ci/installs builds the same one with pip."""
    project = tomllib.loads(GUIDE_FILES["pyproject.toml"])["project"]
    entries = project["entry-points"]["porchlight.doors"]
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: guests\nVersion: 1\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": f"[porchlight.doors]\nguests = {entries['guests']}\n",
        "RECORD": "",
    }
    with zipfile.ZipFile(folder / "guests-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("guests.py", GUIDE_FILES["guests.py"])
        for name, text in about.items():
            wheel.writestr(f"guests-1.dist-info/{name}", text)
    return wheel.filename


@pytest.fixture
def installed(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--target", "site"]
    subprocess.run([*pip, build_wheel(tmp_path)], check=True, capture_output=True)
    path = os.pathsep.join([environment()["PYTHONPATH"], str(tmp_path / "site")])
    return environment(PYTHONPATH=path)


def sign(line, town, name="Night Owl"):
    line.expect(r"\[S\]ign")
    line.send(f"s{town}\r")
    line.expect(rf"{name} +{town}(.|\n)*\[S\]ign")  # The whole book, down to its prompt.


def test_it_is_played_configured_backed_up_and_restored(installed, tmp_path, data):
    def doors(*words):
        return subprocess.check_output(
            command("doors", *words, "--data", data), env=installed, text=True
        )

    def sign_from_the_menu(town):
        with Line("pty", tmp_path) as line:
            line.launch(command("doors", *line.arguments(), "--data", data), env=installed)
            line.expect(r"\[8\] Guest book")
            line.send("8")
            sign(line, town)
            assert line.hang_up() == 3
            return line.terminal.text

    assert re.search(r"8 +guests +Guest book", doors("games", "--scan"))
    doors("config", "--set", "guests.welcome=The #1 board")
    assert "The #1 board" in sign_from_the_menu("Toledo")
    doors("maint")
    sign_from_the_menu("Akron")
    doors("restore", doors("restore").split()[0], "--only", "guests")
    book = sign_from_the_menu("Flint")
    assert "Toledo" in book
    assert "Akron" not in book

    [entry] = re.findall(r"Guest book\n.*\n +Data: +(.*)", doors("install", "mystic"))
    with Line("pty", tmp_path) as line:
        line.arguments()
        line.launch(["sh", "-c", "exec " + entry.replace("%P", f"{tmp_path}/")], env=installed)
        sign(line, "Gary")

    with Line("pty", tmp_path) as host:
        words = command("doors", "host", "--telnet", 0, "--door", "guests", "--data", data)
        port = port_of(host.launch(words, env=installed))
        with Line("pty", tmp_path) as caller:
            needs("socat")
            caller.launch(["socat", "stdio,raw,echo=0", f"tcp:127.0.0.1:{port}"])
            for question, answer in [
                ("Your name", "Day Lark\r"), ("new here", "y"), ("New password", "hoot hoot\r"),
                ("Once more", "hoot hoot\r"),
            ]:  # fmt: skip
                caller.expect(question)
                caller.send(answer)
            sign(caller, "Erie", "Day Lark")
            caller.send("q")
            host.expect(r"left \(exit 0\)")

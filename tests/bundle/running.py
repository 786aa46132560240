"""Running the programs of the archive that $BUNDLE names. A .zip's are run under Wine."""

import os
import shutil
import subprocess

from tests.support.board import Line

WINDOWS = os.environ["BUNDLE"].endswith(".zip")
WINE = [shutil.which("wine")] if WINDOWS else []
# No Python is to be found from here.
BARE = {name: os.environ[name] for name in os.environ if name.startswith("WINE")}
BARE |= {
    "PATH": "/usr/bin:/bin" if WINDOWS else "",
    "WINEPATH": "",
    "TERM": "linux",
    "LANG": "C.UTF-8",
}
# Python under Wine can't start with a Linux file as standard error.
LAUNCH = {"env": BARE} | ({"stderr": subprocess.STDOUT} if WINDOWS else {})


def output(words, **environ):
    done = subprocess.run(words, input=b"", capture_output=True, env=BARE | environ, timeout=120)
    assert done.returncode == 0, done
    return done.stdout.decode("cp437")


def hang_up_at(seen, words, keys, **environ):
    """Returns the exit code."""
    with Line("pipe", None) as line:
        line.launch(words, **LAUNCH | {"env": BARE | environ}).send(keys)
        return line.end_input_at(seen)


def script(folder, name):
    """The words that run a sample batch file, or its twin for Linux."""
    if WINDOWS:
        return [*WINE, "cmd", "/c", f"Z:{folder / name.upper()}.BAT"]
    return [folder / f"{name}.sh"]

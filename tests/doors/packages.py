"""Other people's doors, laid out as pip would leave them."""

import importlib
import sys

DOOR = """
from typing import NamedTuple
from common import *

class Visit(NamedTuple):
    name: str

VISITS = RecordFile("{name}.DAT".upper(), b"VISI", Visit, "name")

def play(call, home):
    with VISITS.change(home) as visits:
        visits.append(Visit(call.name))
    any_key(call, call.canvas(), f"Inside {name}, visit {{len(visits)}}")

DOOR = Door(name="{name}", title="The {name} door", play=play, records=[VISITS])
"""


class Site:
    """A folder on the path. A door is declared as under 0.1.0, unless `more` changes it."""

    def __init__(self, folder):
        self.folder = folder
        self._modules = []

    def install(self, name, more="", *, target=None, **fields):
        module = f"door_{name.replace('-', '_')}"
        changes = f"DOOR = DOOR._replace(**{fields!r})\n"
        (self.folder / f"{module}.py").write_text(DOOR.format(name=name) + changes + more, "utf-8")
        about = self.folder / f"{module}-1.dist-info"
        about.mkdir(exist_ok=True)
        (about / "METADATA").write_text(f"Name: {module}\nVersion: 1\n")
        entry = f"[porchlight.doors]\n{name} = {target or module + ':DOOR'}\n"
        (about / "entry_points.txt").write_text(entry)
        self._modules.append(module)
        self.forget_imports()

    def uninstall(self, name):
        (self.folder / f"door_{name}.py").unlink()
        (self.folder / f"door_{name}-1.dist-info" / "entry_points.txt").unlink()
        self.forget_imports()

    def forget_imports(self):
        for module in self._modules:
            sys.modules.pop(module, None)
        importlib.invalidate_caches()

# PyInstaller's recipe: every command of setup.cfg, in one folder, on one shared runtime.
# build/bundle.py runs it. The same file serves Linux and Windows.

import configparser
import json
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

root, work = Path(SPECPATH).parent, Path(workpath)
setup = configparser.ConfigParser()
setup.read(root / "setup.cfg")
packages = [name.rstrip("*") for name in setup["options.packages.find"]["include"].split()]

scripts = {}
for entry in setup["options.entry_points"]["console_scripts"].strip().splitlines():
    name, module, function = entry.replace("=", " ").replace(":", " ").split()
    scripts[name] = work / f"start_{name}.py"
    scripts[name].write_text(f"import sys\nfrom {module} import {function}\nsys.exit({function}())\n")

# Games and tools are imported by name, as are pyserial's URL handlers and asyncssh's algorithms.
ours = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for package in packages
    for path in (root / package).rglob("*.py")
    if path.stem != "__main__" and path.parent.name != "testing"
]
analysis = Analysis(
    [str(script) for script in scripts.values()],
    pathex=[str(root)],
    datas=[
        (str(root / package / "assets"), f"{package}/assets")
        for package in packages
        if (root / package / "assets").is_dir()
    ],
    hiddenimports=ours + collect_submodules("serial.urlhandler") + collect_submodules("asyncssh"),
    # Readline is under the GPL. The rest would only add size.
    excludes=["readline", "tkinter", "lzma", "_lzma", "bz2", "_bz2", "setuptools",
              "pydoc", "unittest", "PIL", "numpy", "lxml", "pandas", "pkg_resources"],
    noarchive=True,  # Modules are stored once, beside the programs, and not inside each.
)
(work / "libraries.json").write_text(json.dumps([source for _, source, _ in analysis.binaries]))

hooks = [script for script in analysis.scripts if not script[0].startswith("start_")]
archive = PYZ(analysis.pure)
programs = [
    EXE(
        archive,
        hooks + [script for script in analysis.scripts if script[0] == f"start_{name}"],
        name=name,
        exclude_binaries=True,
        contents_directory="runtime",
    )
    for name in scripts
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="porchlight")

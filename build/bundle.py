"""`make bundle`: Porchlight as one folder that needs no Python, and an archive of it, in dist/.

It builds for the system that it runs on. The Python that runs it needs `pip install '.[bundle]'`.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYSTEM = "windows" if sys.platform == "win32" else sys.platform
WORK = ROOT / ".scratch" / f"pyi-{SYSTEM}"
DISTRIBUTIONS = ["chardet", "clevercsv", "regex", "packaging", "openpyxl", "et_xmlfile"]
DISTRIBUTIONS += ["asyncssh", "cryptography", "cffi", "pycparser", "typing_extensions"]
DISTRIBUTIONS += ["disarm", "websockets", "pyserial", "pyinstaller"]
DISTRIBUTIONS += ["windows-curses", "tzdata"] if SYSTEM == "windows" else []
IS_LICENCE = re.compile(r"LICEN[CS]E|COPYING|COPYRIGHT", re.IGNORECASE)
IS_DEBIANS_COPY = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")  # of a well-known licence


def version() -> str:
    return (ROOT / "common" / "version.py").read_text().split('"')[-2]


def package_licences() -> Iterator[tuple[str, Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "python", next(path for place in places for path in place.glob("LICENSE*.txt"))
    for name in DISTRIBUTIONS:
        files = [file for file in metadata.files(name) or () if IS_LICENCE.match(file.name)]
        # Where a wheel carries no licence text, we keep its author's.
        found = [Path(str(file.locate())) for file in files] or [
            ROOT / "build" / "licences" / f"{name}.txt"
        ]
        yield from ((name, path) for path in found)
        # A compiled wheel may list the libraries inside it, each with its licence's name.
        lists = (file for file in metadata.files(name) or () if file.parent.name == "sboms")
        yield from ((name, Path(str(file.locate()))) for file in lists)


def library_licences(libraries: list[Path]) -> Iterator[tuple[str, Path]]:
    """Of the native libraries, from whichever package manager installed them."""
    names = {path.name.lower() for path in libraries}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if names & {Path(file).name.lower() for file in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            yield from ((package["name"], path) for path in folder.rglob("*") if path.is_file())
    if SYSTEM == "linux" and shutil.which("dpkg"):
        for library in (path for path in libraries if str(path).startswith(("/usr/lib", "/lib"))):
            owner = subprocess.run(
                ["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True
            )
            if name := owner.stdout.partition(":")[0]:
                notice = Path("/usr/share/doc", name, "copyright")
                yield name, notice
                cited = re.findall(IS_DEBIANS_COPY, notice.read_text(encoding="utf-8"))
                yield from ((name, Path(path)) for path in cited if Path(path).is_file())


def add_papers(folder: Path) -> None:
    shutil.copytree(ROOT / "docs", folder / "docs")
    for name in ("README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    libraries = json.loads((WORK / "porchlight" / "libraries.json").read_text())
    for owner, path in [*package_licences(), *library_licences([*map(Path, libraries)])]:
        (folder / "licences" / owner).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / "licences" / owner / path.name)
    for sample in (ROOT / "build" / "samples").iterdir():
        text = sample.read_text().replace("{version}", version())
        (folder / sample.name).write_text(text, newline="\n" if sample.suffix == ".sh" else "\r\n")
        shutil.copymode(sample, folder / sample.name)


def main() -> None:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"porchlight-{version()}-{SYSTEM}-{machine}"
    folder = ROOT / "dist" / name
    for stale in (WORK, folder):
        shutil.rmtree(stale, ignore_errors=True)
    places = ["--workpath", str(WORK), "--distpath", str(WORK / "out")]
    spec = str(ROOT / "build" / "porchlight.spec")
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, spec], check=True
    )
    folder.parent.mkdir(exist_ok=True)
    shutil.move(WORK / "out" / "porchlight", folder)
    add_papers(folder)
    print(
        shutil.make_archive(
            str(folder), "zip" if SYSTEM == "windows" else "gztar", folder.parent, name
        )
    )


if __name__ == "__main__":
    main()

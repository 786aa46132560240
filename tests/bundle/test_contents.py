"""What a bundle holds: every command, module and asset, and its papers."""

import sys
from importlib.metadata import packages_distributions

import pytest

from common.version import VERSION
from tests.proof.public_face import entry_points
from tests.support.shared import ROOT

PACKAGES = sorted(
    path.parent.name for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"
)


@pytest.mark.parametrize("name", entry_points(ROOT)["console_scripts"])
def test_each_command_is_this_version(run, name):
    assert f"(Porchlight) {VERSION}" in run(name, "--version")


@pytest.mark.parametrize("package", PACKAGES)
def test_every_module_and_asset_is_there(bundle, package):
    """Many are loaded by name, where PyInstaller can't see it."""
    for path in (ROOT / package).rglob("*"):
        inside = bundle / "runtime" / path.relative_to(ROOT)
        if "assets" in path.parts and path.is_file():
            assert inside.read_bytes() == path.read_bytes()
        elif path.suffix == ".py" and path.stem != "__main__" and path.parent.name != "testing":
            assert inside.with_suffix(".pyc").is_file()


def test_the_manual_and_the_description(bundle):
    for path in (ROOT / "README.md", ROOT / "LICENSE", *ROOT.glob("docs/**/*.*")):
        assert (bundle / path.relative_to(ROOT)).is_file()
    for sample in (ROOT / "build" / "samples").iterdir():
        assert (bundle / sample.name).is_file()
    description = (bundle / "FILE_ID.DIZ").read_text().splitlines()
    assert VERSION in description[0]
    assert len(description) <= 10
    assert max(map(len, description)) <= 45


def test_each_library_has_its_licence(bundle):
    licensed = {path.parent.name.lower() for path in bundle.glob("licences/*/*")}
    assert {"python", "pyinstaller"} < licensed
    modules = {path.name.partition(".")[0] for path in bundle.glob("runtime/*")}
    theirs = modules - set(PACKAGES) - sys.stdlib_module_names
    owners = {owner.lower() for name in theirs for owner in packages_distributions().get(name, ())}
    assert {"pyserial", "openpyxl", "asyncssh", "websockets", "chardet", "disarm"} < owners
    assert owners < licensed
    # The tests' own Python may lack a package, such as one that only Windows needs.
    folders = {path.parent.name for path in bundle.glob("runtime/*/__init__.pyc")}
    assert (folders & theirs) - set(packages_distributions()) < licensed
    for native in ("ssl", "ffi", "zlib", "curses"):
        assert any(native in name for name in licensed - {"cffi"}), native
    for compiled in ("cryptography", "disarm"):
        assert list(bundle.glob(f"licences/{compiled}/*.json"))


def test_wines_stand_in_is_not_shipped(bundle):
    assert not list(bundle.rglob("bcryptprimitives.dll"))

import os
import re
import shlex
import subprocess

import pytest

from common import SetupError
from doors.cli import main
from doors.tools.install import systemd
from tests.support.board import needs


def analyze(*words, **environ):
    needs("systemd-analyze")
    words = ["systemd-analyze", *map(str, words)]
    return subprocess.run(words, capture_output=True, text=True, env=os.environ | environ)


@pytest.fixture
def units(tmp_path, capsys, request):
    data = tmp_path / getattr(request, "param", "data")
    assert main(["install", "systemd", "--data", str(data), "--to", str(tmp_path / "units")]) == 0
    paths = sorted((tmp_path / "units").iterdir())
    printed = capsys.readouterr().out
    assert len(paths) == 4
    assert all(f"# {path.name}\n{path.read_text()}" in printed for path in paths)
    return paths


@pytest.mark.parametrize("units", ["data", 'my "doors" 100% $HOME ; it\'s \\né'], indirect=True)
def test_systemd_accepts_them_without_a_word(units):
    done = analyze("verify", *units)
    assert done.returncode == 0
    assert "porchlight" not in done.stdout + done.stderr


@pytest.mark.parametrize("units", ["my doors 100%"], indirect=True)
def test_systemd_reads_the_folders_name_as_it_is(units, tmp_path):
    [host] = (path for path in units if "host" in path.name)
    dump = analyze("verify", host, SYSTEMD_LOG_LEVEL="debug").stdout
    data = str(tmp_path / "my doors 100%")
    assert shlex.split(re.search(r"Command Line: (.*)", dump)[1])[-2:] == ["--data", data]
    assert f"ReadWritePaths: {data}\n" in dump


def test_each_service_is_hardened_and_none_runs_as_root(units):
    for path in units:
        if path.suffix == ".service":
            assert analyze("security", "--offline=true", "--threshold=25", path).returncode == 0
            assert re.search(r"(?m)^User=(?!root$)", path.read_text())


def test_a_program_that_systemd_would_not_run(tmp_path):
    with pytest.raises(SetupError, match="plain name"):
        systemd.units(["/opt/Al's/doors"], tmp_path)

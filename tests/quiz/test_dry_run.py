"""A dry run foretells what the import would do."""

from pathlib import Path

import pytest

from common import run
from hallow.cli import DOOR


@pytest.mark.parametrize(("flags", "added"), [([], "0 questions"), (["--replace"], "1 question")])
def test_a_set_that_would_be_replaced_makes_no_duplicates(data, capsys, flags, added):
    Path("new.txt").write_text("Legs?\nA. 6\nB. 8\nANSWER: B\n")
    command = ["--import", "new.txt", "--to", "BUGS", "--data", str(data)]
    assert run(DOOR, command) == 0
    assert run(DOOR, [*command, "--dry-run", *flags]) == 0
    assert f"Would add {added} " in capsys.readouterr().out

"""What docs/writing-a-door.md says of Porchlight's own source. test_docs.py runs its code."""

import re

from tests.support.shared import ROOT


def test_each_path_that_the_guide_names_is_there():
    page = (ROOT / "docs" / "writing-a-door.md").read_text(encoding="utf-8")
    named = re.findall(r"`(\w+/[\w/.]+)`", page)
    assert len(named) > 10
    assert [name for name in named if not (ROOT / name).exists()] == []

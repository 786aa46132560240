import re
import runpy

import common
from tests.support.scripted import dial
from tests.support.shared import ROOT

GUIDE = (ROOT / "docs" / "writing-a-door.md").read_text(encoding="utf-8")


def test_the_door_in_the_guide_runs(tmp_path, data):
    (tmp_path / "guests.py").write_text(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1])
    door = runpy.run_path("guests.py")["DOOR"]
    for level in common.Level:
        link = dial(door, data, ["s", f"{level} town\r", "q"], level=level)
        assert re.search(f"Night Owl +{level} town", link.screens[-1])
        assert link.code == 0


def test_the_guide_names_all_that_the_kit_exports():
    assert [name for name in common.__all__ if f"`{name}`" not in GUIDE] == []


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]

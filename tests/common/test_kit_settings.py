"""DOORS.CFG's numbers, as the manual gives them."""

import pytest

from common import Home, SetupError
from common.data.kit_settings import KIT_SETTINGS

BY_KEY = {setting.key: setting for setting in KIT_SETTINGS}


@pytest.mark.parametrize(
    ("key", "low", "high", "default"),
    [
        ("idle_seconds", 5, 3600, 300),
        ("visit_minutes", 1, 1440, 120),
        ("sysop_level", 0, 65535, 0),
        ("backups_kept", 1, 3650, 14),
    ],
)
def test_each_default_and_each_range_to_its_edges(data, clock, key, low, high, default):
    def read(text):
        (data / "DOORS.CFG").write_text(text)
        return Home(data, "game", clock).settings[BY_KEY[key]]

    assert [read(""), read(f"{key} = {low}"), read(f"{key} = {high}")] == [default, low, high]
    for beyond in (low - 1, high + 1):
        with pytest.raises(SetupError, match=f"{key} is '{beyond}'"):
            read(f"{key} = {beyond}")

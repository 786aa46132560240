"""What each release exported is still there, and takes what it took. The lists never change."""

import inspect
import json
from operator import attrgetter
from pathlib import Path

import pytest

import common


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("public-*.json")), ids=lambda path: path.stem
)
def test_a_program_written_against_a_release_can_still_call_everything(path):
    for name, old in json.loads(path.read_text()).items():
        assert name.partition(".")[0] in common.__all__
        found = attrgetter(name)(common)
        if old is None:  # not a function
            continue
        new = list(inspect.signature(found).parameters.values())
        for (old_name, kind, had_default), parameter in zip(old, new, strict=False):
            assert (parameter.name, parameter.kind.name) == (old_name, kind), name
            assert parameter.default is not parameter.empty or not had_default, name
        assert len(new) >= len(old), name
        assert all(added.default is not added.empty for added in new[len(old) :]), name


def test_every_exported_name_can_be_imported():
    assert all(hasattr(common, name) for name in common.__all__)
    assert set(common.__all__) <= set(dir(common))
    assert not hasattr(common, "EventLoop")

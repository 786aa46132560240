"""What each release offered is still there, and takes what it took. The lists never change."""

import inspect
import json
from functools import cache
from operator import attrgetter

import pytest

import common
import common.testing
from tests.proof.public_face import HERE, arguments_of, entry_points, load, parser_of
from tests.support.shared import ROOT


def each_list(pattern):
    return pytest.mark.parametrize("path", sorted(HERE.glob(pattern)), ids=lambda path: path.stem)


@each_list("public-*.json")
def test_a_program_written_against_a_release_can_still_call_everything(path):
    for full_name, old in json.loads(path.read_text()).items():
        name = full_name.removeprefix("testing.")
        package = common if name == full_name else common.testing
        assert name.partition(".")[0] in package.__all__
        found = attrgetter(name)(package)
        if old is None:  # not a function
            continue
        new = list(inspect.signature(found).parameters.values())
        assert len(new) >= len(old), name
        for at, (old_name, kind, had_default) in enumerate(old):
            if kind in ("KEYWORD_ONLY", "VAR_KEYWORD"):  # Their places don't count.
                at = [parameter.name for parameter in new].index(old_name)
            assert (new[at].name, new[at].kind.name) == (old_name, kind), name
            assert new[at].default is not new[at].empty or not had_default, name
        added = [each for each in new if each.name not in {old_name for old_name, *_ in old}]
        assert all(each.default is not each.empty for each in added), name


def test_every_exported_name_can_be_imported():
    assert all(hasattr(common, name) for name in common.__all__)
    assert set(common.__all__) <= set(dir(common))
    assert not hasattr(common, "EventLoop")


@each_list("commands-*.json")
def test_each_entry_point_is_still_declared_and_its_old_target_loads(path):
    """A script that pip wrote, and a folder's DOORS.LST, name the target itself."""
    today = entry_points(ROOT)
    for group, targets in json.loads(path.read_text())["entry points"].items():
        assert set(targets) <= set(today[group])
        assert all(load(target) for target in targets.values())


@cache
def arguments_today(command):
    return arguments_of(parser_of(command, entry_points(ROOT)["console_scripts"]))


@each_list("commands-*.json")
def test_a_command_line_written_for_a_release_is_still_accepted(path):
    released = json.loads(path.read_text())
    del released["entry points"]
    for key, old in released.items():
        command, name = key.split(": ")
        new = arguments_today(command)[name]
        assert new["values"] == old["values"], key
        if new["choices"]:
            assert old["choices"], key
            assert set(old["choices"]) <= set(new["choices"]), key
        rivals = [flag for flag in new["not with"] if f"{command}: {flag}" in released]
        assert set(rivals) <= set(old["not with"]), key
    for command in {key.split(": ")[0] for key in released}:
        required = [name for name, new in arguments_today(command).items() if new["required"]]
        assert all(f"{command}: {name}" in released for name in required), command

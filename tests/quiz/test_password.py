"""The teacher's password, and holding pupils to a set."""

import hashlib
import shutil
from functools import cache

import pytest

from common import Clock, Key, Level
from common.testing import home_for
from hallow.cli import DOOR
from quiz.store import password
from tests.hallow.player import PUMPKINS, visit, words, write_sums
from tests.quiz.test_editor import FORM, edit

SECRET = "Señor owl\r"
EASY = "HALLOW-E:"


def at_menu(data, *steps, **options):
    return visit(data, [" ", *steps], **{"is_sysop": True} | options)


@pytest.fixture(scope="module", autouse=True)
def remembered_hashes():
    """A hash is slow on purpose, and these tests ask for the same few again and again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hashlib, "scrypt", cache(hashlib.scrypt))
        yield


@pytest.fixture(scope="module")
def lock_file(tmp_path_factory):
    """With the easy set fixed."""
    folder = tmp_path_factory.mktemp("locked")
    edit(folder, Key.TAB, "c", "2", "l", SECRET, SECRET)
    return folder / "QUIZ.PWD"


@pytest.fixture
def locked(data, lock_file):
    shutil.copy(lock_file, data)
    return data


@pytest.mark.parametrize("level", Level)
def test_it_is_typed_twice_as_stars_and_then_asked_for_each_time(data, level):
    steps = [Key.TAB, "p", SECRET, "slip\r", SECRET, SECRET, Key.ESCAPE, "q", "guess\r", SECRET]
    link = edit(data, *steps, level=level)
    assert "not the same" in link.screens[6]
    assert "not the password" in link.screens[-2]
    assert FORM in link.screens[-1].rpartition("Password:")[2]
    assert b"owl" not in link.terminal.received
    assert not [path for path in data.iterdir() if b"or owl" in path.read_bytes()]
    assert "Choose questions" in at_menu(data, "c").screens[-1]


def test_the_same_password_is_never_stored_the_same(data):
    home = home_for(DOOR, data, Clock())
    password.set_password(home, "owl")
    first = password.read_password(home)
    password.set_password(home, "owl")
    assert password.read_password(home).digest != first.digest
    assert DOOR.owns(data / "QUIZ.PWD")


def test_changing_it_keeps_the_set_and_removing_it_frees_all(locked):
    edit(locked, SECRET, Key.TAB, "p", "c", "bat\r", "bat\r")
    link = edit(locked, SECRET, "bat\r", Key.TAB, "p", "r", "y")
    assert EASY in link.screens[1]
    assert "not the password" in link.screens[3]
    assert FORM in edit(locked).screens[-1]


def test_the_locked_set_is_in_force_at_the_next_start_unless_q_names_one(locked):
    assert EASY in at_menu(locked).screens[-1]
    assert EASY not in at_menu(locked, arguments=["/Q", "HALLOW"]).screens[-1]
    assert EASY in at_menu(locked).screens[-1]


def test_only_the_teacher_chooses_another_and_it_stays_chosen(locked):
    write_sums(locked, 3, "SUMS.DAT")
    assert EASY in at_menu(locked, "c", "3\r", Key.ESCAPE).screens[-1]
    at_menu(locked, "c", SECRET, "3")
    assert "SUMS (3" in at_menu(locked).screens[-1]
    (locked / "SUMS.DAT").unlink()
    assert "HALLOW: " in at_menu(locked).screens[-1]


def test_the_choice_can_be_freed_and_the_password_kept(locked):
    edit(locked, SECRET, Key.TAB, "l")
    assert "[2] HALLOW-E" in at_menu(locked, "c").screens[-1]
    assert "Password:" in edit(locked).screens[-1]


def test_a_caller_is_never_asked_for_it(locked):
    link = at_menu(locked, "c", "q", is_sysop=False)
    assert "hoose" not in link.screens[1]
    assert [seen.cost for seen in link.seen[2:]] == [0, 0]


def test_a_pupil_who_is_already_choosing_is_held_too(data):
    def teacher_locks(link):
        edit(data, Key.TAB, "c", "2", "l", SECRET, SECRET)

    assert EASY in at_menu(data, "c", teacher_locks, "1", is_sysop=False).screens[-1]
    assert EASY in at_menu(data).screens[-1]


@pytest.mark.parametrize("content", [b"", b"\xff\0junk", b"scrypt 00 00\r\n"])
@pytest.mark.parametrize("key", "qc")
def test_a_damaged_file_locks_and_deleting_it_is_the_cure(data, content, key):
    (data / "QUIZ.PWD").write_bytes(content)
    *_, told, after = at_menu(data, key, " ").screens
    assert "is damaged" in words(told)
    assert "[P]lay" in after
    (data / "QUIZ.PWD").unlink()
    assert FORM in edit(data).screens[-1]


def test_a_running_copy_takes_up_changes_at_its_next_game(data):
    write_sums(data, 1)

    def meanwhile(link):
        (data / "HALLOW.DAT").write_text("Mended?\nyes\nno\n", encoding="ascii")
        (data / "HALLOW.CFG").write_text("questions = 2", encoding="ascii")
        return "p"

    asked = at_menu(data, meanwhile, PUMPKINS[0]).screens[-1]
    assert "Mended?" in asked
    assert "Question 1 of 2" in asked


def test_files_spoilt_meanwhile_are_played_as_they_were(data):
    write_sums(data, 1)

    def meanwhile(link):
        for name in ("HALLOW.DAT", "HALLOW.CFG"):
            (data / name).write_text("questions = 0", encoding="ascii")
        return "p"

    assert "Sum 0?" in at_menu(data, meanwhile, PUMPKINS[0]).screens[-1]


@pytest.mark.parametrize("name", ["\r", "other\r"])
def test_typing_a_question_never_moves_the_lock(locked, name):
    edit(locked, SECRET, "Legs?\r8\r6\r\r", "\r", name, " ")
    assert EASY in at_menu(locked).screens[-1]
    assert not (locked / "HALLOW.DAT").exists()


def test_removing_the_locked_set_moves_the_lock_and_losing_it_is_reported(data):
    home = home_for(DOOR, data, Clock())
    write_sums(data, name="SUMS.DAT")
    password.set_password(home, SECRET.strip())
    password.lock_set(home, "GONE.DAT")
    assert "in place of the locked one" in DOOR.inspect(home)[0]
    password.lock_set(home, "SUMS.DAT")
    edit(data, SECRET, Key.TAB, "e", "3", "r", "y", " ")
    assert password.read_password(home).locked_set == "HALLOW.DAT"


@pytest.mark.parametrize(
    ("file", "warning"), [("UNSAVED.DAT", "in UNSAVED"), ("QUIZ.DB", "not being kept")]
)
def test_the_teachers_menu_tells_of_what_went_wrong_unseen(data, file, warning):
    write_sums(data, name=file)
    assert warning in words(edit(data, Key.TAB).screens[-1])


def test_the_files_format_is_pinned(data):
    digest = "874b2044738becef89604644b1e8607ae6b49c68c2825b6f564cfe9fce09c506"
    text = f"scrypt {bytes(range(16)).hex()} {digest}\r\nset PETS.DAT\r\n"
    (data / "QUIZ.PWD").write_bytes(text.encode())
    held = password.read_password(home_for(DOOR, data, Clock()))
    assert (held.admits("owl"), held.admits("Owl"), held.locked_set) == (True, False, "PETS.DAT")

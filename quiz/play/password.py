"""The teacher's password: asking for it, and setting it."""

from common import Call
from quiz.screens import password as screens
from quiz.screens.notices import show_notice
from quiz.store import PASSWORD_FILE, password
from quiz.store.library import Library


def is_teacher(call: Call, library: Library) -> bool:
    """Asks each time, since the next person at the keyboard may be a pupil."""
    scene = library.scene
    home = library.home
    was_wrong = False
    while held := password.read_password(home):
        if held.is_damaged:
            fault = (
                f"The password's file, {home.path(PASSWORD_FILE)}, is damaged or can't be "
                "read, so this stays locked. A teacher can delete it, and set a new password."
            )
            show_notice(call, scene.palette, "For teachers only", warning=fault)
            return False
        typed = screens.ask_password(call, scene.palette, was_wrong=was_wrong)
        if typed is None:
            return False
        if held.admits(typed):
            return True
        was_wrong = True
        home.log("a wrong teacher's password was typed")
    return True


def change_password(call: Call, library: Library) -> str:
    """Set, change or remove it. Returns what was done, if anything was."""
    scene = library.scene
    home = library.home
    wants_one = screens.wants_another(call, scene.palette) if password.read_password(home) else True
    if wants_one is None:
        return ""
    if not wants_one:
        password.remove_password(home)
        home.log("the teacher's password was removed")
        return "The password is removed."
    typed = screens.ask_new_password(call, scene.palette, PASSWORD_FILE)
    if typed is None:
        return ""
    password.set_password(home, typed)
    home.log("the teacher's password was set")
    return "The password is set."

"""One call: the title, and then the visit."""

from typing import TYPE_CHECKING

from common import Assets, Call, Home, title_screen
from quiz.scene import Scene

if TYPE_CHECKING:
    from quiz.play.game import Begin


def play(scene: Scene, begin: "Begin", call: Call, home: Home) -> None:
    assets = Assets(home, scene.assets)
    picture = assets.picture(scene.file_stem, call.level)
    title_screen(call, picture, scene.palette, wait=False, words=scene.title)
    from quiz.store.library import Library  # Only now: the caller was waiting for the title.

    library = Library(scene, home)
    chosen = library.starting_set()  # A bad set ends the call here, before any key.
    call.hot_key()
    from quiz.play.visit import Visit

    Visit(call, library, assets, begin, chosen).run()

"""Empire's part in `doors players`."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from common import Action, Field, Item, Number, Players, SetupError, Submenu, plural
from empire.commands.upkeep import post_bulletins
from empire.rules.game import Game, Member
from empire.rules.position import Refused
from empire.screens import words
from empire.store import games, sysop
from empire.store.sysop import Envelope

_MOST_POINTS = 1_000_000


class EmpirePlayers(Players):
    def known(self) -> Mapping[str, date | None]:
        return dict.fromkeys(sysop.names(self.home))

    def rename(self, old: str, new: str) -> None:
        sysop.rename(self.home, old, new)

    def remove(self, name: str) -> None:
        sysop.remove(self.home, name)

    def refresh(self) -> None:
        post_bulletins(self.home)

    def items(self) -> list[Item]:
        return [
            Submenu("Games", self._games),
            Submenu("Practice games", self._practice_games),
            Submenu("Rankings", self._rankings),
        ]

    def _games(self) -> list[Item]:
        listed = [desk.game for desk in games.listed(self.home, "")]
        return [
            Submenu(f"Game {game.number}", partial(self._game, game.id), words.status(game))
            for game in listed
        ]

    def _game(self, game_id: int) -> list[Item]:
        if not (game := games.find(self.home, game_id)):
            return []
        seated = [each for each in game.members if game.is_active(each.name)]
        if game.hides_names:
            seated.sort(key=lambda member: member.power)
        seats = [self._seat(game, each, number) for number, each in enumerate(seated, 1)]
        letters = plural(len(sysop.envelopes(self.home, game_id)), "letter")
        return [
            *seats,
            Submenu("Mail", partial(self._letters, game_id), letters),
            Action(
                "Delete the game",
                "Delete it with its mail and history. Nobody gains or loses a point.",
                partial(sysop.delete_game, self.home, game_id),
            ),
        ]

    def _seat(self, game: Game, member: Member, number: int) -> Action:
        leaves = f"{member.power.title()} is left vacant" if member.power else "The seat is freed"
        return Action(
            words.public_name(game, member) or f"Anonymous player {number}",
            f"Unseat this player. {leaves}, and it costs them no points.",
            partial(self._unseat, game.id, member.name),
            member.power.title() or "waiting",
        )

    def _unseat(self, game_id: int, name: str) -> None:
        try:
            sysop.unseat(self.home, game_id, name)
        except Refused:
            raise SetupError("That player has no seat there now.") from None

    def _letters(self, game_id: int) -> list[Item]:
        """Only by their envelopes: the sysop may be playing in this game."""
        return [
            Submenu(
                f"{letter.sender.title()} to {letter.recipient.title() or 'all'}",
                partial(self._letter, letter),
                letter.day,
            )
            for letter in sysop.envelopes(self.home, game_id)
        ]

    def _letter(self, letter: Envelope) -> list[Item]:
        if (text := sysop.text_of(self.home, letter.id)) is None:
            return []
        delete = partial(sysop.delete_letter, self.home, letter.id)
        return [Action("Delete the letter", "Delete it, for its writer too.", delete), "", text]

    def _practice_games(self) -> list[Item]:
        return [
            Action(name, "Delete this practice game.", partial(sysop.delete_game, self.home, game))
            for game, name in sysop.practice_games(self.home)
        ]

    def _rankings(self) -> list[Item]:
        about = "Points won. With none, a player is off the list."
        return [
            Field(
                Number("points", name, about, default=points, low=0, high=_MOST_POINTS),
                partial(sysop.set_points, self.home, name),
            )
            for name, points in games.rankings(self.home)
        ]

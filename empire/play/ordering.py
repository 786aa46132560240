"""Entering moves. Each order is saved as it is given."""

from functools import partial

from common import Assets, Call, Home
from empire.rules import legal, seasons
from empire.rules.game import Desk
from empire.rules.position import Refused
from empire.rules.typed import Cancel
from empire.screens.orders.editor import OrderScreen
from empire.store import games
from empire.store.transaction import wall_clock


def enter_orders(call: Call, home: Home, assets: Assets, desk: Desk) -> None:
    """A slip is explained here. What the store refuses, such as a late order, ends the entry."""
    game = desk.game
    position = game.position
    if not position.orders_wanted(desk.power):
        raise Refused("You have nothing to order this season.")
    seasons.check_in_time(game, position.season, wall_clock(home))
    screen = OrderScreen(call, assets, position, desk.power)
    save = partial(games.give_orders, home, game.id, call.name, position.season)
    while True:
        try:
            wish = screen.ask(desk.orders)
            if wish is None:
                return
            if not isinstance(wish, Cancel):
                legal.amend(position, desk.power, desk.orders, wish)  # Refuse before saving.
        except Refused as refusal:
            screen.complain(str(refusal))
            continue
        if isinstance(wish, Cancel):
            desk = save([], cancel=[wish.province])
            screen.confirm(None, desk.orders)
        else:
            desk = save([wish])
            screen.confirm(desk.orders[-1], desk.orders)

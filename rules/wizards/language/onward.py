"""Fills in the route of a march that names only a far shire, and makes it carry on."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from rules.wizards.orders import Move
from rules.wizards.routes import Route, routes
from rules.wizards.terms import Spot
from rules.wizards.view import View


class Router:
    """Finds the ways for one text's orders. It searches the map once from each shire."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._from = cache(self._search)

    def routed(self, order: Any, *, worded: bool, onward: bool) -> Any:
        """The rulebook's bare MOVE and ATTACK name every step, so only one that is `worded` or ONWARD is filled in."""
        if not isinstance(order, Move) or order.level != "ground" or order.at not in self._view.sight:
            return order
        order = replace(order, onward=order.onward or onward)
        goal, *more = order.route
        if more or goal in self._view.known.exits(order.at) or not (worded or order.onward):
            return order
        route = self._from(order.at, order.party.what == "ship").get(goal)
        return replace(order, route=route, onward=True) if route else order

    def _search(self, start: Spot, ship: bool) -> dict[Spot, Route]:
        return {at: route for at, route, _ in routes(self._view, start, ship=ship, wary=True)}

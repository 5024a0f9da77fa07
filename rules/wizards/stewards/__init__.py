"""Stewards: the `normal` computer's matters, held for what was handed over, from what the wizard's orders leave."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace

from rules.core.dice import Whim
from rules.core.stewards import Deed, Remit
from rules.wizards import orders as kinds
from rules.wizards.computer import dealings, fleet, flyers, heroes, magic, matters, recruiting, settlers, shires, works
from rules.wizards.computer.council import Council
from rules.wizards.computer.levels import LEVELS
from rules.wizards.orders import Order
from rules.wizards.plan.forecast import dry_run
from rules.wizards.stewards import deference
from rules.wizards.stewards.departments import DEPARTMENTS, hero_key, parts, shire_key
from rules.wizards.stewards.gists import gist
from rules.wizards.terms import Spot
from rules.wizards.view import View

__all__ = ["DEPARTMENTS", "parts", "steward"]

_MATTERS: dict[Callable[[Council], None], str] = {
    dealings.bargain: "production",
    fleet.fish: "production",
    heroes.hire_and_quest: "heroes",
    magic.cast: "magic",
    magic.study: "magic",
    works.build: "building",
    recruiting.recruit: "recruiting",
    dealings.treat: "alliances",
    flyers.reconnoitre: "scouting",
    settlers.settle: "settling",
    shires.govern: "food",
}
"""The department of each. Any other matter moves troops."""
_ARMY = 0.5
"""A stack with this share of the might of the wizard's largest is an army, which mustering leaves where it is."""


def steward(view: View, remit: Remit, own: Sequence[Order], whim: Whim) -> list[Deed[Order]]:
    if view.player is None or view.me.vanquished is not None or view.known.ending:
        return []
    level = LEVELS["normal"] if remit.covers("armies") else replace(LEVELS["normal"], doom_from=None)
    council, alone = Council(view, level, whim), dry_run(view, own)
    armies = _armies(council)
    deference.set_aside(council, own, alone)
    settled = {deference.question_of(order) for order in own} - {None}
    singly = any(handed and not key.isalpha() for key, handed in remit.choices.items())
    deeds = _claims(council, own, settled) if remit.covers("settling") else []
    for matter in matters(council):
        usual, first = _MATTERS.get(matter), len(council.orders)
        # Work that is the wizard's own is not planned, or it would hold back gold. Troops are planned as a whole.
        if usual in (None, "food") or singly or remit.covers(usual or ""):
            matter(council)
        given = [
            Deed(department, order, gist(view, order))
            for department, part, order in _shared_out(council, usual, council.orders[first:], armies)
            if remit.covers(department, part) and deference.question_of(order) not in settled
        ]
        council.orders[first:] = [deed.order for deed in given]
        deeds += given
    deeds.sort(key=lambda deed: _urgency(council, deed))
    return deference.harmless(view, own, alone, deeds)


def _claims(council: Council, own: Sequence[Order], settled: Collection[Hashable]) -> list[Deed[Order]]:
    """Claims the shires where the wizard's own marches end, but a rival's only after an attack."""
    for march in (order for order in own if isinstance(order, kinds.Move)):
        if march.route and march.level == "ground" and (march.attack or not _rivals(council, march)):
            council.claim(march.route[-1])
    claims = [order for order in council.orders if deference.question_of(order) not in settled]
    return [Deed("settling", order, gist(council.view, order)) for order in claims]


def _armies(council: Council) -> set[Spot]:
    stacks = {at: council.power(units) for at, units in council.spare.items()}
    return {at for at, might in stacks.items() if might and might >= _ARMY * max(stacks.values())}


def _shared_out(
    council: Council, usual: str | None, orders: Sequence[Order], armies: set[Spot]
) -> Iterator[tuple[str, str, Order]]:
    """One matter's orders, each with its department and its part. A claim goes with the march that makes it."""
    marches: dict[Spot, tuple[str, str]] = {}
    for order in orders:
        department, part = "production" if isinstance(order, kinds.Produce) else usual or "mustering", _part(order)
        if isinstance(order, kinds.Move) and order.route:
            if usual in (None, "settling") and (_rivals(council, order) or (not usual and order.at in armies)):
                department = "armies"
            marches[order.route[-1]] = department, part
        elif isinstance(order, kinds.Control):
            department, part = marches.get(order.at, (department, part))
        yield department, part, order


def _rivals(council: Council, order: kinds.Move) -> bool:
    """Whether a march enters land that is known to be a rival's."""
    shires, scouted = council.known.shires, council.me.scouted
    return any(
        council.hostile(shires[at].owner) if at in shires else at in scouted and scouted[at].held_by == "enemy"
        for at in order.route
    )


def _part(order: Order) -> str:
    if piece := deference.piece_of(order):
        return hero_key(piece.number) if piece.what == "hero" else ""
    return shire_key(order.at) if isinstance(order, kinds.ShireOrder) else ""


def _urgency(council: Council, deed: Deed[Order]) -> float:
    """The strongest marches of the war come first. All else keeps its order."""
    order = deed.order
    if deed.department == "armies" and isinstance(order, kinds.Move) and order.party.what == "units":
        return -council.power({order.party.kind: order.party.number})
    return 0

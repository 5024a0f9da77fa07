"""Stewards: the `normal` computer's matters, held for what was handed over, from what the wizard's orders leave."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from rules.core.dice import Whim
from rules.core.stewards import Delegation, StewardOrder
from rules.wizards import orders as kinds
from rules.wizards.computer import (
    armies,
    dealings,
    defence,
    fleet,
    flyers,
    heroes,
    magic,
    matters,
    recruiting,
    settlers,
    shires,
    works,
)
from rules.wizards.computer.council import Council
from rules.wizards.computer.levels import LEVELS
from rules.wizards.orders import Order
from rules.wizards.plan.forecast import dry_run
from rules.wizards.standing import in_force
from rules.wizards.stewards import deference
from rules.wizards.stewards.departments import DEPARTMENTS, hero_key, parts, shire_key
from rules.wizards.stewards.gists import gist
from rules.wizards.terms import Spot
from rules.wizards.view import View

__all__ = ["DEPARTMENTS", "parts", "steward"]

_WAR = "armies"
_MATTERS: dict[Callable[[Council], None], tuple[str, ...]] = {
    dealings.bargain: ("production",),
    fleet.fish: ("production",),
    heroes.hire_and_quest: ("heroes",),
    magic.cast: ("magic",),
    magic.study: ("magic",),
    works.build: ("building",),
    recruiting.recruit: ("recruiting",),
    dealings.treat: ("alliances",),
    flyers.reconnoitre: ("scouting",),
    defence.watch: ("scouting",),
    defence.defend: ("defence", _WAR),
    armies.gather: ("defence", _WAR),
    settlers.settle: ("settling",),
    settlers.raid: ("raiding",),
    shires.govern: ("food", "production"),
}
"""The departments that each matter's orders can fall to, the usual one first. Any other matter is war."""


def steward(view: View, delegation: Delegation, own: Sequence[Order], whim: Whim) -> list[StewardOrder[Order]]:
    if view.player is None or view.me.vanquished is not None or view.known.ending:
        return []
    level = LEVELS["normal"] if delegation.covers(_WAR) else replace(LEVELS["normal"], doom_from=None)
    own = [*own, *in_force(view.known, view.me, own)]
    council, alone = Council(view, level, whim), dry_run(view, own)
    now = deference.this_turn(own, alone)
    deference.set_aside(council, now, alone)
    settled = {deference.question_of(order) for order in own} - {None}
    singly = any(delegation.choices[key] for key in delegation.choices.keys() - {each.key for each in DEPARTMENTS})
    delegated = _claims(council, now, settled) if delegation.covers("settling") else []
    for matter in matters(council):
        departments, first = _MATTERS.get(matter, (_WAR,)), len(council.orders)
        if not (singly or any(map(delegation.covers, departments))):  # planning it would hold back gold and troops
            continue
        matter(council)
        given = [
            StewardOrder(department, order)
            for department, part, order in _shared_out(council, matter, council.orders[first:])
            if delegation.covers(department, part) and deference.question_of(order) not in settled
        ]
        council.orders[first:] = [item.order for item in given]
        delegated += given
    delegated = sorted(deference.with_hands(council, delegated), key=lambda item: _urgency(council, item))
    kept = deference.harmless(view, own, alone, delegated)
    return [StewardOrder(item.department, item.order, gist(view.rules, item.order)) for item in kept]


def _claims(council: Council, own: Sequence[Order], settled: Collection[Hashable]) -> list[StewardOrder[Order]]:
    """Claims the shires where the wizard's own marches end, but a rival's only after an attack."""
    for march in (order for order in own if isinstance(order, kinds.Move)):
        lands = march.route and (march.level == "ground" or march.land)
        if lands and (march.attack or not _trespasses(council, march)):
            council.claim(march.route[-1])
    claims = [order for order in council.orders if deference.question_of(order) not in settled]
    return [StewardOrder("settling", order) for order in claims]


def _shared_out(
    council: Council, matter: Callable[[Council], None], orders: Sequence[Order]
) -> Iterator[tuple[str, str, Order]]:
    """One matter's orders, each with its department and its part. A claim goes with the march that makes it."""
    departments = _MATTERS.get(matter, (_WAR,))
    marches: dict[Spot, tuple[str, str]] = {}
    for order in orders:
        department, part, given = departments[0], _part(order), order
        if isinstance(order, kinds.Produce):
            department = "production"
        elif isinstance(order, kinds.Control):
            department, part = marches.get(order.at, (department, part))
        elif isinstance(order, kinds.Move) and order.route:
            if _WAR in departments and order.at == council.host != council.me.city:
                department = _WAR
            elif department not in (_WAR, "raiding") and matter is not defence.defend and _trespasses(council, order):
                given = structs.replace(order, attack=False)  # routine begins no fight on a rival's land
            marches[order.route[-1]] = department, part
        yield department, part, given


def _trespasses(council: Council, order: kinds.Move) -> bool:
    """Whether a march enters land that is known to be a rival's."""
    return any(settlers.held_by_rival(council, at) for at in order.route)


def _part(order: Order) -> str:
    if piece := deference.piece_of(order):
        return hero_key(piece.number) if piece.what == "hero" else ""
    return shire_key(order.at) if isinstance(order, kinds.ShireOrder) else ""


def _urgency(council: Council, item: StewardOrder[Order]) -> tuple[int, float]:
    """Alliances and the strongest marches come first, and the claims that go with marches last."""
    order = item.order
    if isinstance(order, kinds.Move) and order.party.what == "units":
        return 1, -council.power({order.party.kind: order.party.number})
    return 2 * isinstance(order, kinds.Control), 0

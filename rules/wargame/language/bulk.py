"""`sweep` and `gather`, which each stand for many attacks or moves, since a late go has too many to give singly."""

from collections.abc import Iterator, Sequence

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.menus import Branch
from rules.core.orders.declaration import OrderType
from rules.core.orders.slots import Phrase, Slot, SlotType
from rules.core.prose import listed, many, some
from rules.core.sheet import Seat
from rules.core.typed.tokens import ALL
from rules.wargame.computer.campaign import Campaign
from rules.wargame.computer.gathering import gathering
from rules.wargame.computer.intelligence import neighbours
from rules.wargame.computer.levels import LEVELS
from rules.wargame.language import vocabulary
from rules.wargame.language.slots import AREA, RIVAL
from rules.wargame.orders import Attack, Move, Order
from rules.wargame.plan import Plan
from rules.wargame.state import Stage
from rules.wargame.turn import land
from rules.wargame.turn.context import Turn
from rules.wargame.view import View

MARGIN = 3
MOST_SWEPT = 60
"""In one sweep. It is planned before any dice are rolled, so a longer one would stray too far from its plan."""
_NEUTRALS = ("neutral", "neutrals", "neutral land", "neutral areas")


def _in_the_field(plan: Plan, area: str | None = None) -> View:
    """The view once the draft is in, and new units have arrived. Raises Refusal if no force may move yet."""
    if plan.turn.over:
        raise Refusal("Your go has ended by then.")
    turn = Turn(plan.rules, plan.turn.state.copy(), None)
    land.take_the_field(turn, area or turn.state.go.spearhead or turn.state.held(turn.seat)[0])
    return View(plan.rules, turn.seat, turn.state, plan.view.signs)


def _attacks(view: View, foes: Sequence[Seat], most: int = MOST_SWEPT) -> list[Order]:
    return Campaign(view, LEVELS["hard"], Whim("sweep"), foes).attacks(MARGIN, most)


def _taken(orders: Sequence[Order]) -> list[str]:
    return [area for order in orders if isinstance(order, Attack) for area in order.path[1:]]


def _foes(plan: Plan, phrase: Phrase) -> tuple[Seat, ...]:
    if phrase.text.lower().removeprefix("the ") in _NEUTRALS:
        return ()
    if [token.kind for token in phrase.tokens] == [ALL] or phrase.text.lower() in ("everyone", "everybody"):
        return tuple(plan.view.rivals)
    if any(token.kind == vocabulary.AREA for token in phrase.tokens):
        raise Refusal("A sweep uses all your forces, and names no area. Write sweep, or sweep and a player's name.")
    if (foe := RIVAL.read(plan, phrase)) not in plan.view.rivals:
        raise Refusal(f"Sweep the neutrals, or {listed(plan.view.rivals)}.")
    return (foe,)


def _sweep(plan: Plan, foes: Sequence[Seat] = ()) -> list[Order]:
    view = _in_the_field(plan)
    if orders := _attacks(view, foes):
        return orders
    rivals = [] if foes else neighbours(view)
    advice = f" To attack a player, name them, as in: sweep {rivals[0]}." if rivals else " You can still attack singly."
    raise Refusal(f"No force can attack {listed([*foes, 'the neutrals'])} at {MARGIN} to 1.{advice}")


SWEEP = OrderType(
    Attack,
    "sweep [{foes}]",
    [Slot("foes", SlotType("player", _foes, whole=True))],
    about=f"All your forces, garrisons too, attack neutral land at {MARGIN} to 1. With a name, that player's too",
    advice="Write sweep for neutral land alone, or name a player too, as in: sweep Bo.",
    grave=True,
    make=_sweep,
    unmake=lambda order: None,
    stage=Stage.LAND,
)


def _gather(plan: Plan, area: str | None = None) -> list[Move]:
    if moves := gathering(plan.rules, _in_the_field(plan, area).known, area):
        return moves
    if plan.rules.merge_forces:
        raise Refusal("You have no force behind the front.")
    raise Refusal("No force behind the front is larger than those on it. Forces change places, and never join.")


GATHER = OrderType(
    Move,
    "gather [at {area}]",
    [Slot("area", AREA)],
    about="Brings stragglers up to the weakest parts of the front, or to the area named and the front beside it",
    exact_verbs="regroup, gather up",
    other_forms=["gather [in|to] {area}"],
    advice="Write gather by itself, or with one of your areas, as in: gather at K8.",
    grave=True,
    make=_gather,
    unmake=lambda order: None,
    stage=Stage.LAND,
)


def sweeps(plan: Plan) -> Iterator[Branch[list[Order]]]:
    """A sweep of the neutral land, and one against each neighbour, where they would take more than one area."""
    view = _in_the_field(plan)
    if len(taken := _taken(orders := _attacks(view, []))) > 1:
        hint = f"All neutral, at {MARGIN} to 1: {some(taken, 8)}"
        yield Branch("sweep", f"Sweep {len(taken)} areas", hint, "🌪️", orders)
    for rival in neighbours(view):
        taken = _taken(orders := _attacks(view, [rival]))
        if len(taken) > 1 and (theirs := [area for area in taken if view.known.owners.get(area) == rival]):
            number = list(view.known.players).index(rival) + 1
            hint = f"{len(theirs)} of {len(taken)} are theirs. Likely, unless an army waits: {some(theirs, 5)}"
            yield Branch(f"sweep{number}", f"Sweep {rival}", hint, "🌪️", orders)


def gatherings(plan: Plan, lead: str | None) -> Iterator[Branch[list[Move]]]:
    """Stragglers to the front; and where forces join, to the leading force."""
    state = _in_the_field(plan).known
    if moves := gathering(plan.rules, state):
        hint = f"{many(len(moves), 'force')} to the weakest parts of the front"
        yield Branch("gather", "Gather stragglers", hint, "🧲", moves)
    if lead and plan.rules.merge_forces and (moves := gathering(plan.rules, state, lead)):
        count = sum(sum(state.force(move.start)) for move in moves)
        yield Branch("mass", f"Gather at {lead}", f"{many(count, 'straggler')} to join that force", "🧲", moves)

"""Moves, and how they are tapped out: a whole force in two taps, or a party picked piece by piece."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec import Struct

from rules.core.draft import Choice
from rules.core.menus import Branch, Step
from rules.core.orders.commands import fitting, follow
from rules.core.orders.slots import Given, Slot
from rules.core.prose import percent
from rules.core.suggesting import Menus
from rules.warlocks import hints, passage
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.marches import march
from rules.warlocks.language.english.vocabulary import Verb
from rules.warlocks.language.heroes import hero_ids
from rules.warlocks.language.slots import counts, own
from rules.warlocks.odds import field
from rules.warlocks.orders import Force, Move, Order, force
from rules.warlocks.plan import Plan
from rules.warlocks.relations import friends

_MOST_ROUTES = 6

Route = tuple[str, ...]


class _Party(Struct, frozen=True):
    origin: str
    pieces: Force = ()
    heroes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.pieces or self.heroes)


def _origins(plan: Plan, given: Given) -> Step[Order]:
    rules = plan.rules
    branches = (
        Branch(code, rules.place(code), _called(plan, everyone), more=partial(_whole_force, plan, everyone))
        for code in sorted({*plan.free, *plan.free_heroes.values()}, key=rules.place)
        if (everyone := _free(plan, code))
    )
    return Step("Move from where?", branches, empty="Nothing is free to move. New pieces cannot move until next turn.")


def _free(plan: Plan, code: str) -> _Party:
    pieces = {kind: count for kind, count in plan.free.get(code, {}).items() if plan.speed(kind, code)}
    return _Party(code, force(pieces), tuple(sorted(name for name, at in plan.free_heroes.items() if at == code)))


def _whole_force(plan: Plan, everyone: _Party) -> Step[Order]:
    """Where every free piece of a province can go. Heroes stay unless they are picked, or are all there is."""
    party = (
        _Party(everyone.origin, everyone.pieces)
        if everyone.pieces
        else _Party(everyone.origin, (), everyone.heroes[:1])
    )

    def branches() -> Iterator[Branch[Order]]:
        routes = _routes(plan, party)
        for ways in routes:
            yield _march(plan, party, ways[0], ways[0][-1], plan.rules.place(ways[0][-1]))
        divisible = sum(count for _, count in everyone.pieces) + len(everyone.heroes) > 1
        if divisible or any(len(ways) > 1 for ways in routes):
            about = "Part of the force, Heroes, or another route"
            yield Branch("some", "Only some…", about, more=partial(_picking, plan, everyone, _Party(party.origin)))

    return Step(f"Move {_called(plan, party)} from {plan.rules.place(party.origin)} to where?", branches())


def _picking(plan: Plan, everyone: _Party, party: _Party) -> Step[Order]:
    rules = plan.rules

    def branches() -> Iterator[Branch[Order]]:
        for ways in _routes(plan, party) if party else ():
            end = ways[0][-1]
            if len(ways) == 1:
                yield _march(plan, party, ways[0], end, rules.place(end))
            else:
                about = hints.hint(hints.province(rules, plan.state, end, plan.view.seat), f"{len(ways)} routes")
                yield Branch(end, rules.place(end), about, more=partial(_which_way, plan, party, ways))
        for value, label, about, larger in _picks(plan, everyone, party):
            yield Branch(value, f"+ {label}" if party else label, about, more=partial(_picking, plan, everyone, larger))

    return Step(f"Move {_called(plan, party)} to where?" if party else "Who goes?", branches())


def _picks(plan: Plan, everyone: _Party, party: _Party) -> Iterator[tuple[str, str, str, _Party]]:
    rules, chosen = plan.rules, dict(party.pieces)
    for kind, most in everyone.pieces:
        for n in counts(most) if kind not in chosen else ():
            larger = _Party(party.origin, force(chosen | {kind: n}), party.heroes)
            yield f"{kind}={n}", rules.counted(kind, n), f"Leaves {most - n}" if n < most else "All of them", larger
    for name in everyone.heroes:
        if name not in party.heroes:
            larger = _Party(party.origin, party.pieces, tuple(sorted((*party.heroes, name))))
            yield f"@{hero_ids(plan.view.state)[name]}", name, hints.talents(rules, plan.state.heroes[name]), larger


def _which_way(plan: Plan, party: _Party, ways: list[Route]) -> Step[Order]:
    place = plan.rules.place
    branches = (
        _march(plan, party, way, ".".join(way[1:-1]), f"Through {', '.join(map(place, way[1:-1]))}") for way in ways
    )
    return Step(f"Which way to {place(ways[0][-1])}? A retreat follows it back.", branches)


def _routes(plan: Plan, party: _Party) -> list[list[Route]]:
    """For each province in reach, the shortest ways there that no garrison bars, the safest first.

    The nearest come first, and of those the ones that could be taken.
    """
    rules, seat, _ = own(plan)
    state = plan.state
    found: dict[str, list[Route]] = {party.origin: [(party.origin,)]}
    edge = [party.origin]
    speed = min((plan.speed(kind, party.origin) for kind, _ in party.pieces), default=1)
    for _step in range(speed):
        reached: dict[str, list[Route]] = {}
        for here in edge:
            for there in rules.borders(here):
                if there not in found and not friends(state, seat, state.provinces[there].owner):
                    reached.setdefault(there, []).extend((*way, there) for way in found[here])
        for there in sorted(reached, key=lambda code: (state.provinces[code].owner == seat, rules.place(code))):
            reached[there].sort(key=lambda way: (sum(state.provinces[code].owner != seat for code in way), way))
            found[there] = reached[there][:_MOST_ROUTES]
        edge = [code for code in reached if not field.hostile(state, seat, code)]
    for there, way in passage.crossings(rules, state, seat, party.origin, speed if party.pieces else 0).items():
        found.setdefault(there, [way])
    return [*found.values()][1:]


def _march(plan: Plan, party: _Party, way: Route, value: str, label: str) -> Branch[Order]:
    rules, seat, _ = own(plan)
    move, end = Move(way, party.pieces, party.heroes), way[-1]
    through = f"through {', '.join(map(rules.place, way[1:-1]))}" if len(way) > 2 else ""
    there = hints.province(rules, plan.state, end, seat)
    if party.pieces and field.hostile(plan.state, seat, end):
        outlook = field.assault(plan, end, [move])
        allies = " with your other forces" if field.converging(plan, end) else ""
        chance = f"{percent(outlook.wins)} to win{allies}" if outlook else ""
        return Branch(value, label, hints.hint(chance, there, through), "⚔️", move)
    return Branch(
        value, label, hints.hint(there, through), "" if plan.state.provinces[end].owner == seat else "🚩", move
    )


def _called(plan: Plan, party: _Party) -> str:
    return ", ".join(filter(None, [hints.pieces(plan.rules, dict(party.pieces)), *party.heroes]))


def _is_pick(choice: Choice) -> bool:
    return choice.value == "some" or "=" in choice.value or choice.value.startswith("@")


def _suggest_destinations(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """Where the whole force can go, then where only its faster pieces can."""
    origin = follow(menus, ("move",), filled["from"])
    places = {choice.value: choice for choice in menus(origin).choices if not _is_pick(choice)}
    for party in menus((*origin, "some")).choices:
        for choice in menus((*origin, "some", party.value)).choices if party.value.endswith("=1") else ():
            if not _is_pick(choice):
                places.setdefault(choice.value, Choice(choice.value, choice.label, "Only for the faster pieces"))
    return fitting(typed, list(places.values()))


def _suggest_pieces(menus: Menus, filled: Mapping[str, str], typed: str) -> list[Choice]:
    """The pieces that could march. After a comma, those that could join the ones before it."""
    *before, last = (part.strip() for part in typed.split(","))
    path = (*follow(menus, ("move",), filled["from"]), "some")
    for part in before:
        path = follow(menus, path, part)
    picks = [choice for choice in menus(path).choices if _is_pick(choice)]
    named = [Choice(pick.value, ", ".join([*before, pick.label.removeprefix("+ ")]), pick.hint) for pick in picks]
    return fitting(last, named if before else [Choice("all", "all", "Every piece that is free there"), *named])


MOVE = Declaration(
    Move,
    "move [{pieces}] from {from} to {to}",
    [
        Slot("from", slots.PLACE, about="Where the force stands"),
        Slot("to", slots.ROUTE, about="Where it goes", suggest=_suggest_destinations),
        Slot("pieces", slots.PARTY, about="Who goes, if not all", suggest=_suggest_pieces),
    ],
    about="March, take land or attack",
    verbs="march",
    exact_verbs="moving, movement, movements, marching, send, sending, go, goes, mv, advance, advances, retreat, "
    "withdraw, pull back, fall back, transfer, walk, fly, flies, take, bring, carry, relocate, reinforce, return, "
    "returns, head, heads, lead, leads, sends, brings, pull, shift, redeploy, deploy, station",
    other_verbs=[
        Verb(
            "attack",
            "invade, conquer, capture",
            "attacking, atk, assault, storm into, seize, occupy, claim, annex, invading, expand, expansion, take over, "
            "go after, goes after, grab, grabs, push into, pushes into, "
            "strike at, takes, attacks, seizes, "
            "marches on, march on, advances on, advance on, moves against",
        )
    ],
    advice='The order is written "move 2 armies from PLACE to PLACE".',
    read=march,
    unmake=lambda order: {"from": order.path[0], "to": order.path[1:], "pieces": (order.pieces, order.heroes)},
    hint="March, take land or attack",
    icon="⚔️",
    menu=_origins,
    command=True,
)

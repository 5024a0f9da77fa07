"""Each of the Wargame's orders, with the values that the panel offers for it."""

from collections.abc import Iterator
from functools import partial

from rules.core.errors import Refusal
from rules.core.menus import Branch, Step
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.slots import COUNT, Given, Slot, Value, Values
from rules.core.prose import listed
from rules.wargame import strength
from rules.wargame.computer.intelligence import expected_defence
from rules.wargame.language.bulk import GATHER, SWEEP
from rules.wargame.language.slots import AREA, LINE_OF_ATTACK, PURCHASE, RIVAL, UNIT
from rules.wargame.odds import prospect
from rules.wargame.orders import STRIKE_VERBS, Attack, Build, End, Move, Order, Reinforce, Strike, Tech
from rules.wargame.phrases import ICONS, called, counted, role, troops
from rules.wargame.plan import Plan
from rules.wargame.rulebook import FOES, UNITS
from rules.wargame.state import Stage

_TYPES = listed(map(called, UNITS))


def _techs(plan: Plan, given: Given) -> Values:
    levels = {unit: plan.turn.me.level(unit) + 1 for unit in UNITS}
    values = (
        Value(unit, f"{called(unit).capitalize()} {level}", role(plan.rules, unit), ICONS[unit])
        for unit, level in levels.items()
        if level <= plan.rules.top_tech
    )
    return Values("Spend this year's tech point. Strength is multiplied by tech.", values)


def _tech(plan: Plan, unit: str, level: int = 1) -> Tech:
    if level not in (1, reached := plan.turn.me.level(unit) + 1):
        raise Refusal(f"You get one tech point a year, which would bring {called(unit)} to {reached}.")
    return Tech(unit)


TECH = OrderType(
    Tech,
    "tech {unit}",
    [Slot("unit", UNIT, _techs), Slot("level", COUNT)],
    about="Raises one tech by 1",
    verbs="technology, research, upgrade",
    exact_verbs="improve, develop, increase, tech up, level up, tech goes, tech point goes, research goes, "
    "point into, point in, point on, point to, point goes, gets the tech point, gets my tech point, gets the point",
    other_forms=["tech [to|in] {unit} [to|at] {level}", "tech {level} [to|in] {unit}", "tech to|in {unit}"],
    advice=f"You get one tech point a year. Write tech and one of {_TYPES}.",
    make=_tech,
    stage=Stage.TECH,
)


def _purchases(plan: Plan, given: Given) -> Step[Order]:
    me, rules = plan.turn.me, plan.rules

    def counts(unit: str) -> Step[Order]:
        most = me.money // rules.units[unit].cost
        branches = [
            Branch[Order](str(count), f"All {count}" if count == most else str(count), order=Build({unit: count}))
            for count in sorted({1, 2, 3, 4, 5, 10, most // 4, most // 3, most // 2, most * 3 // 4, most})
            if 0 < count <= most
        ]
        return Step(f"How many {called(unit)}?", branches, f"build {{}} {called(unit)}")

    def kinds() -> Iterator[Branch[Order]]:
        for unit in UNITS:
            if (price := rules.units[unit].cost) <= me.money:
                hint = f"tech {me.level(unit)}, {f'costs {price}, ' if price > 1 else ''}{role(rules, unit)}"
                yield Branch(unit, called(unit).capitalize(), hint, ICONS[unit], more=partial(counts, unit))

    return Step("Build what?", kinds())


BUILD = OrderType(
    Build,
    "build {units}",
    [Slot("units", PURCHASE)],
    about="Buys units, as in build 5 cavalry, 2 navy. One type can have all, or the rest",
    verbs="buy, produce, recruit",
    exact_verbs="purchase, make, train",
    advice="Give each type a number, as in: build 3 cavalry, 2 infantry. One type can have all, or the rest. "
    f"The types are {_TYPES}.",
    stage=Stage.BUILD,
    label="Build…",
    hint="Choose a type and a number",
    icon="🏭",
    menu=_purchases,
)


def _targets(arm: str, plan: Plan, given: Given) -> Values:
    turn, rules, values = plan.turn, plan.rules, []
    lands = strength.production(rules, turn.state)
    for number, seat in enumerate(turn.state.players, 1):
        if seat in lands and seat != turn.seat:
            seen = turn.me.estimates.get(seat, {}).get(FOES[arm])
            known = f", {counted(seen.count, FOES[arm])} in {rules.year(seen.turn)}" if seen else ""
            values.append(Value(seat, hint=f"Land income {lands[seat]}{known}", key=str(number)))
    also = " Those left then support your land attacks on that player." if arm == "fighters" else ""
    return Values(f"Whose {called(FOES[arm])} will your {arm} attack?{also}", values)


def _only_rival(plan: Plan, given: Given) -> str:
    if len(rivals := plan.view.rivals) != 1:
        raise Refusal(f"Name the player. Choose {listed(rivals)}.")
    return rivals[0]


def _strike(arm: str, about: str) -> OrderType:
    return OrderType(
        Strike,
        f"{STRIKE_VERBS[arm]} {{target}}",
        [Slot("target", RIVAL, partial(_targets, arm), _only_rival)],
        about=about,
        fixed={"arm": arm},
        grave=True,
        stage=Stage.STRIKE,
        key=arm,
        label=f"{STRIKE_VERBS[arm].capitalize()}…",
        hint=lambda plan: f"With {counted(plan.turn.me.count(arm), arm)}",
        icon=ICONS[arm],
    )


STRIKES = {
    arm: _strike(arm, about)
    for arm, about in {
        "submarines": "Your submarines attack that player's merchants",
        "navy": "Your navy attacks theirs",
        "fighters": "Your fighters attack theirs, and then support you against them",
        "bombers": "Your bombers attack their income",
    }.items()
}


def _destination(plan: Plan, area: str) -> Value:
    state = plan.turn.state
    faces = dict.fromkeys(state.owners.get(near, "neutrals") for near in plan.beyond(area))
    return Value(area, hint=f"{troops(state.force(area))}{'; faces ' if faces else ''}{', '.join(faces)}")


def _arrivals(plan: Plan, given: Given) -> Values:
    state = plan.turn.state
    areas = sorted(state.held(plan.turn.seat), key=lambda area: (not plan.beyond(area), -sum(state.force(area))))
    return Values(f"Where do {troops(plan.waiting)} arrive?", [_destination(plan, area) for area in areas], typed=True)


def _only_area(plan: Plan, given: Given) -> str:
    if len(held := plan.turn.state.held(plan.turn.seat)) != 1:
        raise OrderSyntaxError
    return held[0]


REINFORCE = OrderType(
    Reinforce,
    "reinforce {area}",
    [Slot("area", AREA, _arrivals, _only_area)],
    about="Your new land units arrive there",
    verbs="reinforcements, deploy, arrive",
    exact_verbs="place, muster, arriving, deploying, reinforcements go",
    other_forms=["reinforce in|to {area}"],
    advice="All of a year's new land units arrive in one area, as in: reinforce K8.",
    stage=Stage.REINFORCE,
    label="Reinforce…",
    hint=lambda plan: troops(plan.waiting),
    icon="📍",
)


def _origin(plan: Plan, area: str) -> Value:
    return Value(area, hint=f"{troops(plan.forces[area])}: attack {plan.power(area)}")


def _attacks(plan: Plan, given: Given) -> Values:
    view, rules, start, values = plan.view, plan.rules, given["start"], []
    for area in sorted(plan.targets(start), key=partial(expected_defence, view)):
        owner, sign = plan.turn.state.owners.get(area), view.signs.get(area)
        what = [rules.map.names.get(area) or rules.ground[area].name, owner or "neutral"]
        chance = prospect(view, plan.power(start, strength.support(plan.turn.state, area)), area)
        hint = f"{', '.join(what)}{f' ({sign})' if sign else ''}: {chance}"
        values.append(Value((start, area), f"{start} → {area}", hint, key=area))
    return Values(f"{troops(plan.forces[start])} in {start}. Attack what?", values)


ATTACK = OrderType(
    Attack,
    "attack {path}",
    [
        Slot("start", AREA, lambda plan, _: Values("From where?", [_origin(plan, area) for area in plan.attackers])),
        Slot("path", LINE_OF_ATTACK, _attacks),
    ],
    about="The force in the first area attacks the second, and from there the third. "
    "With one area, the strongest force beside it attacks",
    verbs="invade, capture",
    exact_verbs="take, takes, kill, atk, hit, hits, raid, raids, strike, conquer, assault, seize, "
    "march on, marches on, advance on, go after, goes after, hunt, hunts",
    advice="A whole force attacks. Name its area and then each to take, as in: attack K8 L8 M8.",
    make=lambda plan, path, start=None: Attack(path),
    stage=Stage.LAND,
    label="Attack from…",
    hint="Another force",
    icon="⚔️",
)


def _destinations(plan: Plan, given: Given) -> Values:
    joined = list(plan.rules.geography.steps(given["start"], set(plan.turn.state.held(plan.turn.seat))))[1:]
    values = [_destination(plan, area) for area in sorted(joined, key=lambda area: not plan.beyond(area))]
    fate = "joins whatever is there" if plan.rules.merge_forces else "changes places with whatever is there"
    return Values(f"Move to where? The force {fate}.", values, typed=True)


MOVE = OrderType(
    Move,
    "move {start} to {end}",
    [
        Slot("start", AREA, lambda plan, _: Values("Move which force?", [_origin(plan, a) for a in plan.movers])),
        Slot("end", AREA, _destinations),
    ],
    about="Redeploys a force",
    verbs="redeploy, exchange, swap",
    exact_verbs="march, transfer, withdraw, retreat, shift, merge",
    other_forms=["move [from] {start} [to|with] {end}"],
    advice="A whole force moves between two of your areas, as in: move K8 to M9.",
    stage=Stage.LAND,
    label="Redeploy…",
    hint="Move a force",
    icon="🚂",
)

END = OrderType(
    End,
    "end",
    about="Ends your go",
    exact_verbs="end, end turn, end go, end my go, end my turn, end the turn, end of turn, end of go, end of my go, "
    "end of my turn, done, pass, ready",
    grave=True,
    advice="To end your go, write end by itself.",
    stage=Stage.LAND,
    icon="🏁",
)

ORDER_TYPES = TECH, BUILD, *STRIKES.values(), REINFORCE, SWEEP, ATTACK, GATHER, MOVE, END

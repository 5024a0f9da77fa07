"""The orders that move nothing: organising units, buying, treaties and proclamations."""

from typing import Any

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderType, proclamation
from rules.core.orders.slots import COUNT, Given, Slot, Value, Values
from rules.core.report import check_proclamation
from rules.romans import forces
from rules.romans.language.slots import NATION, TOWN, TROOPS, UNIT, WARE, Ware
from rules.romans.orders import Buy, Disband, Hire, Join, Muster, Peace, Say, Split, War, counted, roster, title
from rules.romans.plan import ORGANISING, THE_REST, Plan
from rules.romans.state import FLEETS

_AMOUNTS = (1, 2, 5, 10, 20, 40)

Listing = tuple[tuple[str, int], ...]


def _shares(plan: Plan, given: Given) -> Values:
    rules, unit = plan.rules, plan.unit(given["unit"])
    half = forces.share_of(unit.troops, unit.size // 2)
    shares = [Value(tuple(half.items()), "Split in half", roster(rules, half), key="half")]
    shares += [
        Value(((troop, count),), f"Split off {counted(rules, troop, count)}", key=f"/{troop}")
        for troop, count in unit.troops.items()
    ]
    return Values("Which troops?", shares, typed=True, example=shares[0].value)


def _split(plan: Plan, unit: str, troops: Listing, into: str = "") -> Split:
    return Split(unit, troops, into or plan.nation.free_name(fleet=unit in FLEETS) or unit)


def _neighbours(plan: Plan, given: Given) -> Values:
    here = [unit.name for unit in plan.nation.in_order() if unit.at == plan.unit(given["unit"]).at]
    return Values("Join which?", [Value(name, f"Join {title(name)}", key=f"+{name}") for name in here])


def _cities(plan: Plan, given: Given) -> Values:
    return Values("In which city?", map(Value, plan.cities()))


def _only_city(plan: Plan, given: Given) -> str:
    if len(cities := plan.cities()) != 1:
        raise Refusal(f'Say where, as in "buy 20 infantry at {(cities or ["Rome"])[0]}".')
    return cities[0]


def _wares(plan: Plan, given: Given) -> Values:
    town = given["town"]
    wares = (
        Value(Ware(troop), label, f"Price {kind.price}, upkeep {kind.upkeep:g}", key=troop, sure=True)
        for troop, kind in plan.rules.troops.items()
        if plan.affordable(troop, town) and (plan.rules.map.towns[town].port or not kind.ship)
        for label in [troop.replace("_", " ").capitalize()]
    )
    return Values(f"What should {town} produce?", wares)


def _counts(plan: Plan, given: Given) -> Values:
    troop = given["ware"].troop
    kind, most = plan.rules.troops[troop], plan.affordable(troop, given["town"])
    counts = [*(each for each in _AMOUNTS if each < most), most]
    values = (Value(count, hint=f"{count * kind.price} talents", sure=True) for count in counts)
    return Values("How many ships?" if kind.ship else "How many hundreds?", values, typed=True)


def _buy(plan: Plan, town: str, ware: Ware, count: int, more: Listing = ()) -> Buy | list[Buy]:
    first = Buy(ware.troop, count, town)
    return [first, *(Buy(troop, number, town) for troop, number in more)] if more else first


def _treaty_type(order: type[War | Peace], openers: str, wording: str, about: str, **more: Any) -> OrderType:
    def rivals(plan: Plan, given: Given) -> Values:
        view, opening = plan.view, wording.partition("|")[0].replace("[", "").capitalize()
        values = [
            Value(rival, f"{opening} {plan.rules.called(rival)}", "They have offered it" * offered)
            for rival in view.rivals()
            for offered in [(rival, view.me) in view.offers]
        ]
        return Values("Which power?", values)

    return OrderType(
        order,
        f"{wording} {{nation}}",
        [Slot("nation", NATION, rivals, several=True)],
        other_forms=[f"{openers} {wording} {{nation}}", f"{openers} {{nation}} {wording.split()[0]}"],
        about=about,
        check=Plan.check_treaty,
        replaces=lambda treaty: treaty,
        stage=THE_REST,
        **more,
    )


SPLIT = OrderType(
    Split,
    "split {troops} from {unit} [as|into|to {into}]",
    [Slot("unit", UNIT), Slot("troops", TROOPS, _shares), Slot("into", UNIT)],
    verbs="detach",
    other_forms=[
        "split off {troops} from {unit} [as|into|to {into}]",
        "split {unit} {troops}",
        "{unit} split [off] {troops}",
    ],
    about="Makes a new unit of, say, 20 infantry, 5 cavalry. It can move this turn",
    advice='For example: "split 20 infantry, 5 cavalry from army 1".',
    make=_split,
    check=Plan.check_organising,
    stage=ORGANISING,
)
JOIN = OrderType(
    Join,
    "join {unit} to|with {into}",
    [Slot("unit", UNIT), Slot("into", UNIT, _neighbours)],
    verbs="merge, combine",
    other_forms=["{unit} join [to|with] {into}", "join {unit} {into}"],
    about="Makes one unit of two that begin the turn in one space",
    check=Plan.check_organising,
    stage=ORGANISING,
)
DISBAND = OrderType(
    Disband,
    "disband {unit}",
    [Slot("unit", UNIT, several=True)],
    grave=True,
    about="Its men return to your manpower",
    hint="Its men return to your manpower",
    check=Plan.check_organising,
    stage=ORGANISING,
)
BUY = OrderType(
    Buy,
    "buy {count} {ware} [at] {town}",
    [
        Slot("town", TOWN, _cities, default=_only_city, several=True),
        Slot("ware", WARE, _wares),
        Slot("count", COUNT, _counts),
        Slot("more", TROOPS),
    ],
    verbs="purchase, build, raise",
    exact_verbs="recruit, levy, produce, train",
    other_forms=[
        "buy {count} {ware} {more} [at] {town}",
        "{town} buy {count} {ware} [{more}]",
        "hire {count} {ware} [{more}] [at] {town}",
    ],
    about="Troops are counted in hundreds: 20 infantry are 2,000 men",
    make=_buy,
    unmake=lambda buy: {"count": buy.count, "ware": Ware(buy.troop, buy.count), "town": buy.town},
    check=Plan.check_buy,
    stage=THE_REST,
    hint="Troops and ships, for next turn",
    icon="🪙",
)
MUSTER = OrderType(
    Muster,
    "muster [at] {town}",
    [Slot("town", TOWN)],
    other_forms=["muster|call_out garrison [at|of] {town}"],
    about="Calls out your garrison",
    check=Plan.check_muster,
    replaces=type,
    stage=THE_REST,
    key="-",
    label="Muster garrison",
    hint=lambda plan: roster(plan.rules, plan.nation.garrison),
)
HIRE = OrderType(
    Hire,
    "hire [leader|general|admiral] [for] {unit}",
    [Slot("unit", UNIT, several=True)],
    other_forms=[
        "appoint|recruit|buy leader|general|admiral|commander [for|to] {unit}",
        "{unit} hire leader|general|admiral",
        "give {unit} leader|general|admiral|commander",
    ],
    about="Gives an army or a fleet a leader, from next turn",
    check=Plan.check_hire,
    replaces=lambda hire: hire,
    stage=THE_REST,
    label="Hire a leader",
    hint=lambda plan: f"{plan.rules.economy.leader} talents",
)
WAR = _treaty_type(
    War,
    "declare|declares|make|wage",
    "war [on|with|to|against]",
    "Declares war, which holds from next turn",
    grave=True,
    exact_verbs="go to war",
)
PEACE = _treaty_type(
    Peace,
    "make|offer|declare|propose|accept|seek|sue_for|ask_for",
    "peace|piece [with|on|to|from]",
    "Offers peace, or accepts their offer",
)
SAY = proclamation(
    Say,
    make=lambda plan, text: Say(" ".join(text.split())),
    check=lambda plan, say: check_proclamation(say.text),
    replaces=type,
    stage=THE_REST,
)

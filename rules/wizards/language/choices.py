"""The values that the panel offers for each slot. Whatever the dry run then refuses is left out."""

from collections.abc import Iterable, Iterator

from rules.core.orders.slots import Given, Value, Values
from rules.wizards import descriptions, stats
from rules.wizards.plan import Plan
from rules.wizards.state import Shire
from rules.wizards.terms import MOST_FEED, RESOURCES, SPELLCRAFT, TAX_RATES, TaxRate

_ROUND = (1, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_DARINGS = {
    "cautious": "Half the chance, and no risk of death",
    "normal": "The usual chance and risk",
    "bold": "Half as much again, of both chance and risk",
}


def counts(prompt: str, most: int, least: int = 1) -> Values:
    """Round numbers up to `most`, with the half and the whole; or any other, typed."""
    if most < least:
        return Values(prompt)
    rounds = [count for count in _ROUND if count < most][-6:]
    offered = sorted(count for count in {least, *rounds, most // 2, most} if count >= least)
    return Values(prompt, (Value(count, f"{count:,}") for count in offered), typed=True)


def any_name(plan: Plan, given: Given) -> Values:
    return Values("What name?", typed=True, example="Name")


def to_buy(plan: Plan, given: Given) -> Values:
    sale = plan.me.offers.selling[given["resource"]]
    return counts(f"How much {given['resource']}?", min(sale.amount, plan.affordable({"gold": sale.price})))


def to_sell(plan: Plan, given: Given) -> Values:
    resource = given["resource"]
    return counts(f"How much {resource}?", min(plan.me.offers.buying[resource].amount, plan.stock[resource]))


def goods(plan: Plan, given: Given) -> Values:
    return Values("Send what?", map(Value, RESOURCES))


def to_send(plan: Plan, given: Given) -> Values:
    return counts(f"How much {given['resource']}?", plan.stock[given["resource"]])


def purses(plan: Plan, given: Given) -> Values:
    return counts("What purse, in gold?", plan.stock["gold"], plan.rules.heroes.least_purse)


def areas(plan: Plan, given: Given) -> Values:
    rules, learnt = plan.rules, plan.forecast.after.wizards[plan.me.number]

    def options() -> Iterator[Value]:
        for area, cost in stats.researchable(rules, learnt).items():
            if cost.points > plan.me.points:
                continue
            label, hint = "Spellcraft", f"{cost.points} points, {stats.listed(cost.cost)}"
            use = descriptions.study(rules, plan.me, area)
            if area != SPELLCRAFT:
                discipline = rules.disciplines[area]
                label = f"{discipline.name} {learnt.magic.get(area, 0) + 1}"
                if discipline.family:
                    hint += f"; bars {'druid' if discipline.family == 'black' else 'black'} magic for good"
            yield Value(area, label, f"{hint}. {use}")

    return Values("Research what?", options())


def ration_hint(plan: Plan, shires: Iterable[Shire], ration: int) -> str:
    table, food = plan.rules.peasants, sum(shire.peasants * ration // (1 + shire.enslaved) for shire in shires)
    return f"{food:,} food; morale {table.feed_morale[ration]:+g}, peasants {table.feed_births[ration]:+}%"


def rations(plan: Plan, given: Given) -> Values:
    shires, sure = [plan.known.shires[given["at"]]], given["at"] == plan.me.city
    values = (Value(ration, hint=ration_hint(plan, shires, ration), sure=sure) for ration in range(MOST_FEED + 1))
    return Values("How much food for each peasant?", values)


def tax_hint(plan: Plan, rate: TaxRate) -> str:
    table = plan.rules.peasants
    return f"Gold ×{table.tax_rates.get(rate, 0):g}, morale {table.tax_morale.get(rate, 0):+g}"


def tax_rates(plan: Plan, given: Given) -> Values:
    return Values("What tax?", (Value(rate, hint=tax_hint(plan, rate)) for rate in TAX_RATES))


def workers(plan: Plan, given: Given) -> Values:
    some = counts(f"How many on {given['resource']}?", plan.known.shires[given["at"]].peasants)
    return Values(some.prompt, [Value(None, "All who are free", key="rest"), *some.values], some.typed)


def builders(plan: Plan, given: Given) -> Values:
    most = plan.materials(given["at"], given["building"])[given["resource"]]
    return counts(f"How much {given['resource']}? Each takes a peasant.", most)


def recruit_types(plan: Plan, given: Given) -> Values:
    def value(code: str) -> Value:
        unit = plan.rules.units[code]
        facts = (f"Offence {unit.offence}, defence {unit.defence}", descriptions.talents(unit), stats.listed(unit.cost))
        return Value(code, unit.name, "; ".join(filter(None, facts)))

    at = given["at"]
    kinds = stats.recruitable(plan.rules, plan.known, at)
    return Values(f"Recruit what in {at}? There is room for {plan.room_to_recruit(at)}.", map(value, kinds))


def recruits(plan: Plan, given: Given) -> Values:
    unit = plan.rules.units[given["kind"]]
    return counts(f"How many {unit.name}?", min(plan.room_to_recruit(given["at"]), plan.affordable(unit.cost)))


def ship_types(plan: Plan, given: Given) -> Values:
    rules = plan.rules
    kinds = (
        Value(code, kind.name, f"{stats.listed(kind.cost)}; {descriptions.ship(rules, code)}")
        for code in stats.constructible(rules, plan.known, given["at"])
        if plan.affordable((kind := rules.ships[code]).cost)
    )
    return Values("What kind of ship?", kinds)


def darings(plan: Plan, given: Given) -> Values:
    return Values("How?", (Value(daring, daring.title(), hint) for daring, hint in _DARINGS.items()))


def rivals(plan: Plan, given: Given) -> Values:
    here = (hero for hero in plan.known.heroes.values() if hero.at == given["at"] and hero.number != given["hero"])
    return Values("Duel whom?", (Value(hero.number, hero.name) for hero in here))


def enemies(plan: Plan, given: Given) -> Values:
    some = counts("Against how many enemies, at least?", 200)
    return Values(some.prompt, (Value((n.value, 1), n.label, key=str(n.value)) for n in some.values), typed=True)

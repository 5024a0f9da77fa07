"""Building, demolishing and harvesting."""

from collections.abc import Iterator

from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import stray
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.typed.tokens import NUMBER
from rules.warlocks import hints, phrases
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration, completed, fill, slots_in
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import Scope, one_of
from rules.warlocks.language.english.vocabulary import MANA, NODE
from rules.warlocks.language.slots import own
from rules.warlocks.orders import Build, Demolish, Harvest
from rules.warlocks.plan import Plan


def _improvements(plan: Plan, given: Given) -> Values:
    kinds = plan.rules.improvements.items()
    return Values("Build what?", (Value(key, kind.name, phrases.describe_improvement(kind)) for key, kind in kinds))


def _sites(plan: Plan, given: Given) -> Values:
    """Where to build, own land first. For walls the nearest to a rival comes first, and otherwise the furthest."""
    rules, seat, _ = own(plan)
    kind = rules.improvements[given["improvement"]]
    towers = [rules.map.distances(other.tower) for name, other in plan.state.warlocks.items() if name != seat]

    def rank(code: str) -> tuple[bool, int, str]:
        safety = min((steps.get(code, 0) for steps in towers), default=0)
        return code in plan.attacked, safety if kind.defense else -safety, rules.place(code)

    def values() -> Iterator[Value]:
        for code in sorted({*plan.state.owned(seat), *plan.attacked}, key=rank):
            there = ", ".join(rules.improvements[built].name for built in plan.after.provinces[code].improvements)
            about = hints.hint("Only if you take it" * (code in plan.attacked), f"Has {there or 'nothing yet'}")
            yield Value(code, hint=about)

    return Values(f"Build the {kind.name} where?", values())


def _read_build(scope: Scope, clause: Clause) -> list[Unresolved]:
    if not slots_in(BUILD, scope, clause):  # there would be too many meanings to ask about
        raise OrderSyntaxError("Say what to build, and where.")
    return fill(BUILD, scope, clause)


BUILD: Declaration = Declaration(
    Build,
    "build {improvement} in|to {at}",
    [
        Slot("improvement", slots.IMPROVEMENT, _improvements, infer=True, about="What to build"),
        Slot("at", slots.PLACE, _sites, infer=True, about="One that you hold, or attack this turn", option="province"),
    ],
    about="Build an improvement in one of your provinces",
    verbs="construct",
    exact_verbs="building, buildings, erect, make, create, add, put up, set up, establish, constructing, construction, "
    "improvements, build up, putting up, setting up, to be built",
    read=_read_build,
    stage=1,  # after the marches that may win its site
    hint="Improvements are free",
    icon="🔨",
    command=True,
)


def _standing(plan: Plan, given: Given) -> Values:
    """The kinds of improvement that the seat has: in the province, if one is given."""
    codes = [given["at"]] if "at" in given else plan.state.owned(plan.seat)
    standing = {key for code in codes for key in plan.state.provinces[code].improvements}
    values = (
        Value(key, kind.name, f"Gives up: {phrases.describe_improvement(kind)}")
        for key, kind in plan.rules.improvements.items()
        if key in standing
    )
    return Values("Demolish what?", values, empty=f"You have no improvements{' there' * ('at' in given)}.")


def _standing_in(plan: Plan, given: Given) -> Values:
    name = plan.rules.improvements[given["improvement"]].name
    values = (
        slots.province(plan, code)
        for code in sorted(plan.state.owned(plan.seat), key=plan.rules.place)
        if given["improvement"] in plan.state.provinces[code].improvements
    )
    return Values(f"Demolish the {name} where?", values, empty=f"You have no {name} to demolish.")


DEMOLISH = Declaration(
    Demolish,
    "demolish {improvement} in|from {at}",
    [
        Slot("improvement", slots.IMPROVEMENT, _standing, infer=True, about="What to pull down"),
        Slot("at", slots.PLACE, _standing_in, infer=True, about="Where it stands", option="province"),
    ],
    about="Pull down an improvement, to free its slot",
    verbs="dismantle",
    exact_verbs="raze, tear down, knock down, pull down, take down, scrap, demolishing, demolition, demolitions, "
    "tearing down, deconstruct",
    grave=True,
    hint="Free a slot",
    icon="🧨",
    command=True,
)


def _nodes(plan: Plan, given: Given) -> Values:
    rules, seat, _ = own(plan)

    def values() -> Iterator[Value]:
        for code in plan.state.owned(seat):
            if plan.state.provinces[code].node:
                order = Harvest(code)
                gain = 0 if plan.why_not(order) else -plan.plus(order).costs[-1]
                about = f"+{gain} Mana" + (f" of {rules.harvest}, at your limit" if gain < rules.harvest else "")
                yield Value(code, hint=hints.hint(about, "the Node is destroyed"))

    return Values("Harvest which Node?", values(), empty="You hold no Mana Node to harvest.")


def _read_harvest(scope: Scope, clause: Clause) -> list[Unresolved]:
    """In "harvest 1 mana node in Heor", only the place says anything. "Destroy the node" is asked about."""
    given = slots_in(HARVEST, scope, clause, NODE, MANA, NUMBER)
    for amount in clause.amounts:
        if amount.value != "1":
            raise stray(amount)
    if given and clause.does != "harvest":
        return [one_of([Harvest(**given)], ask=True)]
    return [completed(HARVEST, scope, given, ask=clause.does != "harvest" or not clause.content())]


HARVEST: Declaration = Declaration(
    Harvest,
    "harvest {at}",
    [Slot("at", slots.PLACE, _nodes, infer=True, about="Where the Node is", option="province")],
    about="Destroy one of your Nodes, for Mana now",
    exact_verbs="harvesting, drain, cash in",
    other_forms=["harvest from {at}"],
    read=_read_harvest,
    grave=True,
    stage=-1,  # before whatever its Mana pays for
    hint="Destroy a Node for Mana now",
    icon="💎",
    command=True,
)

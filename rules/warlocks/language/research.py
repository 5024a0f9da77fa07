"""Choosing a research project, and donating Mana to it."""

from collections.abc import Iterator

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.prose import quoted
from rules.core.typed.tokens import ALL, FILLER, FROM, NUMBER, TO, Token
from rules.warlocks import hints, phrases, stats
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.clause import Clause, Item
from rules.warlocks.language.english.scope import Scope, one_of, one_thing, only, unresolved
from rules.warlocks.language.english.vocabulary import MANA, PLACE, SCHOOL, SPELL, TOPIC, TRACK
from rules.warlocks.language.slots import counts, own
from rules.warlocks.orders import Donate, Order, Research
from rules.warlocks.plan import Plan

_SMALL_GIFTS = 10


def _topics(plan: Plan, given: Given) -> Values:
    rules, seat, warlock = own(plan)
    before = plan.view.state.warlocks[seat]
    values = (
        Value(
            key,
            rules.topics[key].name,
            hints.hint(
                f"{rules.topics[key].cost} research", phrases.describe_topic(rules, key, warlock.school, warlock.deity)
            ),
        )
        for key in stats.open_topics(rules, warlock)
        if key != warlock.project
    )
    prompt = "Research what?"
    if before.project and before.research:
        kept = before.research * rules.kept_on_switch // 100
        prompt += f" Leaving {rules.topics[before.project].name} cuts your {before.research} points to {kept}."
    return Values(prompt, values, empty="There is nothing else to research.")


def _read_research(scope: Scope, clause: Clause) -> list[Unresolved]:
    if clause.amounts and MANA in clause.sorts:
        raise Refusal('Choosing a project and paying for it are two orders: "research TOPIC, donate 5".')
    built = clause.does == "build"  # "build a library in my tower"
    only(clause, TOPIC, TRACK, SPELL, SCHOOL, *([PLACE] if built else []), nouns=[TOPIC, SPELL])
    if len(clause.things) == 2 and _leads_up_to(scope, *clause.things):
        del clause.things[0]
    item = one_thing(clause)
    for noun in clause.nouns:
        if noun.kind == SCHOOL and noun.value != scope.warlock.school:
            raise Refusal(f"{scope.rules.schools[noun.value].name} is not your school.")
    goes_on = clause.verb is not None and clause.verb.text.lower().startswith(("continue", "keep"))
    if item is None and goes_on and scope.warlock.project:
        return [one_of([Research(scope.warlock.project)])]
    if item is None:
        return [one_of([Research(key) for key in stats.open_topics(scope.rules, scope.warlock)], ask=True)]
    ask = built or (clause.verb is None and (item.token.kind == TRACK or item.token.fit > Fit.PLURAL))
    orders = [Research(key) for key in _meant(scope, item.token)]
    return [unresolved(lambda _: orders, ask=ask, mended=item.token.kind != TOPIC)]


def _leads_up_to(scope: Scope, first: Item, second: Item) -> bool:
    """Whether only the second is meant, as in "switch from Magic to Mysticism" or "Towercraft: Library"."""
    if (first.token.kind, second.token.kind) == (TRACK, TOPIC) and not first.role:
        return scope.rules.topics[second.token.value].track == first.token.value
    return (first.role, second.role) == (FROM, TO)


def _meant(scope: Scope, token: Token) -> list[str]:
    """The topics that a topic's, a spell's or a track's name could stand for."""
    if token.kind == TOPIC:
        return [token.value]
    if token.kind == SPELL:
        spell, warlock = scope.rules.spells[token.value], scope.warlock
        if not spell.needs or not stats.is_heir(warlock, spell):
            raise Refusal(f"No research of yours gives {spell.name}.")
        return [spell.needs]
    keys = [
        key for key in stats.open_topics(scope.rules, scope.warlock) if scope.rules.topics[key].track == token.value
    ]
    if not keys:
        raise Refusal(f"There is nothing in {token.value} that you can research now.")
    return keys


RESEARCH = Declaration(
    Research,
    "research {topic}",
    [Slot("topic", slots.TOPIC, _topics, about="What to research")],
    about="Choose your research project",
    exact_verbs="researching, study, studying, learn, switch, change, swap, set, continue, keep researching, "
    "keep studying, work on, keep going on, carry on with",
    read=_read_research,
    replaces=type,
    hint="Choose a project",
    icon="📚",
    command=True,
)


def _donations(plan: Plan, given: Given) -> Values:
    rules, seat, warlock = own(plan)
    if warlock.project is None:
        return Values("", empty="Choose a research project first.")
    topic = rules.topics[warlock.project]
    gifts = [(order, cost) for order, cost in zip(plan.orders, plan.costs, strict=True) if isinstance(order, Donate)]
    purse = plan.mana_left + sum(cost for order, cost in gifts if order.amount is not None)
    if not purse:
        return Values("", empty="You have no Mana left to donate.")

    def values() -> Iterator[Value]:
        yield Value(None, "All that is left", f"{purse} Mana, less what you spend after this", key="all")
        pool = warlock.research - sum(cost for _, cost in gifts)
        pool += stats.total(stats.realm(rules, plan.after, seat, plan.moved).research)
        enough = topic.cost - pool
        amounts = {n for n in counts(purse) if n <= 5 or n >= _SMALL_GIFTS} | {purse}
        for n in sorted(amounts | ({enough} if 0 < enough <= purse else set()), key=lambda n: (n != enough, n)):
            about = f"Completes {topic.name}" if n >= enough else f"{pool + n} of {topic.cost} by next turn"
            yield Value(n, f"{n} Mana", about)

    # A stated amount is paid before a harvest, so `donate all` may be the only way.
    typed = plan.why_not(Donate(1)) is None
    return Values(f"Donate how much to {topic.name}?", values(), typed)


def _read_donate(scope: Scope, clause: Clause) -> list[Unresolved]:
    clause.spots = [spot for spot in clause.spots if spot.token.text.lower() != "it"]  # "research X, donate 5 to it"
    only(clause, NUMBER, ALL, MANA, TOPIC, TRACK, nouns=[TOPIC])
    topic = clause.things[0] if len(clause.things) == 1 else one_thing(clause)
    amounts = [*clause.amounts, *([topic.count] if topic and topic.count else [])]
    if len(amounts) != 1 or amounts[0].value == "both":
        raise OrderSyntaxError("Give one amount of Mana, or all.")
    order = Donate(None if amounts[0].kind == ALL else int(amounts[0].value))
    more = any(token.kind == FILLER and token.value == "more" for token in clause.tokens)

    def guess(plan: Plan) -> list[Order]:
        if more and plan.replaces(order):
            raise Refusal("A second donation replaces the first, so write the whole amount.")
        project = plan.state.warlocks[scope.seat].project
        if topic and (project is None or topic.token.value not in (project, scope.rules.topics[project].track)):
            raise Refusal(f"Donations go to your project, which {quoted(topic.token.text)} is not. Research it first.")
        return [order]

    return [unresolved(guess)]


DONATE = Declaration(
    Donate,
    "donate {amount}",
    [Slot("amount", slots.COUNT, _donations, about="A number, or all")],
    about="Turn Mana into research",
    exact_verbs="donating, donation, donations, invest, contribute",
    read=_read_donate,
    replaces=type,
    hint="Turn Mana into research",
    icon="🧪",
    command=True,
)

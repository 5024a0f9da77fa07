"""What a typed order about pieces, improvements, Nodes, research or Heroes could mean."""

from typing import get_args

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import quoted
from rules.core.typed.tokens import ALL, AT, FILLER, FROM, NUMBER, TIMES, TO, Token
from rules.warlocks.orders import (
    Answer,
    Build,
    Demolish,
    Disband,
    Donate,
    Harvest,
    Order,
    Raise,
    Research,
    Summon,
    Verdict,
)
from rules.warlocks.plan import Plan
from rules.warlocks.reading.clause import Clause, Item
from rules.warlocks.reading.meaning import (
    Desk,
    Misfit,
    exactly,
    inferred,
    loosely_named,
    one_of,
    one_thing,
    only,
    stray,
    unpriced,
)
from rules.warlocks.reading.settling import Wish
from rules.warlocks.reading.vocabulary import (
    BUILDING,
    FORCES,
    HERO,
    MANA,
    NODE,
    PIECE,
    PLACE,
    SCHOOL,
    SPELL,
    TOPIC,
    TRACK,
)
from rules.warlocks.rulebook import ARMY
from rules.warlocks.stats import hero_questions, is_heir, muster_points, open_topics, stat, summonable


def raise_armies(desk: Desk, clause: Clause) -> list[Wish]:
    only(clause, PIECE, FORCES, PLACE, BUILDING, NUMBER)
    count = _counted(desk, clause)[1] or 1
    allowed = stat(desk.rules, desk.state, desk.seat, "raises")
    if count > max(1, allowed):
        raise Refusal(f"You can raise only {desk.rules.counted(ARMY, allowed)} a turn.")
    at = desk.place(clause, ("", AT, FROM))
    if keep := one_thing(clause):
        after_place = bool(clause.spots) and clause.spots[-1].token.start < keep.token.start
        if not desk.rules.improvements[keep.token.value].musters or not (keep.role in (AT, FROM) or after_place):
            raise stray(keep.token)
        if at is None:
            points = muster_points(desk.rules, desk.state, desk.seat)
            keeps = [code for code in points if keep.token.value in desk.state.provinces[code].improvements]
            if not keeps:
                raise Refusal(f"You have no {desk.rules.improvements[keep.token.value].name}. Raise at your Tower.")
            return [one_of([Raise(code) for code in keeps]) for _ in range(count)]
    if clause.verb is None and (at or (clause.forces and desk.plural(clause.forces[0]))):
        return [one_of([Raise(at or desk.warlock.tower)], ask=True)]  # "Heor: 1 army" may only say what is there
    return [exactly(Raise(at or desk.warlock.tower)) for _ in range(count)]


def summon(desk: Desk, clause: Clause) -> list[Wish]:
    for named in clause.forces[:1]:
        if named.token.kind == PIECE:
            unpriced(clause, desk.rules.pieces[named.token.value].upkeep * (named.number or 1))
    only(clause, PIECE, FORCES, PLACE, NUMBER)
    if clause.spots and desk.place(clause, ("", AT, TO)) != desk.warlock.tower:
        raise Refusal(f"Units are summoned only at your Tower, in {desk.rules.place(desk.warlock.tower)}.")
    item, count = _counted(desk, clause)
    if count is None:
        raise Misfit("Say how many.")
    if item and item.token.kind == PIECE:
        order = Summon(item.token.value, count)
        trailing = item.count and item.count.kind == NUMBER and item.count.start > item.token.start
        if trailing and count == desk.rules.pieces[order.unit].upkeep:  # "hellhound (4)": a count, or the price?
            return [one_of([Summon(order.unit), order], ask=True)]
        return [one_of([order], ask=True) if loosely_named(clause) and not item.count else exactly(order)]
    return [one_of([Summon(unit, count) for unit in summonable(desk.rules, desk.warlock)])]


def disband(desk: Desk, clause: Clause) -> list[Wish]:
    only(clause, PIECE, FORCES, PLACE, NUMBER)
    at = desk.place(clause, ("", AT, FROM))
    whole = bool(clause.forces and clause.forces[0].count and clause.forces[0].count.kind == ALL)
    item, count = _counted(desk, clause, all_allowed=True)
    kind = item.token.value if item and item.token.kind == PIECE else None
    ask = kind is None or clause.does == "destroy" or (count is None and not whole)
    if at and kind and count and not ask:
        return [exactly(Disband(at, kind, count))]
    orders = [
        Disband(code, there, count or number)
        for code in ([at] if at else desk.state.owned(desk.seat))
        for there, number in desk.state.provinces[code].pieces.items()
        if kind in (None, there)
    ]
    if not orders:
        raise Refusal(f"You have no such pieces to disband{f' in {desk.rules.place(at)}' if at else ''}.")
    if whole and len(orders) > 1:
        raise Misfit("Disband one kind of piece, in one province, at a time.")
    return [Wish(lambda _: orders, ask=ask, mended=True)]  # before the marches that take whatever is free


def build(desk: Desk, clause: Clause) -> list[Wish]:
    only(clause, BUILDING, PLACE, nouns=[BUILDING])
    item = one_thing(clause)
    at = desk.place(clause, ("", AT, TO) if clause.verb else ("", AT))
    if item and at:
        return [exactly(Build(item.token.value, at))]
    if not item and not at:
        raise Misfit("Say what to build, and where.")
    kinds = [item.token.value] if item else list(desk.rules.improvements)

    def guess(plan: Plan) -> list[Order]:
        places = [at] if at else [*plan.state.owned(desk.seat), *sorted(plan.attacked)]
        return [Build(kind, code) for code in places for kind in kinds]

    return [inferred(guess, ask=item is None or loosely_named(clause))]


def demolish(desk: Desk, clause: Clause) -> list[Wish]:
    only(clause, BUILDING, PLACE, nouns=[BUILDING])
    item = one_thing(clause)
    at = desk.place(clause, ("", AT, FROM))
    if item and at:
        return [exactly(Demolish(item.token.value, at))]
    orders = [
        Demolish(built, code)
        for code in ([at] if at else desk.state.owned(desk.seat))
        for built in desk.state.provinces[code].improvements
        if item is None or built == item.token.value
    ]
    if not orders:
        raise Refusal("You have no such improvement to demolish.")
    return [one_of(orders, ask=item is None)]


def harvest(desk: Desk, clause: Clause) -> list[Wish]:
    only(clause, NODE, MANA, PLACE, NUMBER)
    for amount in clause.amounts:
        if amount.value != "1":
            raise stray(amount)
    at = desk.place(clause, ("", AT, FROM))
    if at and clause.does == "harvest":
        return [exactly(Harvest(at))]
    nodes = [at] if at else [code for code in desk.state.owned(desk.seat) if desk.state.provinces[code].node]
    if not nodes:
        raise Refusal("You hold no Mana Node to harvest.")
    return [one_of([Harvest(code) for code in nodes], ask=clause.does != "harvest" or not clause.content())]


def research(desk: Desk, clause: Clause) -> list[Wish]:
    if clause.amounts and MANA in clause.sorts:
        raise Refusal('Choosing a project and paying for it are two orders: "research TOPIC, donate 5".')
    built = clause.does == "build"  # "build a library in my tower"
    only(clause, TOPIC, TRACK, SPELL, SCHOOL, *([PLACE] if built else []), nouns=[TOPIC, SPELL])
    if len(clause.things) == 2 and _leads_up_to(desk, *clause.things):
        del clause.things[0]
    item = one_thing(clause)
    for noun in clause.nouns:
        if noun.kind == SCHOOL and noun.value != desk.warlock.school:
            raise Refusal(f"{desk.rules.schools[noun.value].name} is not your school.")
    goes_on = clause.verb is not None and clause.verb.text.lower().startswith(("continue", "keep"))
    if item is None and goes_on and desk.warlock.project:
        return [one_of([Research(desk.warlock.project)])]
    if item is None:
        return [one_of([Research(key) for key in open_topics(desk.rules, desk.warlock)], ask=True)]
    ask = built or (clause.verb is None and (item.token.kind == TRACK or item.token.fit > Fit.PLURAL))
    orders = [Research(key) for key in _topics(desk, item.token)]
    return [Wish(lambda _: orders, ask=ask, mended=item.token.kind != TOPIC)]


def donate(desk: Desk, clause: Clause) -> list[Wish]:
    clause.spots = [spot for spot in clause.spots if spot.token.text.lower() != "it"]  # "research X, donate 5 to it"
    only(clause, NUMBER, ALL, MANA, TOPIC, TRACK, nouns=[TOPIC])
    topic = clause.things[0] if len(clause.things) == 1 else one_thing(clause)
    amounts = [*clause.amounts, *([topic.count] if topic and topic.count else [])]
    if len(amounts) != 1 or amounts[0].value == "both":
        raise Misfit("Give one amount of Mana, or all.")
    order = Donate(None if amounts[0].kind == ALL else int(amounts[0].value))
    more = any(token.kind == FILLER and token.value == "more" for token in clause.tokens)

    def guess(plan: Plan) -> list[Order]:
        if more and plan.replaces(order):
            raise Refusal("A second donation replaces the first, so write the whole amount.")
        project = plan.state.warlocks[desk.seat].project
        if topic and (project is None or topic.token.value not in (project, desk.rules.topics[project].track)):
            raise Refusal(f"Donations go to your project, which {quoted(topic.token.text)} is not. Research it first.")
        return [order]

    return [Wish(guess)]


def answer(desk: Desk, clause: Clause) -> list[Wish]:
    keep = [item for item in clause.things if item.token.text.lower() == "keep" and not clause.verb]
    only(clause, HERO, *([BUILDING] if keep and keep == clause.things else []), nouns=[HERO])
    freed = any(token.text.lower() == "free" for token in clause.tokens)
    said = "retain" if keep else clause.does or ("release" if freed else "")
    verdicts: list[Verdict] = [verdict for verdict in get_args(Verdict) if said in (verdict, "")]
    verdicts = verdicts or ["hire", "convince"]  # "recruit Maya"
    heroes = list(dict.fromkeys(token.value for token in clause.heroes))
    if len(heroes) > 1:
        raise stray(clause.heroes[-1])
    if heroes and len(verdicts) == 1:
        return [exactly(Answer(verdicts[0], heroes[0]))]
    serving = [name for name, hero in desk.state.heroes.items() if hero.serves(desk.seat)]
    heroes = heroes or [*hero_questions(desk.rules, desk.state, desk.seat), *serving]
    if not heroes:
        raise Refusal("No Hero serves you or awaits your answer.")
    return [one_of([Answer(verdict, hero) for hero in heroes for verdict in verdicts], ask=not said)]


def _leads_up_to(desk: Desk, first: Item, second: Item) -> bool:
    """As in "switch from Magic to Mysticism", and in "research Towercraft: Library"."""
    if (first.token.kind, second.token.kind) == (TRACK, TOPIC) and not first.role:
        return desk.rules.topics[second.token.value].track == first.token.value
    return (first.role, second.role) == (FROM, TO)


def _topics(desk: Desk, token: Token) -> list[str]:
    if token.kind == TOPIC:
        return [token.value]
    if token.kind == SPELL:
        spell, warlock = desk.rules.spells[token.value], desk.warlock
        if not spell.needs or not is_heir(warlock, spell):
            raise Refusal(f"No research of yours gives {spell.name}.")
        return [spell.needs]
    keys = [key for key in open_topics(desk.rules, desk.warlock) if desk.rules.topics[key].track == token.value]
    if not keys:
        raise Refusal(f"There is nothing in {token.value} that you can research now.")
    return keys


def _counted(desk: Desk, clause: Clause, *, all_allowed: bool = False) -> tuple[Item | None, int | None]:
    """The one kind of piece in the clause, and how many: None for a plural with no count."""
    for extra in clause.forces[1:]:
        raise Misfit(f"{quoted(extra.token.text)} is a second thing in one order. Part orders with a comma.")
    item = clause.forces[0] if clause.forces else None
    if item and item.role not in ("", "with"):
        raise stray(item.token)
    counts = [*([item.count] if item and item.count else []), *clause.amounts]
    if len(counts) > 1 or (item and clause.amounts):
        raise stray(counts[-1])
    if not counts:
        return item, None if item and desk.plural(item) else 1
    if counts[0].kind not in (NUMBER, TIMES):
        if all_allowed:
            return item, 2 if counts[0].value == "both" else None
        raise Misfit("Say how many, with a number.")
    if not int(counts[0].value):
        raise Refusal("A count must be 1 or more.")
    return item, int(counts[0].value)

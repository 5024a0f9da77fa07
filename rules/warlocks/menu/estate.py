"""Building, demolishing, research, donations and harvests."""

from collections.abc import Iterator
from functools import partial

from rules.warlocks import hints, phrases, stats
from rules.warlocks.menu.tree import Branch, Step, counts, own
from rules.warlocks.orders import Build, Demolish, Donate, Harvest, Research
from rules.warlocks.plan import Plan

_SMALL_GIFTS = 10


def kinds_to_build(plan: Plan) -> Step:
    branches = (
        Branch(key, kind.name, phrases.describe_improvement(kind), more=partial(_sites, plan, key))
        for key, kind in plan.view.rules.improvements.items()
    )
    return Step("Build what?", branches)


def kinds_to_demolish(plan: Plan) -> Step:
    rules, seat, _ = own(plan)
    standing = {key for code in plan.state.owned(seat) for key in plan.state.provinces[code].improvements}
    branches = (
        Branch(key, kind.name, f"Gives up: {phrases.describe_improvement(kind)}", more=partial(_ruins, plan, key))
        for key, kind in rules.improvements.items()
        if key in standing
    )
    return Step("Demolish what?", branches, empty="You have no improvements.")


def topics(plan: Plan) -> Step:
    rules, seat, warlock = own(plan)
    before = plan.view.state.warlocks[seat]
    branches = (
        Branch(
            key,
            rules.topics[key].name,
            hints.hint(
                f"{rules.topics[key].cost} research", phrases.describe_topic(rules, key, warlock.school, warlock.deity)
            ),
            order=Research(key),
        )
        for key in stats.open_topics(rules, warlock)
        if key != warlock.project
    )
    prompt = "Research what?"
    if before.project and before.research:
        kept = before.research * rules.kept_on_switch // 100
        prompt += f" Leaving {rules.topics[before.project].name} cuts your {before.research} points to {kept}."
    return Step(prompt, branches, empty="There is nothing else to research.")


def donations(plan: Plan) -> Step:
    rules, seat, warlock = own(plan)
    if warlock.project is None:
        return Step("", empty="Choose a research project first.")
    topic = rules.topics[warlock.project]
    gifts = [(order, cost) for order, cost in zip(plan.orders, plan.costs, strict=True) if isinstance(order, Donate)]
    purse = plan.mana_left + sum(cost for order, cost in gifts if order.amount is not None)
    if not purse:
        return Step("", empty="You have no Mana left to donate.")

    def branches() -> Iterator[Branch]:
        yield Branch("all", "All that is left", f"{purse} Mana, less what you spend after this", order=Donate())
        pool = warlock.research - sum(cost for _, cost in gifts)
        pool += stats.total(stats.realm(rules, plan.after, seat, plan.moved).research)
        enough = topic.cost - pool
        amounts = {n for n in counts(purse) if n <= 5 or n >= _SMALL_GIFTS} | {purse}
        for n in sorted(amounts | ({enough} if 0 < enough <= purse else set()), key=lambda n: (n != enough, n)):
            about = f"Completes {topic.name}" if n >= enough else f"{pool + n} of {topic.cost} by next turn"
            yield Branch(str(n), f"{n} Mana", about, order=Donate(n))

    # A stated amount is paid before a harvest, so `donate all` may be the only way.
    typed = None if plan.why_not(Donate(1)) else "donate {}"
    return Step(f"Donate how much to {topic.name}?", branches(), typed)


def nodes(plan: Plan) -> Step:
    rules, seat, _ = own(plan)

    def branches() -> Iterator[Branch]:
        for code in plan.state.owned(seat):
            if plan.state.provinces[code].node:
                order = Harvest(code)
                gain = 0 if plan.why_not(order) else -plan.plus(order).costs[-1]
                about = f"+{gain} Mana" + (f" of {rules.harvest}, at your limit" if gain < rules.harvest else "")
                yield Branch(code, rules.place(code), hints.hint(about, "the Node is destroyed"), order=order)

    return Step("Harvest which Node?", branches(), empty="You hold no Node.")


def _sites(plan: Plan, key: str) -> Step:
    """Own land comes first. Walls are offered nearest to a rival first, and all else furthest from one."""
    rules, seat, _ = own(plan)
    kind = rules.improvements[key]
    towers = [rules.map.distances(other.tower) for name, other in plan.state.warlocks.items() if name != seat]

    def rank(code: str) -> tuple[bool, int, str]:
        safety = min((steps.get(code, 0) for steps in towers), default=0)
        return code in plan.attacked, safety if kind.defense else -safety, rules.place(code)

    def branches() -> Iterator[Branch]:
        for code in sorted({*plan.state.owned(seat), *plan.attacked}, key=rank):
            there = ", ".join(rules.improvements[built].name for built in plan.after.provinces[code].improvements)
            about = hints.hint("Only if you take it" * (code in plan.attacked), f"Has {there or 'nothing yet'}")
            yield Branch(code, rules.place(code), about, order=Build(key, code))

    return Step(f"Build the {kind.name} where?", branches())


def _ruins(plan: Plan, key: str) -> Step:
    rules, seat, _ = own(plan)
    branches = (
        Branch(code, rules.place(code), hints.province(rules, plan.state, code, seat), order=Demolish(key, code))
        for code in sorted(plan.state.owned(seat), key=rules.place)
        if key in plan.state.provinces[code].improvements
    )
    return Step(f"Demolish the {rules.improvements[key].name} where?", branches)

"""Answers about Heroes."""

from functools import partial

from rules.core.names import words
from rules.warlocks import hints, phrases, stats
from rules.warlocks.menu.tree import Branch, Step, own
from rules.warlocks.orders import Answer, Verdict
from rules.warlocks.plan import Plan
from rules.warlocks.state import State

_ID_LIMIT = 10


def hero_ids(state: State) -> dict[str, str]:
    """A short value for each Hero's name."""
    ids: dict[str, str] = {}
    for number, name in enumerate(sorted(state.heroes), 1):
        short = "".join(words(name)[:1])[:_ID_LIMIT]
        ids[name] = short if short and short not in ids.values() else f"{short}_{number}"
    return ids


def questions(plan: Plan) -> dict[str, tuple[Verdict, ...]]:
    """Those that the draft has not answered."""
    rules, seat, _ = own(plan)
    answered = {order.hero for order in plan.orders if isinstance(order, Answer)}
    asked = stats.hero_questions(rules, plan.view.state, seat)
    return {name: verdicts for name, verdicts in asked.items() if name not in answered}


def who(plan: Plan) -> Step:
    _, seat, _ = own(plan)
    state = plan.view.state
    verdicts = questions(plan)
    for name, hero in state.heroes.items():
        if hero.serves(seat):
            verdicts.setdefault(name, ("dismiss",))
    branches = [
        Branch(hero_ids(state)[name], name, _status(plan, name), more=partial(_answers, plan, name, allowed))
        for name, allowed in verdicts.items()
    ]
    return Step("Which Hero?", branches, empty="No Hero serves you or awaits your answer.")


def _status(plan: Plan, name: str) -> str:
    hero = plan.view.state.heroes[name]
    status = "Your captive" if hero.captor else "On offer" if not hero.employer else "Unpaid" if hero.unpaid else ""
    return hints.hint(status, hints.talents(plan.view.rules, hero), f"{hero.pay} Mana a turn")


def _answers(plan: Plan, name: str, allowed: tuple[Verdict, ...]) -> Step:
    rules, hero = plan.view.rules, plan.view.state.heroes[name]
    meanings: dict[Verdict, str] = {
        "hire": f"Serves you for {hero.pay} Mana a turn",
        "decline": "Goes away",
        "retain": f"Stays, if you can pay {hero.pay} Mana",
        "dismiss": f"Leaves for good, saving {hero.pay} Mana a turn",
        "murder": f"Never returns to {hero.employer}",
        "release": f"{rules.chances.hero_returns}% to return to {hero.employer}",
        "convince": f"Serves you for {hero.pay} Mana a turn",
    }
    default = allowed[0] if len(allowed) > 1 else None
    branches = (
        Branch(v, v.title(), hints.hint(meanings[v], "the default" * (v == default)), order=Answer(v, name))
        for v in (*allowed[1:], allowed[0])
    )
    traits = [rules.traits[key] for key in hero.traits]
    about = " ".join(f"{trait.name}: {phrases.describe_trait(rules, trait)}." for trait in traits)
    return Step(f"What of {name}? {about}".strip(), branches)

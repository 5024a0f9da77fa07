"""Answers about Heroes: to one on offer, one who serves, or a captive."""

from typing import get_args

from rules.core.errors import Refusal
from rules.core.names import words
from rules.core.orders.match import stray
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.warlocks import hints, phrases, stats
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import Scope, exactly, one_of, only
from rules.warlocks.language.english.vocabulary import BUILDING, HERO, Verb
from rules.warlocks.language.slots import own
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
    """The Heroes who await an answer that the draft does not give, each with the answers allowed."""
    rules, seat, _ = own(plan)
    answered = {order.hero for order in plan.orders if isinstance(order, Answer)}
    asked = stats.hero_questions(rules, plan.view.state, seat)
    return {name: verdicts for name, verdicts in asked.items() if name not in answered}


def _verdicts(plan: Plan) -> dict[str, tuple[Verdict, ...]]:
    verdicts = questions(plan)
    for name, hero in plan.view.state.heroes.items():
        if hero.serves(plan.seat):
            verdicts.setdefault(name, ("dismiss",))
    return verdicts


def _heroes(plan: Plan, given: Given) -> Values:
    ids = hero_ids(plan.view.state)
    values = (Value(name, name, _status(plan, name), key=ids[name]) for name in _verdicts(plan))
    return Values("Which Hero?", values, empty="No Hero serves you or awaits your answer.")


def _status(plan: Plan, name: str) -> str:
    hero = plan.view.state.heroes[name]
    status = "Your captive" if hero.captor else "On offer" if not hero.employer else "Unpaid" if hero.unpaid else ""
    return hints.hint(status, hints.talents(plan.rules, hero), f"{hero.pay} Mana a turn")


def _answers(plan: Plan, given: Given) -> Values:
    name = given["hero"]
    allowed = _verdicts(plan)[name]
    rules, hero = plan.rules, plan.view.state.heroes[name]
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
    values = (
        Value(v, v.title(), hints.hint(meanings[v], "the default" * (v == default))) for v in (*allowed[1:], allowed[0])
    )
    traits = [rules.traits[key] for key in hero.traits]
    about = " ".join(f"{trait.name}: {phrases.describe_trait(rules, trait)}." for trait in traits)
    about += "".join(f" Bears {boon}: {phrases.describe_boon(rules, hero, boon)}." for boon in hero.boons)
    return Values(f"What of {name}? {about}".strip(), values)


def _read_answer(scope: Scope, clause: Clause) -> list[Unresolved]:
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
    serving = [name for name, hero in scope.state.heroes.items() if hero.serves(scope.seat)]
    heroes = heroes or [*stats.hero_questions(scope.rules, scope.state, scope.seat), *serving]
    if not heroes:
        raise Refusal("No Hero serves you or awaits your answer.")
    return [one_of([Answer(verdict, hero) for hero in heroes for verdict in verdicts], ask=not said)]


ANSWER = Declaration(
    Answer,
    "{verdict} {hero}",
    [
        Slot("hero", slots.HERO, _heroes, about="Which Hero"),
        Slot("verdict", slots.VERDICT, _answers, about="What you decide", option="answer"),
    ],
    about="Answer a Hero, dismiss one, or decide a captive's fate",
    other_verbs=[
        Verb("hire", exact="hiring, employ, accept, take on, yes to"),
        Verb("decline", exact="reject, refuse, turn down, turn away, no thanks to, pass on"),
        Verb("retain"),
        Verb("dismiss", exact="sack, fire, lay off"),
        Verb("murder", exact="kill, execute"),
        Verb("release", exact="set free, let go"),
        Verb("convince", exact="persuade, convert"),
    ],
    advice='The order is written "hire HERO".',
    read=_read_answer,
    grave=lambda answer: answer.verdict in ("murder", "dismiss"),
    key="hero",
    hint=lambda plan: "Awaits your answer" if questions(plan) else "Dismiss",
    icon="🧝",
    command=True,
)

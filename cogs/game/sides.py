"""The `side` of `/practice`: answers to a game's sign-up questions, typed on one line in any order."""

from collections.abc import Sequence

from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.rulebooks import game_named, load_ruleset
from cogs.common.base import Interaction
from cogs.common.slash.autocomplete import Suggestion, completer
from rules.catalogue import DEFAULT_GAME
from rules.core import colours
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.prose import listed, quoted, some
from rules.core.sheet import Question
from rules.core.suggesting import holding

_MOST_NAMED = 8


def read_side(ruleset: HostedRuleset, name: str, text: str) -> dict[str, str]:
    """The answers, by their questions' keys. Raises Refusal for a part that answers none, or more than one."""
    given: dict[str, str] = {}
    questions = [question for question in ruleset.form([]) if question.options]
    for part in filter(None, map(str.strip, text.split(","))):
        fitting = _named_by(questions, part) or [each for each in questions if _takes(ruleset, name, each, part)]
        if not fitting:
            raise Refusal(f"{ruleset.title} has no side called {quoted(part)}. {_choices(questions)}")
        if len(fitting) > 1:
            raise Refusal(f"{quoted(part)} could be your {listed(each.label for each in fitting)}. Type it in full.")
        if given.setdefault(fitting[0].key, part) != part:
            raise Refusal(f"Choose one {fitting[0].label}: {given[fitting[0].key]} or {part}.")
    ruleset.read_sheet(name, given, [])
    return given


def _named_by(questions: Sequence[Question], part: str) -> list[Question]:
    return [q for q in questions if any(fold(part) in (fold(each.label), fold(each.value)) for each in q.options)][:1]


def _takes(ruleset: HostedRuleset, name: str, question: Question, part: str) -> bool:
    if question.key == "colour":  # a sheet takes any words for its name
        return colours.named(part) is not None
    try:
        ruleset.read_sheet(name, {question.key: part}, [])
    except Refusal:
        return False
    return True


def _choices(questions: Sequence[Question]) -> str:
    lists = [f"{each.label}: {some([option.label for option in each.options], _MOST_NAMED)}." for each in questions]
    return " ".join(lists) or "It has no sides to choose from."


@completer
async def sides(interaction: Interaction, typed: str) -> list[Suggestion]:
    """Completes what follows the last comma, from the questions that are not answered before it."""
    *before, last = (part.strip() for part in typed.split(","))
    questions = load_ruleset(game_named(interaction.namespace.game or DEFAULT_GAME)).form([])
    answered = [question for part in before for question in _named_by(questions, part)]
    ranked = [(at, q.label, each.label) for q in questions if q not in answered for at, each in enumerate(q.options)]
    found = holding(last, sorted(ranked, key=lambda each: each[0]), lambda each: each[2])
    return [(f"{', '.join([*before, label])} · {asked}", ", ".join([*before, label])) for _, asked, label in found]

"""Edits to a Warlock: Mana and research."""

from rules.core.errors import Refusal
from rules.warlocks.edits.words import Words, number, table_names
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Warlock
from rules.warlocks.stats import known_spells, open_topics


def mana(words: Words) -> None:
    warlock = words.state.warlocks[words.warlock()]
    warlock.mana = number(words.rest, warlock.mana)


def research(words: Words) -> None:
    warlock = words.state.warlocks[words.warlock()]
    warlock.research = number(words.rest, warlock.research)


def project(words: Words) -> None:
    """The pool is left as it is."""
    rules, seat = words.rules, words.warlock()
    warlock = words.state.warlocks[seat]
    key = None if words.nothing else table_names(rules.topics, "topic").find(words.rest)
    if key is not None and key not in open_topics(rules, warlock):
        topic = rules.topics[key]
        if key in warlock.knows or topic.needs is None:
            raise Refusal(f"{seat} already knows {topic.name}.")
        raise Refusal(f"{seat} must learn {rules.topics[topic.needs].name} before {topic.name}.")
    warlock.project = key


def learn(words: Words) -> None:
    """A topic brings those that it needs."""
    warlock = words.state.warlocks[words.warlock()]
    for key in _topics(words):
        warlock.knows += [level for level in _ladder(words.rules, key) if level not in warlock.knows]
    _drop_the_impossible(words.rules, warlock)


def forget(words: Words) -> None:
    """A topic takes with it those that need it."""
    warlock = words.state.warlocks[words.warlock()]
    for key in _topics(words):
        warlock.knows = [known for known in warlock.knows if key not in _ladder(words.rules, known)]
    _drop_the_impossible(words.rules, warlock)


def _topics(words: Words) -> list[str]:
    return list(map(table_names(words.rules.topics, "topic").find, words.items()))


def _ladder(rules: Rules, key: str) -> list[str]:
    """The topic after all that it needs, lowest first."""
    ladder = [key]
    while (needs := rules.topics[ladder[0]].needs) and needs not in ladder:
        ladder.insert(0, needs)
    return ladder


def _drop_the_impossible(rules: Rules, warlock: Warlock) -> None:
    if warlock.project not in open_topics(rules, warlock):
        warlock.project = None
    if warlock.ritual and warlock.ritual.spell not in known_spells(rules, warlock):
        warlock.ritual = None

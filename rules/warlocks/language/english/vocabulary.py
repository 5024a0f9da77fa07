"""The words of Warlocks: the declared verbs, its small words, and the names that the rules and the position give."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.names import Fit, words
from rules.core.orders.language import NameList
from rules.core.typed.english import WORDS, phrases
from rules.core.typed.lexicon import Lexicon
from rules.core.typed.tokens import ALL, AT, FILLER, LABEL, TO, UNKNOWN, VERB, VETO, Term
from rules.warlocks.rulebook import Rules
from rules.warlocks.view import View

PLACE, PIECE, BUILDING, SPELL, TOPIC, TRACK, HERO = "place", "piece", "building", "spell", "topic", "track", "hero"
SCHOOL, DEITY, PRAYER = "school", "deity", "prayer"
TOWER = "tower"
"""A Tower with no word of whose."""
FORCES = "forces"
"""Pieces of no stated kind."""
MANA, NODE, NOUN = "mana", "node", "noun"
"""A NOUN, such as `spell` or `province`, only says what kind of thing is named beside it."""

VERDICTS = ("hire", "decline", "retain", "dismiss", "murder", "release", "convince")
MARCHING = ("move", "attack")
MAKING = ("raise", "summon", "build")


class Verb(NamedTuple):
    """A verb and its synonyms, which are listed between commas."""

    word: str
    loose: str = ""
    """Like the word itself, these may be shortened or mistyped."""
    exact: str = ""


Verbs = tuple[Verb, ...]

_PHRASES = phrases(
    {
        # Which order these two give depends on their object.
        Term(VERB, "destroy"): "destroy, remove, get rid of",
        Term(VERB, "put"): "put, place, stick, plonk, drop a, throw up, spend, dump, pour, give, sink",
        Term(TOWER): "tower, capital, tower province",
        Term(FORCES, "all"): "forces, force, troops, pieces, stack, garrison, guys, soldiers",
        Term(FORCES, "one"): "piece, troop, guy",
        Term(FORCES, "units"): "units, unit",
        Term(ALL, "rest"): "whatever mana is left, what mana is left, whatever mana i have left",
        Term(MANA): "mana, manna, mp",
        Term(NODE): "node, nodes, mana node, mana nodes",
        Term(NOUN, PLACE): "province, provinces, central",
        Term(NOUN, SPELL): "spell",
        Term(NOUN, HERO): "hero, heros, heroes, captive, prisoner, offer",
        Term(NOUN, TOPIC): "project, topic, level, lvl, points, rp, research points, research project, research pool",
        Term(NOUN, DEITY): "god, goddess, deity",
        Term(NOUN, BUILDING): "improvement",
        Term(
            FILLER
        ): "perform, attempt, leading, leading them, in command, at their head, in charge, get me, gets, back, "
        "offer a, offer up, at dawn, at once, call it a turn, call it a day, worth of",
        Term(AT): "goes in, go in",
        Term(VERB, "donate"): "goes to research, go to research, research gets",
        Term(TO): "north to, south to, east to, west to, north into, south into, east into, west into",
        Term(LABEL): "warlock, tech",
        Term(VETO, "Trades are not orders. Offer one with /trade offer."): "trade, sell, gift",
        Term(VETO, "To replace an improvement, write two orders: demolish the old one, and build the new."): "replace",
    }
)
_NICKNAMES = {
    "Magic": ["low magic"],
    "Hellhound": ["hound", "dog"],
    "Thunderwyrm": ["wyrm", "thunder worm", "thunderworm"],
    "Laboratory": ["research laboratory"],
    "Magic Vault": ["mana vault", "manna vault"],
    "Mana Generator": ["manna generator"],
    "Sea Fog": ["fog"],
    "War Drums": ["drums"],
    "Far Spire": ["spire"],
}
_LEVELS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_OWN_TOWER = ("my tower", "my capital", "my tower province", "home", "my home", "base")
_JOINTS = ("to", "in", "at", "on")
_SHORT = 300


def lexicon(verbs: Verbs, view: View, text: str = "") -> Lexicon:
    """The words in which the view's seat writes that text.

    Building them costs several times as much as reading an order, and each seat of each game has its own. So a short
    text of nothing but exact and impersonal words, as every tap and command gives, is read with the lexicon that all
    games under these rules share.
    """
    if 0 < len(text) <= _SHORT:
        remembered: dict[Verbs, Lexicon] = view.rules.remembered_lexicon
        if (shared := remembered.get(verbs)) is None:
            shared = remembered[verbs] = _built(verbs, _entries(view.rules, {}, ()), "")
        if _impersonal(view, text) and all(t.fit is Fit.EXACT and t.kind != UNKNOWN for t in shared.tokens(text)):
            return shared
    # Other Warlocks' names are a player's own text, so they count only before `'s tower`.
    towers = {
        warlock.tower: [f"{seat}'s tower", *(_OWN_TOWER if seat == view.seat else ())]
        for seat, warlock in view.state.warlocks.items()
    }
    return _built(verbs, _entries(view.rules, towers, sorted(view.state.heroes)), view.seat or "")


def _impersonal(view: View, text: str) -> bool:
    """Whether no word of the text is, or begins, a word of a Warlock's or Hero's name, or of a name for a Tower."""
    names = (*view.state.warlocks, *view.state.heroes, *_OWN_TOWER)
    personal = {f"{word}s" for name in names for word in words(name)}
    typed = {word for word in words(text) if word not in _JOINTS}
    return not any(name.startswith(word) for name in personal for word in typed)


def _entries(rules: Rules, towers: dict[str, list[str]], heroes: Sequence[str]) -> NameList:
    places = rules.map.provinces
    entries = {Term(PLACE, code): [place.name, code, *towers.get(code, ())] for code, place in places.items()}
    entries |= {Term(HERO, name): [name, *_parts(name)] for name in heroes}
    entries |= _from_rules(rules)
    return tuple((term, tuple(names)) for term, names in entries.items())


@lru_cache(maxsize=10)
def _built(verbs: Verbs, entries: NameList, seat: str) -> Lexicon:
    """The lexicon of those words. The seat's own name may head or sign its orders, unless it begins another word."""
    entries += tuple((Term(VERB, word), (word, *filter(None, loose.split(", ")))) for word, loose, _ in verbs)
    exact = phrases({Term(VERB, verb.word): verb.exact for verb in verbs if verb.exact})
    taken = {word for _, names in entries for name in names if "'s " not in name for word in words(name)}
    signature = words(seat)
    spellings = [signature, signature[:1]] if signature else []
    spellings += [(*spelling[:-1], f"{spelling[-1]}s") for spelling in spellings]
    labels = {
        spelling: Term(FILLER)
        for spelling in spellings
        if spelling not in WORDS
        and not spelling[0].isdecimal()
        and not any(word.startswith(spelling[0]) for word in taken)
    }
    return Lexicon(dict(entries), labels | _PHRASES | exact)


def _from_rules(rules: Rules) -> dict[Term, list[str]]:
    entries = {Term(PIECE, key): [*_called(piece.name, key), piece.plural] for key, piece in rules.pieces.items()}
    entries |= {Term(BUILDING, key): _called(built.name, key) for key, built in rules.improvements.items()}
    entries |= {Term(SPELL, key): _called(spell.name, key) for key, spell in rules.spells.items()}
    entries |= {Term(TOPIC, key): _called(topic.name, key) for key, topic in rules.topics.items()}
    for key, topic in rules.topics.items():
        if topic.track:
            entries[Term(TRACK, topic.track)] = [topic.track]
            entries[Term(TOPIC, key)] += _levels(topic.track, topic.name)
    entries |= {Term(SCHOOL, key): [school.name] for key, school in rules.schools.items()}
    for key, deity in rules.deities.items():
        entries[Term(DEITY, key)] = [deity.name]
        if deity.prayer and deity.prayer.name:
            entries[Term(PRAYER, key)] = _called(deity.prayer.name, "")
    for names in entries.values():
        names += _NICKNAMES.get(names[0], [])
    return entries


def _called(name: str, key: str) -> list[str]:
    return list(dict.fromkeys(filter(None, [name, re.sub(r"(?i)^the ", "", name), key.replace("_", " ")])))


def _levels(track: str, name: str) -> list[str]:
    level = name.removeprefix(track).strip().lower()
    if level not in _LEVELS:
        return []
    index = _LEVELS.index(level)
    numbers = (level, str(index + 1), _SPELLED[index])
    called = [track, *_NICKNAMES.get(track.title(), [])]
    return [f"{each} {word}{number}" for each in called for number in numbers for word in ("", "level ", "lvl ")]


def _parts(name: str) -> list[str]:
    return [word for word in name.split() if len(word) > 2 and word.lower() != "the"]

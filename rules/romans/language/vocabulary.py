"""The game's names as tokens. An army or a fleet is one token, however it is called."""

import re
from collections.abc import Iterator, Sequence

from rules.core.names import Fit, words
from rules.core.typed.english import ORDINALS
from rules.core.typed.tokens import ALL, AND, FILLER, NUMBER, UNKNOWN, VERB, Term, Token
from rules.romans import naming
from rules.romans.geography import ARROWS, PAUSE
from rules.romans.plan import Plan
from rules.romans.state import FLEETS

UNIT, NAME = "unit", "name"
"""Kinds of token. A unit's value is its number or its letter."""

_DIRECTIONS = frozenset(ARROWS.values()) - {ARROWS[PAUSE]}
_ARMY = ("army", "legion", "amry", "arym", "armie", "arm", "amy")
_FLEET = ("fleet", "navy", "flet", "fleat", "feet")
_ACTS = re.compile(
    r"(?:and \d+ )?(?:both )?(?:to [^\W\d]|[-=]*>|(?:train|hold|stay|move|march|sail|board|force)|recruits?(?! \w))"
)
_EVERY_ARMY = re.compile(r"(?:all (?:my |the )?(?:(?P<count>\w+) )?armies|every army)\b", re.IGNORECASE)
_INTO = re.compile(r"(?:into|to|with) \w\b")
_NTH = re.compile(r"(\d{1,2})(?:st|nd|rd|th)")


def with_names(plan: Plan, text: str, tokens: Sequence[Token]) -> list[Token]:
    """An arrow is a key of a path here, and no preposition or ornament."""
    tables = naming.towns(plan.rules), naming.troops(plan.rules), naming.powers(plan.rules)
    found: list[Token] = []
    for token in _with_units(plan, text, tokens):
        unsure = token.kind == UNKNOWN or (token.kind == VERB and token.fit > Fit.PLURAL)
        said = words(token.text) if unsure else ()
        named = any(table.knows(word) or table.knows(word[:-1]) for word in said for table in tables)
        if named and found and found[-1].value == "a" and tables[1].match(token.text):
            found[-1] = found[-1].meaning(Term(NUMBER, "1"))
        if token.text.lower() == "both" and found and found[-1].kind == UNIT:
            found.append(token.meaning(Term(FILLER)))
        elif (
            named
            or token.text.lower() in ("leader", "general")
            or token.text in _DIRECTIONS
            or re.fullmatch(r"(?i)aggr\w*\W+\d", text[token.start : token.end + 2])
        ):
            found.append(token.meaning(Term(NAME)))
        else:
            found.append(token)
    return found


def _with_units(plan: Plan, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        token = tokens[at]
        if every := _EVERY_ARMY.match(text, token.start):
            armies = [name for name in plan.nation.units if name not in FLEETS]
            counts = [each.value for each in tokens[at:] if every.start("count") == each.start]
            if armies and counts in ([], [str(len(armies))]):
                joint = Token(AND, "and", every[0], token.start)
                yield from [each for name in armies for each in (joint, Token(UNIT, name, every[0], token.start))][1:]
                at += sum(each.start < every.end() for each in tokens[at:])
                continue
        size, unit = _unit(plan, tokens[at : at + 2])
        size, unit = (size, unit) if size else _bare(plan, tokens, at)
        if not size:
            yield token
            at += 1
            continue
        named = size + _led_by(plan, unit, tokens[at + size : at + size + 3])
        yield Token(UNIT, unit, text[token.start : tokens[at + named - 1].end], token.start)
        at += named
        joints = ("and", "&", ",") if token.text.lower() == "armies" else ("and", "&")
        while size == 2 and unit not in FLEETS and _goes_on(tokens[at : at + 2], joints):
            yield from (tokens[at], tokens[at + 1].meaning(Term(UNIT, tokens[at + 1].value)))
            at += 2


def _led_by(plan: Plan, unit: str, tokens: Sequence[Token]) -> int:
    """How many of the tokens only name the unit's leader, as `(Fabius)` and `under Fabius` do."""
    leader = plan.nation.units[unit].leader.lower() if unit in plan.nation.units else ""
    said = [token.text.lower() for token in tokens]
    if said == ["(", leader, ")"]:
        return 3
    return 2 if said[:2] in (["under", leader], ["led by", leader]) else int(said[:1] == [leader])


def _bare(plan: Plan, tokens: Sequence[Token], at: int) -> tuple[int, str]:
    """A unit's number or letter alone, where an order begins with it, as in `2 train` and `merge 2 into 1`."""
    name, before = tokens[at].text, [token.text.lower() for token in tokens[max(0, at - 3) : at]]
    after = " ".join(token.text.lower() for token in tokens[at + 1 : at + 5])
    opens = not before or (
        before[-1] in (".", ";", "then", "have", "let") or (before[-1] in (",", "and") and before[0] != "armies")
    )
    joined = (before[-1:] in (["join"], ["merge"]) and _INTO.match(after)) or before[:1] in (["join"], ["merge"])
    led = before[-2:] in (["leader", "for"], ["general", "for"])
    meant = led or (opens and _ACTS.match(after)) or (joined and before[-1] in ("join", "merge", "into", "to", "with"))
    return (1, name) if meant and name in plan.nation.units else (0, "")


def _goes_on(pair: Sequence[Token], joints: Sequence[str]) -> bool:
    """As a list does in `armies 1, 2 and 3`. In `army 1, 2` the second number is a path."""
    return len(pair) == 2 and pair[0].text.lower() in joints and pair[1].kind == NUMBER


def _unit(plan: Plan, pair: Sequence[Token]) -> tuple[int, str]:
    """How many of the two tokens name a unit, and which it is."""
    first, second = [*(token.text.lower() for token in pair), ""][:2]
    if glued := re.fullmatch(naming.UNIT, first) if first != "fleets" else None:
        return 1, naming.unit(glued[1], glued[2])
    if re.fullmatch(r"a[0-9]{1,2}", first):
        return 1, str(int(first[1:]))
    number = pair[1].value if second and pair[1].kind == NUMBER else re.sub("^#|['’]s$", "", second)
    if first in (*_ARMY, "armies") and number.isdecimal() and len(number) <= 3:
        return 2, str(int(number))
    if first in _FLEET and len(second) == 1 and second.upper() in FLEETS:
        return 2, second.upper()
    if second in ("army", "legion") and ((nth := _NTH.fullmatch(first)) or first in ORDINALS):
        return 2, nth[1] if nth else str(ORDINALS.index(first) + 1)
    units = plan.nation.units.values()
    called = [unit.name for unit in units if first == unit.leader.lower() or (first == "fleet" and unit.fleet)]
    return (1, called[0]) if len(called) == 1 and pair[0].kind not in (VERB, ALL) else (0, "")

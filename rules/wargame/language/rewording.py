"""Puts a clause of plain English into the form that its order is declared in."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.typed.sentences import substance
from rules.core.typed.tokens import ALL, AND, AT, FROM, NUMBER, PREPOSITIONS, THERE, TO, VERB, WITH, Term, Token
from rules.wargame.language.bulk import GATHER, SWEEP
from rules.wargame.language.declarations import ATTACK, BUILD, END, MOVE, REINFORCE, TECH
from rules.wargame.language.vocabulary import ADVANCING, AREA, LIGHT_VERBS, SEAT, UNIT
from rules.wargame.orders import STRIKE_VERBS
from rules.wargame.plan import Plan
from rules.wargame.rulebook import FOES, LAND

_BOMBED = ("income", "industry", "factories", "economy")
_THEATRES = {"submarines": ("sea", "naval"), "navy": ("sea", "naval"), "fighters": ("air",), "bombers": ("air",)}


def is_arm(token: Token) -> bool:
    return token.kind == UNIT and token.value in STRIKE_VERBS


def leads_to_tech(part: Sequence[Token]) -> bool:
    """Whether the clause's verb only leads up to the word `tech`, as in `raise my cavalry tech`."""
    verbs = [token.value for token in part if token.kind == VERB]
    plain = all(token.kind not in (AND, NUMBER, ALL) or token.value == "1" for token in part)
    return plain and len(verbs) == 1 and verbs[0] in (*LIGHT_VERBS, *TECH.verb_words)


def subject_of_next(part: Sequence[Token]) -> int:
    """Where the words that belong to the next verb begin, as `K8` does in `build 2 navy and K8 attacks L8`."""
    joint = max((index for index, token in enumerate(part) if token.kind == AND), default=len(part))
    kinds = [token.kind for token in substance(part[joint:])]
    return joint if kinds in ([AREA], [FROM, AREA]) else len(part)


def without_arrivals(part: list[Token]) -> list[Token]:
    """`build 8 artillery, with the artillery arriving` loses its end, if that names all of the land units."""
    joint = max((index for index, token in enumerate(part) if token.kind == AND), default=len(part))
    tail = [token for token in substance(part[joint:]) if token.kind not in (WITH, ALL, THERE)]
    bought = {token.value for token in part[:joint] if token.kind == UNIT and token.value in LAND}
    return part[:joint] if bought and (not tail or {token.value for token in tail} == bought) else part


def separate_attacks(part: list[Token]) -> list[list[Token]]:
    """`attack K9 from J8 and L8 from K8` is two attacks."""
    said = substance(part)
    paired = [token.kind for token in said] == [VERB, *[AREA, FROM, AREA] * max(2, len(said) // 3)]
    if not paired or said[0].value not in ATTACK.verb_words:
        return [part]
    return [[said[0], *said[at : at + 3]] for at in range(1, len(said), 3)]


def with_shared_target(clauses: Sequence[list[Token]]) -> Iterator[list[Token]]:
    """In `torpedo, blockade and bomb Bo`, each strike is at Bo, as it is in `bomb Bo and torpedo him`."""
    clauses = list(clauses)
    for index, clause in enumerate(clauses[1:]):
        aimed = [token.kind for token in clauses[index]] == [VERB, SEAT]
        if aimed and [token.kind for token in clause] == [VERB, THERE] and clause[0].value in STRIKE_VERBS.values():
            clauses[index + 1] = [clause[0], clauses[index][1]]
    target: list[Token] = []
    found = []
    for clause in reversed(clauses):
        strikes = bool(clause) and clause[0].kind == VERB and clause[0].value in STRIKE_VERBS.values()
        rest = clause[1:] or (target if strikes else [])
        target = rest if strikes and [token.kind for token in rest] == [SEAT] else []
        found.append([*clause[:1], *rest])
    return reversed(found)


def in_declared_form(plan: Plan, said: list[Token]) -> Iterator[list[Token]]:
    """The verb comes first, `navy attack Bo` becomes a blockade, and `build … in K8` a build and a reinforcement."""
    verb = next((token for token in said if token.kind == VERB), None)
    words = _named_once([token for token in said if token is not verb])
    if [token.kind for token in words[:2]] == [AT, AREA] and [token.kind for token in words[2:3]] in ([TO], [AREA]):
        words = words[1:]  # as in `the force in K8 attacks K9`
    if words and (meant := _implied(plan, verb, words)):
        verb = (verb or words[0]).meaning(Term(VERB, meant))
    kinds = [token.kind for token in words]
    if verb is None:
        yield said
    elif verb.value in STRIKE_VERBS.values():
        yield [verb, *(token for token in words if not _goes_without_saying(verb.value, token))]
    elif verb.value in REINFORCE.verb_words:
        yield [verb, *_destination(words)]
    elif verb.value in ATTACK.verb_words | MOVE.verb_words:
        yield [verb, *_without_whole_force(_without_owner(plan, words))]
    elif verb.value in SWEEP.verb_words:
        yield [verb, *(words[:-1] if kinds[-1:] == [WITH] else words)]  # as in `sweep with my garrisons`
    elif verb.value in GATHER.verb_words and kinds[-2:-1] in ([AT], [TO]) and words[-1].text.lower() == "front":
        yield [verb, *words[:-2]]
    elif verb.value not in BUILD.verb_words:
        yield [verb, *(token for token in words if token.kind != ALL or verb.value in TECH.verb_words | END.verb_words)]
    elif kinds[-2:] in ([AT, AREA], [TO, AREA]):
        yield [verb, *words[:-2]]
        yield [verb.meaning(Term(VERB, REINFORCE.verb)), words[-1]]
    elif kinds == [ALL, NUMBER, AT, UNIT] and words[1].value == str(plan.view.me.money):
        yield [verb, words[0], words[-1]]  # as in `spend all 12 on artillery`
    else:
        yield [verb, *(token for token in words if token.kind != THERE)]


def _named_once(words: list[Token]) -> list[Token]:
    """Reports give a city with its square, as in `Milan (I12)`."""
    again = [b for a, b in pairwise(words) if a.kind == b.kind == AREA and a.value == b.value and a.text != b.text]
    return [token for token in words if token not in again]


def _implied(plan: Plan, verb: Token | None, words: Sequence[Token]) -> str:
    """The verb that the other words call for, where the clause has none or only a light one."""
    kinds, value = [token.kind for token in words], verb.value if verb else ""
    arm = _attacking_arm(words)
    if arm and AREA not in kinds and (value in ATTACK.verb_words or (value in ("", "use", "send") and SEAT in kinds)):
        return STRIKE_VERBS[arm]
    if value in ("spend", "invest", "put") and UNIT in kinds and ALL in kinds and AREA not in kinds:
        return BUILD.verb
    if value == "raise" and (kinds[0] == NUMBER or kinds == [UNIT, TO, NUMBER]):
        return BUILD.verb if kinds[0] == NUMBER else TECH.verb
    if value == "drop" and kinds == [AREA]:
        return REINFORCE.verb
    if value in ("put", "send", "drop") and kinds[-2:] in ([AT, AREA], [TO, AREA]) and kinds[:-2] in ([], [THERE]):
        return REINFORCE.verb
    bound = [token.kind for token in words if token.text.lower() != "go"]
    if not value and bound in ([THERE, TO, AREA], [ALL, TO, AREA], [THERE, ALL, TO, AREA]):
        return REINFORCE.verb
    areas = [token.value for token in words if token.kind == AREA]
    if value in ("", "send", *ADVANCING) and len(areas) > 1 and kinds in _chains(len(areas)):
        own = plan.turn.state.held(plan.turn.seat)
        if areas[0] not in own:  # an attack before this one may take it
            return ATTACK.verb if kinds[0] == FROM and areas[1] not in own else ""
        return MOVE.verb if areas[1] in own else ATTACK.verb
    return ""


def _chains(length: int) -> list[list[str]]:
    chain = [AREA, *[TO, AREA] * (length - 1)]
    return [chain, [FROM, *chain]]


def _attacking_arm(words: Sequence[Token]) -> str:
    """The arm that attacks. In `attack Bo's navy with subs` it is the one after `with`."""
    armed = [token for before, token in pairwise(words) if before.kind == WITH and is_arm(token)]
    return next((token.value for token in (*armed, *words) if is_arm(token)), "")


def _goes_without_saying(verb: str, token: Token) -> bool:
    """Whether it is a strike's own arm, or what that arm always attacks."""
    arm = next(arm for arm, its_verb in STRIKE_VERBS.items() if its_verb == verb)
    if token.kind != SEAT and token.text.lower() in _THEATRES[arm]:
        return True
    if token.kind == UNIT:
        return token.value in (arm, FOES[arm])
    return token.kind in (ALL, *PREPOSITIONS) or (
        arm == "bombers" and token.text.lower() in _BOMBED and token.kind != SEAT
    )


def _destination(words: Sequence[Token]) -> list[Token]:
    """`K8 with them` is `K8`. A number stays, to be refused, since it may be meant to share them out."""
    return [token for token in words if token.kind not in (ALL, THERE, WITH) and token.text.lower() != "go"]


def without_all_waiting(plan: Plan, said: Sequence[Token]) -> Sequence[Token]:
    """`reinforce K8 with 12 infantry` is `reinforce K8`, if those are all of the new land units."""
    if said[0].kind != VERB or said[0].value not in REINFORCE.verb_words:
        return said
    waiting = {unit: count for unit, count in zip(LAND, plan.waiting, strict=True) if count}
    named = [token.value for token in said if token.kind in (NUMBER, UNIT)]
    counted = [each for unit in named if unit in waiting for each in (str(waiting[unit]), unit)]
    every = {each for each in named if not each.isdecimal()} == set(waiting)
    if named == [str(sum(waiting.values()))] or (every and named in (counted, counted[1::2])):
        return [token for token in said if token.kind not in (NUMBER, UNIT)]
    return said


def _without_owner(plan: Plan, words: Sequence[Token]) -> list[Token]:
    """`Bo at L8` is `L8`, if Bo holds it."""
    kinds = [token.kind for token in words[:3]]
    if kinds == [SEAT, AT, AREA] and plan.turn.state.owners.get(words[2].value) == words[0].value:
        return list(words[2:])
    return list(words)


def _without_whole_force(words: Sequence[Token]) -> list[Token]:
    """`with everything in K8` is `with K8`."""
    kept: list[Token] = []
    for token in words:
        if token.kind != ALL and not (token.kind == AT and kept and kept[-1].kind in (WITH, FROM)):
            kept.append(token)
    return kept[:-1] if kept and kept[-1].kind == WITH else kept

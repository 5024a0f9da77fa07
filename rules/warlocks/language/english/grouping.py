"""Where one order ends and the next begins, when commas and `and` part both orders and the items of one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rules.core.names import Fit
from rules.core.typed.english import IDLE
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import (
    ALL,
    AND,
    AT,
    COLON,
    DASH,
    FILLER,
    FROM,
    NUMBER,
    PREPOSITIONS,
    THERE,
    TO,
    VERB,
    WITH,
    Token,
)
from rules.warlocks.language.english.clause import Clause, Spot, route, sort_words
from rules.warlocks.language.english.vocabulary import (
    BUILDING,
    FORCES,
    HERO,
    MAKING,
    MARCHING,
    PIECE,
    PLACE,
    PRAYER,
    SPELL,
    TOPIC,
    TOWER,
    TRACK,
    VERDICTS,
)
from rules.warlocks.rulebook import ARMY

_LONGEST = 60
"""Tokens in one order."""
_UNCLEAR = "It is not clear which order each part of this belongs to. Put each order on a line of its own."
_OBJECTS = {"cast": {SPELL, PRAYER}, "research": {TOPIC, TRACK}}
_SPREAD = ("build", "demolish", "destroy", "harvest", "raise", "disband", "")
"""Verbs that can be said once for several places."""


def clauses(sentence: Sequence[Token], heading: Clause, before: Clause | None) -> list[Clause]:
    """A clause for each order in the sentence, with whatever it shares with its neighbours filled in."""
    found: list[tuple[str, Clause]] = []
    for joint, tokens in _parts(sentence):
        part = sort_words(tokens)
        if found and joint and (role := _implied_role(found[-1][1], joint, part)):
            tokens = [Token(role, "", joint.text, joint.start), *tokens]
            part = sort_words(tokens)
        listed = len(found) > 1 and _ends_list(found[-2][1], found[-1][1], joint, part)
        if found and not listed and len(found[-1][1].tokens) < _LONGEST and _continues(found[-1][1], joint, part):
            whole = found[-1][1]
            joined = sort_words([*whole.tokens, *([joint] if joint else []), *tokens])
            joined.fault = whole.fault or _doubt(whole, joint, part, [clause for _, clause in found[-2:-1]])
            found[-1] = (found[-1][0], joined)
        else:
            found.append((joint.value if joint else "", part))
    for index, (word, clause) in enumerate(found):
        previous = found[index - 1][1] if index else None
        _look_back(clause, word, previous, heading)
        _refer(clause, previous or before)
    for (_, clause), (word, following) in reversed(list(pairwise(found))):
        _look_ahead(clause, word, following)
    return [clause for _, clause in found]


def place_first(sentence: Sequence[Token]) -> Sequence[Token]:
    """Makes "the two Heor armies" into "Heor two armies", so that the number stands by what it counts."""
    tokens = list(sentence)
    for index in range(len(tokens) - 2):
        counted = index > 0 and tokens[index - 1].kind in (PIECE, FORCES)
        kinds = [token.kind for token in tokens[index : index + 3]]
        if kinds in ([NUMBER, PLACE, PIECE], [ALL, PLACE, PIECE]) and not counted:
            tokens[index], tokens[index + 1] = tokens[index + 1], tokens[index]
    return tokens


def uncounted(sentence: Sequence[Token]) -> Sequence[Token]:
    """Makes "build 2 keeps, one in H and one in WH" a plain list of places, if the numbers agree."""
    at = [index for index, token in enumerate(sentence) if token.kind == BUILDING]
    if len(at) != 1 or not at[0] or sentence[at[0] - 1].kind != NUMBER:
        return sentence
    rest = [token for token in sentence[at[0] + 1 :] if (token.kind, token.value) != (NUMBER, "1")]
    rest = rest[1:] if rest and rest[0].kind in (AND, COLON, DASH) else rest
    listing = all(token.kind in (AT, AND, FILLER, PLACE, TOWER) for token in rest)
    if listing and 1 < int(sentence[at[0] - 1].value) == sum(token.kind in (PLACE, TOWER) for token in rest):
        return [*sentence[: at[0] - 1], sentence[at[0]], *rest]
    return sentence


def _parts(sentence: Sequence[Token]) -> Iterator[tuple[Token | None, list[Token]]]:
    """The sentence cut at each comma or `and`, and where a new order plainly begins without one."""
    joint: Token | None = None
    part: list[Token] = []
    for index, token in enumerate(sentence):
        if token.kind == AND or _repeats(part, sentence[index : index + 2]) or _starts_anew(part, token):
            if substance(part):
                yield joint, part
                joint = None
            if token.kind == AND and (joint is None or joint.value != "then"):
                joint = token
            part = []
        if token.kind != AND:
            part.append(token)
    if substance(part):
        yield joint, part


def _repeats(part: Sequence[Token], ahead: Sequence[Token]) -> bool:
    """Whether a like order begins here with no comma, as in "H->WH EH->UR" or "keep in H lab in NR"."""
    if not part or part[-1].kind != PLACE:
        return False
    if ahead[0].kind == BUILDING:
        return [token.kind for token in part[-_LONGEST:] if token.kind in (BUILDING, PLACE)] == [BUILDING, PLACE]
    kinds = [token.kind for token in (*part[-2:], *ahead)]
    return kinds == [TO, PLACE, PLACE, TO] and part[-1].value != ahead[0].value


def _starts_anew(part: Sequence[Token], verb: Token) -> bool:
    """Whether this is a second verb that nothing leads up to."""
    if verb.kind != VERB or verb.value == IDLE:
        return False
    said = substance(part[-_LONGEST:])
    if verb.fit is not Fit.EXACT or not said or said[-1].kind in PREPOSITIONS:
        return False
    if said[-1].kind == VERB:
        return said[-1].value in ("pray", "raise") and verb.value != said[-1].value
    if part[-1].kind == FILLER and part[-1].text.lower() in ("for", "of", "my", "the", "a", "current"):
        return False
    return any(token.kind == VERB for token in said)


def _implied_role(whole: Clause, joint: Token, part: Clause) -> str:
    """The preposition that is left out of "to WH, then D" and of "from H and EH"."""
    if not (whole.marching and whole.spots and part.only_places and len(part.spots) == 1 and not part.spots[0].role):
        return ""
    return TO if joint.value == "then" else FROM if whole.spots[-1].role == FROM else ""


def _continues(whole: Clause, joint: Token | None, part: Clause) -> bool:
    """Whether the part is more of the order before it."""
    if joint is None:
        return False
    if whole.only_places and len(whole.spots) == 1 and not (part.only_places and part.spots[0].role in ("", AT)):
        return True  # "In Heor, build a temple"
    if part.verb:
        named = bool(whole.heroes) and not (whole.verb or whole.spots or whole.things) and joint.value == "and"
        bare = whole.company and not (whole.verb or whole.spots or whole.things) and joint.value == "and"
        if bare and (part.strays or (part.marching and part.company)):
            return True  # it may be more of one force, so they stand or fall together
        return (named and part.marching) or _carries_on(whole, part)  # "Maya and 2 armies go to WH"
    if part.strays and not part.things and not part.routed:
        return True  # it may qualify the order, so they stand or fall together
    if whole.verb and not whole.content() and whole.does not in ("pray", "raise", IDLE):
        return True
    if whole.does == "cast" or (not whole.verb and whole.things and whole.things[0].token.kind != BUILDING):
        open_ended = whole.routed and (not whole.forces or _ends_with_company(whole)) and not part.spots
        placed = part.only_places and (len(part.spots) == 1 or not whole.spots)
        return not part.things and (placed or open_ended or (bool(whole.forces) and not whole.spots))
    if whole.marching or (not whole.verb and whole.company and not whole.things):
        return _marches_on(whole, part)
    if part.only_places and len(part.spots) == 1:
        return not whole.spots or part.spots[0].role not in ("", AT) or whole.does not in _SPREAD
    return not (part.spots or _names_any(part))


def _ends_list(earlier: Clause, whole: Clause, joint: Token | None, part: Clause) -> bool:
    """Whether a lone place belongs with the order before it, as H does in "temple in EH and H, and a lab in SZ"."""
    spread = earlier.does in _SPREAD and bool(earlier.spots) and not earlier.marching
    anew = (bool(part.spots) and not part.routed) or (
        part.verb is not None and joint is not None and joint.value != ","
    )
    return spread and whole.only_places and whole.spots[0].role in ("", AT) and anew


def _carries_on(whole: Clause, part: Clause) -> bool:
    """Whether a part with a verb finishes the march before it, as in "take 2 armies from H and attack WH"."""
    unfinished = (whole.marching and not whole.routed) or (not whole.verb and not whole.things and not whole.routed)
    return part.does in MARCHING and unfinished and not part.company and not (whole.spots and part.leaves)


def _marches_on(whole: Clause, part: Clause) -> bool:
    if part.things:
        return False
    if not whole.routed:
        if not whole.marching and not (part.routed or part.leaves or not part.spots or part.only_places):
            return False
        # "Heor (2 armies, 1 hellhound) -> WH" is one march, and "2 armies from H, 1 from LH to WH" is two.
        arrives = [spot.role for spot in part.spots] == [TO] and (whole.leaves or not whole.verb)
        return arrives or not (whole.spots and whole.company and part.company and part.spots)
    if part.only_places or (part.heroes and part.leaves and not (part.forces or part.routed)):
        return len(part.spots) == 1 and not (part.leaves and whole.leaves)
    if whole.heroes and not (whole.forces or whole.leaves or part.routed) and _ends_with_company(whole):
        return True  # "attack WH with Maya and 2 armies from H"
    return not part.spots or (not whole.leaves and len(whole.spots) == 1 and not part.routed and not whole.company)


def _doubt(whole: Clause, joint: Token | None, part: Clause, earlier: Sequence[Clause]) -> str:
    if part.strays or joint is None:
        return ""
    if whole.marching and whole.routed and not part.spots and part.forces:
        # Is "H -> WH, hellhound x2" a march of two Hellhounds, or a march and a summons?
        led = substance(part.tokens)[0].kind == WITH or _ends_with_company(whole)
        armies = not whole.company and all(
            item.token.value == ARMY or item.token.kind == FORCES for item in part.forces
        )
        return "" if led or armies else _UNCLEAR
    if whole.marching and whole.routed and part.only_places and not part.leaves and joint.value != "then":
        via = part.spots[0].role not in ("", TO, AT)
        return (
            "" if via else "A force goes to one place. Write each move with its own pieces, or a path as H -> WH -> D."
        )
    if not whole.verb and not whole.spots and part.company and part.routed and earlier and not earlier[0].marching:
        return _UNCLEAR
    return ""


def _look_back(clause: Clause, joint: str, previous: Clause | None, heading: Clause) -> None:
    """Fills in the verb, the thing or the place that was said once, earlier."""
    if heading.routed and not (clause.spots or clause.things or clause.verb) and clause.company:
        clause.spots, clause.verb = heading.spots, heading.verb
    if heading.routed:
        heading = Clause([])
    clause.near = heading.spots[0].token if heading.spots else None
    if clause.verb is None and previous is not None and previous.verb and _suits(previous.does, clause):
        clause.verb = previous.verb
    elif clause.verb is None and heading.verb and _suits(heading.does, clause):
        clause.verb = heading.verb
    if previous is None:
        return
    fronted = previous.spots[:1] if previous.spots and _opens_with_place(previous) else []
    clause.near = fronted[0].token if fronted else previous.near
    alone = not (clause.company or clause.things) and clause.verb is previous.verb and len(clause.spots) == 1
    if clause.verb is previous.verb and clause.does == "research":
        clause.fault = previous.fault = "You research one project at a time, and there is no queue. Name just one."
    elif previous.marching:
        _march_with(clause, joint, previous)
    elif (
        clause.does == "move" and not clause.company and len(clause.spots) == 1 and previous.does in ("raise", "summon")
    ):
        clause.fault = "New pieces cannot move until next turn. To move others, say which, or from where."
    elif alone and previous.does in _SPREAD and previous.spots:
        # "build keeps in Heor and West Heor"
        clause.things, clause.forces, clause.nouns = previous.things, previous.forces, previous.nouns
        if any((item.number or 1) > 1 for item in (*previous.things, *previous.forces)):
            clause.fault = previous.fault = _UNCLEAR


def _march_with(clause: Clause, joint: str, previous: Clause) -> None:
    if not (clause.marching or (clause.verb is None and clause.spots and clause.company and not previous.routed)):
        return
    origins, steps = route(previous)
    if clause.verb is previous.verb and clause.leaves and not clause.routed and steps:
        clause.spots += [Spot(step.token, TO) for step in steps]  # "attack WH from H and from LH"
        if previous.company and not clause.company:
            clause.fault = previous.fault = _UNCLEAR
    elif len(clause.spots) == 1 and clause.routed and origins:
        if joint == "then" and not clause.company:
            clause.fault = "If the same force goes on, write one path, as in H -> WH -> D. If not, say where from."
        elif clause.verb is previous.verb:
            clause.spots.insert(0, Spot(origins[0].token, FROM))  # "1 army from H to WH and 1 to LH"


def _look_ahead(clause: Clause, joint: str, following: Clause) -> None:
    """Fills in the place that is said once, at the end."""
    shared = clause.verb is following.verb or (following.verb is None and clause.verb is None)
    if not shared or joint == "then" or not following.spots:
        return
    if clause.does == "cast" and not clause.spots and clause.near is None and len(following.spots) == 1:
        clause.near = following.spots[0].token  # "cast Bolt and Unmake on UK"
    elif clause.marching and not clause.routed and following.routed:
        clause.spots += [Spot(step.token, TO) for step in route(following)[1]]
    elif not clause.spots and not following.marching and clause.near is None and _alike(clause, following):
        clause.spots = following.spots[:1]


def _refer(clause: Clause, previous: Clause | None) -> None:
    """Replaces `there` with the place where the order before ended."""
    for index, spot in enumerate(clause.spots):
        if spot.token.kind == THERE and previous is not None and previous.spots:
            last = (route(previous)[1] if previous.marching else previous.spots)[-1:]
            if last and (spot.role or spot.token.text.lower() == "there"):
                place = last[0].token
                meant = Token(place.kind, place.value, spot.token.text, spot.token.start)
                clause.spots[index] = replace(spot, token=meant, role=spot.role or (TO if clause.marching else AT))


def _suits(verb: str, clause: Clause) -> bool:
    """Whether a verb that was said earlier can be this clause's too."""
    things = {item.token.kind for item in clause.things}
    if verb in MARCHING:
        return not things and bool(clause.spots)
    if verb in _OBJECTS:
        return bool(things) and things <= _OBJECTS[verb]
    if verb in ("donate", "put"):
        return bool(clause.amounts) and not (clause.spots or clause.forces)
    if clause.routed:
        return False
    if verb in VERDICTS:
        return bool(clause.heroes) and not things and (not clause.forces or verb == "dismiss")
    if verb in (*MAKING, "demolish", "destroy", "disband"):
        return things <= {BUILDING} and not (clause.heroes and verb != "raise")
    return verb != IDLE and not (things or clause.company)


def _alike(clause: Clause, other: Clause) -> bool:
    if clause.things:
        return all(item.token.kind == BUILDING for item in (*clause.things, *other.things)) and bool(other.things)
    return bool(clause.forces and other.forces) and clause.does in ("disband", "destroy")


def _names_any(clause: Clause) -> bool:
    return bool(clause.things or clause.forces or clause.heroes)


def _ends_with_company(clause: Clause) -> bool:
    return substance(clause.tokens)[-1].kind in (PIECE, FORCES, HERO, NUMBER) and bool(clause.forces or clause.heroes)


def _opens_with_place(clause: Clause) -> bool:
    first, *rest = substance(clause.tokens)
    return first.kind in (AT, FROM) or (first.kind == PLACE and bool(rest) and rest[0].kind != TO and not clause.routed)

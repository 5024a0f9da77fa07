"""What a pact is worth to a computer player, in Mana, and which it will not make at any price."""

from msgspec.structs import replace

from rules.core.sheet import Seat
from rules.core.trade import Pact
from rules.warlocks import passage
from rules.warlocks.computer.survey import Survey
from rules.warlocks.computer.worth import Worth
from rules.warlocks.relations import conquest_goal, land_of_side, pact_between, partners, side
from rules.warlocks.state import Treaty

LONGEST = 6
"""In turns. It cannot tell how things will stand after more."""
_MOST_PACTS = 2
_NEAR = 2
"""Pieces within this many steps of a rival's land are counted as facing it."""
_PIECE = 0.6
"""What each piece that one side has over the other costs the weaker in a turn of war."""
_SECOND_FRONT = 0.35
"""What each piece of a third party that faces the player adds to a turn of peace."""
_BREATHING_SPACE = 3
"""What a turn of peace adds when the ritual is near."""
_TOLL = 2.5
"""What a turn of passage costs, in safety."""
_ROAD = 0.7
"""What each province that passage brings within reach adds to a turn of it."""
_DISTRUST = 3
"""What each pact that the partner has broken takes from a turn of this one."""


def objection(survey: Survey, partner: Seat, pact: Pact) -> str:
    """Why the player will have no such pact with that rival, if it will not."""
    state, seat = survey.state, survey.seat
    foes = [name for name in survey.rivals if name not in survey.friends and name not in side(state, partner)]
    if not foes:
        return "If I make peace with you, I have nobody left to fight."
    if len(partners(state, seat).keys() - {partner}) >= _MOST_PACTS:
        return "I have sworn to enough pacts already."
    goal, held = conquest_goal(survey.rules, state, partner), land_of_side(state, partner)
    if goal and held > goal * 0.6 and held > max(land_of_side(state, name) for name in (seat, *foes)):
        return "You hold too much land, and someone must stop you."
    if pact.turns > LONGEST:
        return f"I will not bind myself for more than {LONGEST} turns."
    old = pact_between(state, seat, partner)
    if old and (state.turn + pact.turns <= old.until or (old.kind, pact.kind) == ("passage", "peace")):
        return "That is less than the pact that we have."
    if pact.kind == "passage" and any(survey.distance(survey.me.tower, code) <= 1 for code in state.owned(partner)):
        return "You are too near my Tower for me to open my roads."
    return ""


def value(worth: Worth, partner: Seat, pact: Pact) -> float:
    """What the pact adds to any that the two have. It is negative if the player would rather be free."""
    survey = worth.survey
    state, old = survey.state, pact_between(survey.state, survey.seat, partner)
    bound = old.until - state.turn + 1 if old else 0
    total = _peace(worth, partner) * max(0, pact.turns - bound)
    if pact.kind == "passage":
        total += (_ROAD * _opened(survey, partner) - _TOLL) * (
            pact.turns - (bound if old and old.kind == "passage" else 0)
        )
    return total - _DISTRUST * pact.turns * sum(wrong.by == partner for wrong in state.betrayals)


def neighbours(survey: Survey) -> list[Seat]:
    """The rivals whose land touches the player's."""
    owners = {survey.state.provinces[other].owner for code in survey.land for other in survey.rules.borders(code)}
    return [name for name in survey.rivals if name in owners]


def _peace(worth: Worth, partner: Seat) -> float:
    survey = worth.survey
    if partner not in (near := neighbours(survey)):
        return 0
    others = [name for name in near if name != partner and name not in survey.friends]
    balance = _facing(survey, partner, survey.seat) - _facing(survey, survey.seat, partner)
    gain = _PIECE * balance + _SECOND_FRONT * sum(_facing(survey, name, survey.seat) for name in others)
    if worth.hurrying:
        return gain + _BREATHING_SPACE
    outlets = [code for code in survey.border if survey.state.provinces[code].owner != partner]
    return gain - worth.land_yield * max(0, 1 - len(outlets) / 3)


def _facing(survey: Survey, seat: Seat, other: Seat) -> float:
    """The strength of that seat's pieces near the other's land, in Armies."""
    state, strength = survey.state, 0.0
    near = set(state.owned(other))
    for _ in range(_NEAR):
        near.update(*map(survey.rules.borders, near))
    for code in state.owned(seat):
        if code in near:
            pieces = state.provinces[code].pieces
            strength += sum(count * (1 + survey.arms[seat][kind].attack / 4) for kind, count in pieces.items())
    return strength


def _opened(survey: Survey, partner: Seat) -> int:
    """How many provinces passage would bring within an Army's reach."""
    state = replace(survey.state, pacts=[Treaty((survey.seat, partner), "passage", survey.state.turn)])
    ends = {end for code in survey.land for end in passage.crossings(survey.rules, state, survey.seat, code, 1)}
    return min(4, sum(not (survey.owns(end) or survey.spares(end) or end in survey.border) for end in ends))

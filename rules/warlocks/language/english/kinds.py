"""Which kind of order a clause is, when its verb is loose or missing."""

from rules.core.typed.english import IDLE
from rules.core.typed.tokens import AT, FROM
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.vocabulary import (
    BUILDING,
    FORCES,
    MAKING,
    MANA,
    MARCHING,
    NODE,
    PIECE,
    PRAYER,
    SPELL,
    TOPIC,
    TRACK,
    VERDICTS,
)
from rules.warlocks.rulebook import ARMY

_BY_THING = {BUILDING: "build", SPELL: "cast", PRAYER: "pray", TOPIC: "research", TRACK: "research"}


def kind_of(clause: Clause) -> str | None:
    """A verb of the order that the clause gives. A loose verb such as `make` or `destroy` takes it from its object."""
    verb = clause.does
    thing = clause.things[0].token.kind if clause.things else None
    if verb in (*MAKING, "hire") and not clause.heroes and (clause.forces or thing == BUILDING):
        return _made(clause)
    if verb in ("destroy", "dismiss") and not clause.heroes and (clause.forces or verb == "destroy"):
        return "disband" if clause.forces else "harvest" if NODE in clause.sorts else "demolish"
    if verb in VERDICTS or (verb == "raise" and clause.heroes):
        return None if clause.forces else "hire"
    if verb == "put":
        aimed = thing in (TOPIC, TRACK) or any(noun.value == TOPIC for noun in clause.nouns)
        return "donate" if aimed else "build" if thing == BUILDING else None
    if verb == "research" and clause.verb and clause.amounts and clause.amounts[0].start < clause.verb.start:
        return "donate"
    if verb == "build" and thing == TOPIC:
        return "research"
    if verb == "cast" and thing == PRAYER:
        return "pray"
    return verb or _verbless(clause, thing)


def holds_back(clause: Clause) -> bool:
    """Whether it tells pieces to stay, as "keep 1 army in Heor" does."""
    if clause.does == IDLE:
        return clause.company or bool(clause.things) or clause.routed
    if not _keeps(clause):
        return False
    keep = clause.things[0]
    counted = [*(item.token for item in clause.forces), *clause.amounts, *filter(None, [keep.count])]
    return any(token.start > keep.token.start for token in counted) and not keep.role and not keep.article


def _keeps(clause: Clause) -> bool:
    """Whether `keep` may be a verb here."""
    building = clause.verb is not None and clause.verb in clause.tokens and clause.does not in MARCHING
    return bool(clause.things) and clause.things[0].token.text.lower() == "keep" and not building


def _made(clause: Clause) -> str:
    if not clause.forces:
        return "raise" if clause.does == "raise" and clause.things[0].role in (AT, FROM) else "build"
    token = clause.forces[0].token
    if token.kind == FORCES:
        return "summon" if clause.does == "summon" or token.value == "units" else "raise"
    return "raise" if token.value == ARMY else "summon"


def _verbless(clause: Clause, thing: str | None) -> str | None:
    if thing in (TOPIC, TRACK) and clause.amounts and MANA in clause.sorts:
        return "donate"
    if _keeps(clause) and clause.heroes:
        return IDLE if clause.spots else "hire"
    if thing == BUILDING and clause.forces and clause.things[0].role == AT:
        return _made(clause)
    if thing:
        return _BY_THING[thing]
    if clause.marching:
        return None if clause.only_places and len(clause.spots) == 1 and clause.near is None else "move"
    if clause.heroes:
        return "hire"
    return (
        _made(clause) if clause.forces and clause.forces[0].token.kind == PIECE and not clause.forces[0].known else None
    )

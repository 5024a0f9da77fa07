"""What a computer player makes of the fog: a guess at what it hides, and where to scry."""

from rules.core.sheet import Seat
from rules.warlocks import fog, stats
from rules.warlocks.computer.purse import Purse
from rules.warlocks.computer.survey import Survey
from rules.warlocks.effects import Ritual, Scry
from rules.warlocks.orders import Cast
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.state import State

_ARMED_BY = 3
"""From this turn on, an independent province that has not been seen is taken to have its Army."""
_NEAR = 3
"""Only a rival's Tower within this many steps of the player's land is worth scrying."""
_MENACING = 0.5


def fill_in(rules: Rules, state: State, seat: Seat) -> None:
    """Puts guesses in place of the blanks: land is as last seen, and rivals are as rich and learned as oneself."""
    if not isinstance(state, fog.Known):
        return
    me = state.warlocks[seat]
    towers = {warlock.tower for warlock in state.warlocks.values()}
    for code, memory in state.memories.items():
        province = state.provinces[code]
        if memory.sighting:
            province.pieces, province.improvements = dict(memory.sighting.pieces), list(memory.sighting.improvements)
        elif province.owner:
            province.improvements = list(state.provinces[me.tower].improvements)
        if not province.pieces and state.turn >= _ARMED_BY and (province.owner is None or code in towers):
            province.pieces = {ARMY: 1}
    rituals = [spell for spell in rules.spells.values() if spell.effect(Ritual)]
    usual = [topic for topic in me.knows if all(topic != spell.needs for spell in rituals)]
    for name in state.closed_books:
        rival = state.warlocks[name]
        rival.knows = list(dict.fromkeys([*usual, *rival.knows]))
        rival.mana += max([me.mana, *(spell.cost for spell in rituals if stats.can_cast(rival, spell))])


def scry(survey: Survey, purse: Purse) -> None:
    """Scries a menacing rival's Tower nearby, or with Mana that would be wasted, the fog beyond the border."""
    rules, state = survey.rules, survey.state
    if not isinstance(state, fog.Known) or not state.memories or survey.level.caretaker:
        return
    usable = [key for key in survey.spells if rules.spells[key].effect(Scry) and rules.spells[key].target == "anywhere"]
    key = next((key for key in usable if not any(isinstance(o, Cast) and o.spell == key for o in purse.orders)), None)
    if key is None or (cost := rules.spells[key].cost) > purse.spare:
        return
    towers = [state.warlocks[name].tower for name, menace in survey.menace.items() if menace > _MENACING]
    near = [code for code in towers if code in state.memories and _steps_away(survey, code) <= _NEAR]
    if near and not survey.me.ritual and survey.thinks_of_it():
        purse.pay(Cast(key, near[0]), cost)
    elif not purse.donated and purse.mana + purse.net_income - cost >= survey.realm.mana_limit:
        purse.pay(Cast(key, min(state.memories, key=lambda code: _dullness(survey, code))), cost)


def _steps_away(survey: Survey, code: str) -> int:
    return min(survey.distance(own, code) for own in survey.land)


def _dullness(survey: Survey, code: str) -> tuple[int, bool, int]:
    """Least for a rival's province just out of sight, and of those, for the one nearest to the player's Tower."""
    unowned = survey.state.provinces[code].owner is None
    return _steps_away(survey, code), unowned, survey.distance(survey.me.tower, code)

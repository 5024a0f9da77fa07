"""The end of step 6: whoever has lost the Tower Province is out, all at the same moment."""

from rules.warlocks.events import Eliminated, HeroChanged
from rules.warlocks.state import Fallen
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.fealty import free_vassals
from rules.warlocks.turn.heroes import release


def eliminate(turn: Turn) -> None:
    state = turn.state
    takers = {seat: state.provinces[warlock.tower].owner for seat, warlock in state.warlocks.items()}
    losers = [seat for seat, taker in takers.items() if taker != seat]
    for seat in losers:
        warlock = state.warlocks.pop(seat)
        freed = state.owned(seat)
        heir = takers[seat] if turn.rules.victory.spoils and takers[seat] not in losers else None
        for code in freed:
            state.provinces[code].owner, state.provinces[code].pieces = heir, {}
        state.fallen[seat] = Fallen(
            state.turn, warlock.tower, warlock.school, warlock.deity, warlock.colour, warlock.hex
        )
        turn.events.append(Eliminated(seat, warlock.tower, takers[seat], tuple(freed), heir))
        turn.lose_boons(seat, warlock, seat)
    free_vassals(turn)
    for name, hero in list(state.heroes.items()):
        if hero.employer in losers and hero.captor in (None, *losers):
            turn.events.append(HeroChanged(name, "lost", hero.at, hero.employer))
            turn.remove_hero(name)
        elif hero.captor in losers:
            release(turn, name, "let-go")

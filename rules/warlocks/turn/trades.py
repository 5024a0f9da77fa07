"""Step 1: accepted trades. Everything is handed over before anything is received."""

from collections.abc import Sequence

from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.events import HeroChanged, Traded
from rules.warlocks.trading import MANA, RESEARCH, legs, obstacle
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.pacts import make_pact
from rules.warlocks.turn.rituals import break_rituals


def settle_trades(turn: Turn, trades: Sequence[Trade]) -> None:
    sound: list[Trade] = []
    for trade in trades:
        why = obstacle(turn.rules, turn.state, sound, trade)
        turn.events.append(Traded(trade, why))
        if why is None:
            sound.append(trade)
            make_pact(turn, trade)
    deliveries = [leg for trade in sound for leg in legs(trade)]
    for giver, receiver, goods in deliveries:
        turn.add_mana(giver, "trade", -goods.amounts.get(MANA, 0), receiver)
        turn.add_research(giver, "trade", -goods.amounts.get(RESEARCH, 0), receiver)
        for code in goods.places:
            _cede(turn, giver, receiver, code)
    for giver, receiver, goods in deliveries:
        turn.windfall(receiver, "trade", goods.amounts.get(MANA, 0), giver)
        turn.add_research(receiver, "trade", goods.amounts.get(RESEARCH, 0), giver)
    break_rituals(turn)


def _cede(turn: Turn, giver: Seat, receiver: Seat, code: str) -> None:
    province = turn.state.provinces[code]
    province.owner = receiver
    turn.traded.add(code)
    turn.done["gave", giver, code] += 1
    for name, hero in turn.state.heroes.items():
        if hero.at == code and hero.serves(giver):
            hero.at = turn.state.warlocks[giver].tower
            turn.moved.add(name)
            turn.events.append(HeroChanged(name, "sent_home", hero.at, giver))

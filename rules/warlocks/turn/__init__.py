"""The close of a turn. Each step is a file of this package, and a dry run of a draft runs the same steps."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.events import Event
from rules.warlocks.fog import remember
from rules.warlocks.orders import Order
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State
from rules.warlocks.turn.building import demolish_and_build
from rules.warlocks.turn.casting import cast_spells
from rules.warlocks.turn.combat import fight
from rules.warlocks.turn.context import GAME_OVER, Turn
from rules.warlocks.turn.fealty import bind_oaths, offer_oaths
from rules.warlocks.turn.heroes import answer_heroes
from rules.warlocks.turn.income import collect_income
from rules.warlocks.turn.movement import form_up, march
from rules.warlocks.turn.mustering import disband, raise_and_summon
from rules.warlocks.turn.pacts import break_pacts, end_pacts
from rules.warlocks.turn.proclamations import proclaim
from rules.warlocks.turn.season import roll_new_season
from rules.warlocks.turn.trades import settle_trades
from rules.warlocks.turn.treasury import choose_research, donate, donate_the_rest, harvest
from rules.warlocks.turn.victory import declare_victory


def resolve(
    rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], trades: Sequence[Trade], dice: Dice
) -> Outcome[State, Event]:
    if state.ending:
        raise Refusal(GAME_OVER)
    turn = Turn(rules, state, orders, dice)
    prepare(turn, trades)
    march(turn)
    fight(turn)
    demolish_and_build(turn)
    lands = turn.state.lands()  # from here on, no province changes hands
    declare_victory(turn, lands)
    bind_oaths(turn)
    end_pacts(turn)
    turn.state.turn += 1
    if not turn.state.ending:
        roll_new_season(turn)
        collect_income(turn, lands)
    turn.state.fog = remember(rules, state, turn.state, turn.events) if rules.fog else None
    return turn.outcome()


def prepare(turn: Turn, trades: Sequence[Trade]) -> None:
    """Everything up to the moment when the forces set out."""
    proclaim(turn)
    answer_heroes(turn)
    settle_trades(turn, trades)
    break_pacts(turn)
    offer_oaths(turn)
    disband(turn)
    choose_research(turn)
    donate(turn)
    harvest(turn)
    raise_and_summon(turn)
    cast_spells(turn)
    donate_the_rest(turn)
    form_up(turn)

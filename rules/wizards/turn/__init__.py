"""The order of events."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.wizards.events import Event
from rules.wizards.orders import Order
from rules.wizards.rulebook import Rules
from rules.wizards.state import State
from rules.wizards.turn.battles import fight_battles
from rules.wizards.turn.building import build
from rules.wizards.turn.context import Turn
from rules.wizards.turn.control import lose_empty_shires, take_control
from rules.wizards.turn.exploring import explore_and_duel
from rules.wizards.turn.growth import grow
from rules.wizards.turn.happenings import random_events
from rules.wizards.turn.information import inform
from rules.wizards.turn.monsters import stir_monsters
from rules.wizards.turn.movement import move
from rules.wizards.turn.mustering import disband, muster
from rules.wizards.turn.preferences import set_preferences_and_alliances
from rules.wizards.turn.production import produce, tax
from rules.wizards.turn.research import research
from rules.wizards.turn.ruling import rule_shires
from rules.wizards.turn.spells import cast_spells, loose_charmed_monsters
from rules.wizards.turn.standing import call_off, carry_over
from rules.wizards.turn.trade import trade
from rules.wizards.turn.transfers import give_and_transfer
from rules.wizards.turn.upkeep import pay_upkeep_and_feed
from rules.wizards.turn.victory import close, take_cities
from rules.wizards.turn.visitors import welcome_visitors


def resolve(rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, state, orders, dice)
    play(turn)
    close(turn)
    return Outcome(turn.state, turn.events)


def play(turn: Turn) -> None:
    act(turn)
    reckon(turn)


def act(turn: Turn) -> None:
    set_preferences_and_alliances(turn)
    call_off(turn)
    trade(turn)
    muster(turn)
    cast_spells(turn)
    give_and_transfer(turn)
    disband(turn)
    explore_and_duel(turn)
    move(turn)
    loose_charmed_monsters(turn)
    fight_battles(turn)
    take_cities(turn)
    take_control(turn)
    rule_shires(turn)
    build(turn)


def reckon(turn: Turn) -> None:
    """The rest of the turn, in which the only orders are RESEARCH and INFO."""
    produce(turn)
    tax(turn)
    pay_upkeep_and_feed(turn)
    research(turn)
    grow(turn)
    if not turn.dry_run:
        stir_monsters(turn)
        random_events(turn)
        welcome_visitors(turn)
    lose_empty_shires(turn)
    carry_over(turn)
    inform(turn)

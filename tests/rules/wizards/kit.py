"""Positions and turns for the tests of War of Wizards."""

from config import library, yamlfile
from rules.core.dice import Dice, key_from_seed
from rules.core.typed.message import Message
from rules.wizards import turn
from rules.wizards.house_rules import build_rules
from rules.wizards.language import LANGUAGE
from rules.wizards.language.reader import Reader
from rules.wizards.plan import Plan
from rules.wizards.scenario import read_scenario
from rules.wizards.setup import setup
from rules.wizards.signup import trial_sheets
from rules.wizards.view import make_view


def rules_with(**changes):
    return build_rules([*(document.data for document in library.defaults("wizards")), changes])


RULES = rules_with()


def start(seats=4, seed=1, rules=RULES):
    """A new game, whose seats are Azimar, Belisande, Caradoc, Drusilla and so on."""
    return setup(rules, trial_sheets(rules, seats, seed), Dice(key_from_seed(seed))).state


def state_of(text, rules=RULES):
    """From a scenario's `position`, as YAML."""
    return read_scenario(rules, yamlfile.parse("position.yaml", text.encode()).data, None, None).state


def view_of(state, seat, rules=RULES):
    return make_view(rules, state, seat)


def play(state, orders=None, seed=1, rules=RULES):
    """One turn's Outcome, from each seat's typed Orders."""
    return turn.resolve(rules, state, orders or {}, Dice(key_from_seed(f"{seed}/{state.turn}")))


write = LANGUAGE.write


def read(view, draft, text):
    return LANGUAGE.read(Plan(LANGUAGE, view), draft, text)


def check(view, orders):
    return LANGUAGE.check(Plan(LANGUAGE, view), orders)


def menu(view, draft, path):
    return LANGUAGE.menu(Plan(LANGUAGE, view), draft, path)


def parse(view, text):
    """The orders that a text gives by their form alone, legal or not, and its refusals."""
    plan = Plan(LANGUAGE, view)
    message = Message(Reader(plan, text))
    return [order for each in message.orders for order in each.resolve(plan).options], message.refused

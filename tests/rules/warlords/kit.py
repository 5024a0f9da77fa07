"""Rules on a small land, and positions written as a scenario writes them."""

from functools import cache

import yaml

from config import library
from rules.warlords.house_rules import build_rules
from rules.warlords.ruleset import Warlords
from rules.warlords.scenario import read_scenario

SMALL = {key: value for key, value in library.presets("warlords")["vale"].data.items() if key != "about"}


def rules_with(*layers):
    return build_rules([*(document.data for document in library.defaults("warlords")), *layers])


@cache
def small_rules():
    return rules_with(SMALL)


@cache
def illuria():
    return rules_with()


def read(view, draft, text):
    return Warlords(view.rules).read(view, draft, text)


def check(view, orders):
    return Warlords(view.rules).check(view, orders)


def menu(view, draft, path):
    return Warlords(view.rules).menu(view, draft, path)


def write(rules, order):
    return Warlords(rules).write(order)


def state_of(text, rules=None):
    return read_scenario(rules or small_rules(), yaml.safe_load(text), None, None).state

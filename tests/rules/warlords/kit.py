"""Rules on a small land, and positions written as a scenario writes them."""

from functools import cache
from pathlib import Path

import yaml

from config import library
from config.yamlfile import parse
from rules.warlords.house_rules import build_rules

SMALL = parse("small.yaml", Path(__file__).with_name("small.yaml").read_bytes()).data


def rules_with(*layers):
    return build_rules([*(document.data for document in library.defaults("warlords")), *layers])


@cache
def small_rules():
    return rules_with(SMALL)


@cache
def illuria():
    return rules_with()


def state_of(text, rules=None):
    from rules.warlords.scenario import read_scenario

    return read_scenario(rules or small_rules(), yaml.safe_load(text), None, None).state

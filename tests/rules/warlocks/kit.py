"""What the tests of Warlocks share."""

from functools import cache
from pathlib import Path

import msgspec
import yaml

from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Province, State

SHIPPED = Path(__file__).parents[3] / "config" / "games" / "warlocks"
CALM = {"node": 0, "unknown": 0, "hero": 0, "independent_army": 0, "independent_keep": 0}
"""`default_rules(chances=CALM)` has no random events."""


@cache
def _load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def _merged(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _merged(base.get(key), value) for key, value in over.items()}


def default_rules(**overrides):
    """The shipped rules, with house rules merged over them: `default_rules(units={"selkie": {"move": 3}})`."""
    data = _load(SHIPPED / "rules.yaml") | {"map": _load(SHIPPED / "map.yaml")}
    return msgspec.convert(_merged(data, overrides), Rules)


def state_from(text, rules=None):
    """A state from the YAML of a scenario's `position`."""
    rules = rules or default_rules()
    state = msgspec.convert(yaml.safe_load(text), State)
    state.provinces = {code: state.provinces.get(code) or Province() for code in sorted(rules.map.provinces)}
    for seat, warlock in state.warlocks.items():
        state.provinces[warlock.tower].owner = seat
    return state

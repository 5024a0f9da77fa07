"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.errors import DataError
from rules.core.schema import convert
from rules.warlocks.house_rules.layers import Stack
from rules.warlocks.house_rules.maps import checked_map, fit_to_map
from rules.warlocks.house_rules.naming import check_names
from rules.warlocks.house_rules.references import linked
from rules.warlocks.house_rules.sense import check_sense
from rules.warlocks.rulebook import Rules


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """Raises DataError, with the path as the layer at fault spells it."""
    stack = Stack()
    try:
        for layer in layers:
            stack.add(layer)
        rules = linked(convert(stack.merged, Rules), stack.removed)
        check_names(rules, stack.written)
        check_sense(rules, stack.written)
        return fit_to_map(rules, checked_map(rules.map), stack.conquest_out_of)
    except DataError as error:
        error.path = stack.as_typed(error.path)
        raise

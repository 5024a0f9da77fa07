"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.errors import DataError
from rules.core.schema import convert
from rules.warlocks.house_rules.consistency import check_consistency
from rules.warlocks.house_rules.layers import Layers
from rules.warlocks.house_rules.maps import check_terrains, checked_map, fit_to_map
from rules.warlocks.house_rules.naming import check_names
from rules.warlocks.house_rules.references import linked
from rules.warlocks.house_rules.scrying import with_scry
from rules.warlocks.rulebook import Rules


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """The rules that the layers add up to. Raises DataError, with the path as the layer at fault spells it."""
    applied = Layers()
    try:
        for layer in layers:
            applied.add(layer)
        rules = linked(with_scry(convert(applied.merged, Rules)), applied.removed)
        check_names(rules, applied.written)
        check_consistency(rules, applied.written)
        check_terrains(rules)
        return fit_to_map(rules, checked_map(rules.map), applied.conquest_out_of)
    except DataError as error:
        error.path = applied.as_typed(error.path)
        raise

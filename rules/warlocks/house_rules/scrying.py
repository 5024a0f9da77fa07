"""The spell Scry, which comes and goes with the fog."""

from msgspec.structs import replace

from rules.core.errors import DataError
from rules.warlocks.effects import Scry
from rules.warlocks.rulebook import Rules, Spell

_KEY = "scry"


def with_scry(rules: Rules) -> Rules:
    """The rules with that spell as `scry` describes it, if they have fog, and otherwise without it."""
    old = rules.spells.get(_KEY)
    if old and not old.effect(Scry):
        if rules.fog:
            problem = "With fog this spell is built in. Set its figures at the top of the file: “scry: {cost: 5}”."
            raise DataError(("spells", _KEY), problem)
        return rules
    spells = {key: spell for key, spell in rules.spells.items() if key != _KEY}
    if rules.fog:
        spells[_KEY] = Spell("Scry", (Scry(rules.scry.radius),), "anywhere", cost=rules.scry.cost)
    return replace(rules, spells=spells)

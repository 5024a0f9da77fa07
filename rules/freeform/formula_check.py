"""The check on each formula of a Freeform file."""

from collections.abc import Iterable

from rules.core.errors import DataError, KeyPath, blamed_on
from rules.freeform.figures import kept_from
from rules.freeform.formulas import parse
from rules.freeform.rulebook import Rules


def check_formula(
    rules: Rules, text: str | None, figures: Iterable[str], path: KeyPath, *, dice: bool = True, seen_by: str = ""
) -> None:
    """Raises DataError for a bad formula. One that is `seen_by` "everyone" or "its player" may use no secret."""
    if text is None:
        return
    with blamed_on(*path):
        formula = parse(text, tuple(figures))
    if formula.has_dice and not dice:
        raise DataError(path, "Dice cannot be rolled here.")
    if seen_by and (kept := kept_from(rules, formula.names, own=seen_by != "everyone")):
        raise DataError(path, f"This is shown to {seen_by}, so it would give away {kept[0]}, which is secret.")

"""Sign-up. A player chooses only a colour: starts and the order of play are rolled."""

from collections.abc import Mapping, Sequence

from rules.core.colours import assign, free_names
from rules.core.dice import Whim
from rules.core.sheet import Question, Seat, Sheet
from rules.core.signup import colour_question, refuse_start, short_name, stated, unused_names
from rules.wargame.rulebook import Rules


def form(others: Sequence[Sheet]) -> list[Question]:
    return [colour_question(others)]


def read_sheet(name: Seat, answers: Mapping[str, str]) -> Sheet:
    refuse_start(answers, "In The Wargame, starts are rolled when the game begins. Leave the start out.")
    given = stated({key: text for key, text in answers.items() if key != "level"}, ["colour"])
    return Sheet(name, {key: short_name(text, key) for key, text in given.items()})


def describe_sheet(sheet: Sheet) -> str:
    return sheet.answers.get("colour", "any colour")


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    return Sheet(whim.pick(unused_names(rules.computers, others)))


def trial_sheets(rules: Rules, seats: int) -> list[Sheet]:
    return [Sheet(name) for name in rules.computers[:seats]]


def liveries(sheets: Sequence[Sheet]) -> dict[Seat, tuple[str, str]]:
    """Each seat's colour, as (name, `#rrggbb`). Gold goes only to those who ask, since it looks like farmland."""
    wishes = {sheet.name: sheet.answers.get("colour", "") for sheet in sheets}
    spare = (name for name in free_names(wishes.values()) if name != "Gold")
    return assign({seat: wishes[seat] or next(spare, "") for seat in sorted(wishes)})

"""Sign-up: the one choice is which power to lead."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice, Whim
from rules.core.errors import Refusal
from rules.core.prose import listed
from rules.core.sheet import Option, Question, Seat, Sheet
from rules.core.signup import free_starts, stated, unused_names
from rules.romans import naming, realm
from rules.romans.rulebook import Rules

KEY = "start"


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    revenue = realm.revenues(rules, {name: town.owner for name, town in rules.map.towns.items()})
    options = tuple(
        Option(key, rules.called(key), f"Country {rules.powers.index(key) + 1} to move; revenue {revenue[key]}")
        for key in free_starts(rules.powers, others)
    )
    return [Question(KEY, "Power", "Leave it empty to draw one by lot", options)]


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
    if not (typed := stated(answers, [KEY]).get(KEY)):
        return Sheet(name)
    power, free = naming.powers(rules).find(typed), free_starts(rules.powers, others)
    if power not in free:
        raise Refusal(f"{rules.called(power)} is taken. Choose {listed(map(rules.called, free)) or 'another game'}.")
    return Sheet(name, {KEY: power})


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    return rules.called(sheet.answers[KEY]) if KEY in sheet.answers else "A power drawn by lot"


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    """A computer player's sheet: a free power, and the name of the general who leads its first army."""
    if not (free := free_starts(rules.powers, others)):
        raise Refusal("Every power is taken.")
    power = whim.pick(free)
    generals = [force.leader for force in rules.map.forces.get(power, {}).values() if force.leader]
    return Sheet(unused_names([*generals, *rules.nations[power].leaders], others, "General")[0], {KEY: power})


def trial_sheets(rules: Rules, seats: int, number: int) -> list[Sheet]:
    powers = [rules.powers[(number + seat) % len(rules.powers)] for seat in range(seats)]
    return [Sheet(rules.called(power), {KEY: power}) for power in powers]


def seating(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> dict[str, Seat]:
    """Each seated power's seat. Raises Refusal."""
    if len(sheets) > len(rules.powers):
        raise Refusal(f"This map has {len(rules.powers)} powers, and there are {len(sheets)} players.")
    seated: list[Sheet] = []
    for sheet in sorted(sheets, key=lambda each: (KEY not in each.answers, each.name)):
        power = sheet.answers.get(KEY) or dice.pick(f"power/{sheet.name}", free_starts(rules.powers, seated))
        seated.append(read_sheet(rules, sheet.name, {KEY: rules.called(power)}, seated))
    return {sheet.answers[KEY]: sheet.name for sheet in seated}

"""Choosing an empire, and naming its first hero."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.names import Names
from rules.core.prose import listed
from rules.core.sheet import Option, Question, Seat, Sheet
from rules.core.signup import free_starts, stated, unused_names
from rules.warlords.rulebook import Rules
from rules.warlords.turn.heroes import check_name


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    options = tuple(
        Option(key, rules.empires[key].name, _hint(rules, key)) for key in free_starts(rules.empires, others)
    )
    return [
        Question("start", "Empire", "Left empty, the dice choose.", options),
        Question("hero", "Your first hero's name", "Letters only.", free_text=True),
    ]


def _hint(rules: Rules, key: str) -> str:
    empire = rules.empires[key]
    town = rules.cities[empire.capital]
    return f"{town.name}, {empire.gold} gold: {', '.join(rules.armies[kind].name for kind in town.armies)}"


def empire_names(rules: Rules) -> Names[str]:
    called = {
        key: (empire.name, key, *empire.aliases, rules.cities[empire.capital].name)
        for key, empire in rules.empires.items()
    }
    return Names(called, "empire", parts=True)


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
    given = stated({key: text for key, text in answers.items() if key != "colour"}, ("start", "hero"))
    if answers.get("colour", "").strip():
        raise Refusal("Each empire has its own colour. Choose an empire as your start instead.")
    read, free = {}, free_starts(rules.empires, others)
    if len(others) >= len(rules.empires):
        raise Refusal(f"All {len(rules.empires)} empires are taken.")
    if "start" in given:
        read["start"] = empire_names(rules).find(given["start"].lower().removeprefix("the "))
        if read["start"] not in free:
            left = listed(rules.empires[key].name for key in free)
            raise Refusal(f"That empire is taken. Choose {left}.")
    if "hero" in given:
        check_name(rules, given["hero"], [other.answers["hero"] for other in others if "hero" in other.answers])
        read["hero"] = given["hero"]
    return Sheet(name, read)


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    empire = rules.empires[sheet.answers["start"]].name if "start" in sheet.answers else "any empire"
    return f"{empire}, with the hero {sheet.answers['hero']}" if "hero" in sheet.answers else empire


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    """A computer player's sheet: a free empire, whose name it goes by."""
    free = free_starts(rules.empires, others)
    if not free:
        raise Refusal(f"All {len(rules.empires)} empires are taken.")
    key = whim.pick(free)
    name = rules.empires[key].name
    return Sheet(unused_names([name], others, name)[0], {"start": key})


def trial_sheets(rules: Rules, seats: int, number: int) -> list[Sheet]:
    keys = list(rules.empires)
    chosen = [keys[(number + index * len(keys) // seats) % len(keys)] for index in range(seats)]
    return [Sheet(rules.empires[key].name, {"start": key}) for key in chosen]

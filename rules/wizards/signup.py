"""The character sheet: a race, a name for the city and a colour."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Whim
from rules.core.names import Names
from rules.core.sheet import Option, Question, Seat, Sheet
from rules.core.signup import colour_question, refuse_start, short_name, stated, unused_names
from rules.wizards.rulebook import Race, Rules

SEATS = range(2, 25)

_KEYS = ("race", "city", "colour")
_NAMES = (
    "Azimar", "Belisande", "Caradoc", "Drusilla", "Elric", "Fenwick", "Grimalda", "Hollin", "Isaura", "Jasper",
    "Kalinda", "Lucan", "Morwen", "Nyx", "Osric", "Phaedra", "Quillon", "Rhiannon", "Sorrel", "Tamsin", "Ulric",
    "Vesper", "Wystan", "Xanthe", "Yorick", "Zenobia",
)  # fmt: skip


def playable(rules: Rules) -> dict[str, Race]:
    return {key: race for key, race in rules.races.items() if race.plane == "ground"}


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    races = tuple(Option(key, race.name, race.about) for key, race in playable(rules).items())
    return [
        Question("race", "Race", "The people of your city, with a building and a unit of their own", races),
        Question("city", "City", "A name for your capital", free_text=True),
        colour_question(others),
    ]


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str]) -> Sheet:
    refuse_start(answers, "The world is made when the game starts, so there is no start to choose. Leave that out.")
    given, read = stated(answers, _KEYS), {}
    if "race" in given:
        races = Names(
            {key: (race.name, key, race.name.replace("ves", "fs")) for key, race in playable(rules).items()}, "race"
        )
        read["race"] = races.find(given["race"])
    read |= {key: short_name(given[key], key) for key in ("city", "colour") if key in given}
    return Sheet(name, read)


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    race, city, colour = map(sheet.answers.get, _KEYS)
    people = rules.races[race].name if race else "Any race"
    return f"{people} of {city} · {colour or 'any colour'}" if city else f"{people} · {colour or 'any colour'}"


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    name = whim.pick(unused_names(_NAMES, others))
    return Sheet(name, {"race": whim.pick(list(playable(rules)))})


def trial_sheets(rules: Rules, seats: int, number: int) -> list[Sheet]:
    races = list(playable(rules))
    return [Sheet(_NAMES[seat], {"race": races[(number + seat) % len(races)]}) for seat in range(seats)]

"""The character sheet: a race, a name for the city and a colour."""

from collections.abc import Mapping, Sequence

from rules.core.colours import free_names
from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.names import Names, fold, listed, quoted
from rules.core.sheet import NAME_LIMIT, Option, Question, Seat, Sheet
from rules.wizards.rulebook import Race, Rules

SEATS = range(2, 25)

_KEYS = ("race", "city", "colour")
_NO_PREFERENCE = frozenset({"", "any", "anything", "anywhere", "random", "whatever", "surprise me", "dont care"})
_NAMES = (
    "Azimar", "Belisande", "Caradoc", "Drusilla", "Elric", "Fenwick", "Grimalda", "Hollin", "Isaura", "Jasper",
    "Kalinda", "Lucan", "Morwen", "Nyx", "Osric", "Phaedra", "Quillon", "Rhiannon", "Sorrel", "Tamsin", "Ulric",
    "Vesper", "Wystan", "Xanthe", "Yorick", "Zenobia",
)  # fmt: skip


def playable(rules: Rules) -> dict[str, Race]:
    return {key: race for key, race in rules.races.items() if race.plane == "ground"}


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    races = tuple(Option(key, race.name, race.about[:100]) for key, race in playable(rules).items())
    colours = tuple(Option(name, name) for name in free_names(sheet.answers.get("colour", "") for sheet in others))
    return [
        Question("race", "Race", "The people of your city, with a building and a unit of their own", races),
        Question("city", "City", "A name for your capital", free_text=True),
        Question("colour", "Colour", "Any name or hex code", colours, free_text=True),
    ]


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str]) -> Sheet:
    given = {key: text for key, text in answers.items() if text.strip() and (fold(text) or "?") not in _NO_PREFERENCE}
    if "start" in given:
        raise Refusal("The world is made when the game starts, so there is no start to choose. Leave that out.")
    if stray := sorted(given.keys() - set(_KEYS)):
        raise Refusal(f"The sheet does not ask for {quoted(stray[0])}. It takes {listed(_KEYS, 'and')}.")
    read = {}
    if "race" in given:
        races = Names(
            {key: (race.name, key, race.name.replace("ves", "fs")) for key, race in playable(rules).items()}, "race"
        )
        read["race"] = races.find(given["race"])
    for key in ("city", "colour"):
        text = "".join(filter(str.isprintable, " ".join(given.get(key, "").split())))
        if len(text) > NAME_LIMIT:
            raise Refusal(f"A {key}'s name can have {NAME_LIMIT} characters, and that one has {len(text)}.")
        if text:
            read[key] = text
    return Sheet(name, read)


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    race, city, colour = map(sheet.answers.get, _KEYS)
    people = rules.races[race].name if race else "Any race"
    return f"{people} of {city} · {colour or 'any colour'}" if city else f"{people} · {colour or 'any colour'}"


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    taken = {fold(sheet.name) for sheet in others}
    name = whim.pick([name for name in _NAMES if fold(name) not in taken])
    return Sheet(name, {"race": whim.pick(list(playable(rules)))})


def trial_sheets(rules: Rules, seats: int, number: int) -> list[Sheet]:
    races = list(playable(rules))
    return [Sheet(_NAMES[seat], {"race": races[(number + seat) % len(races)]}) for seat in range(seats)]

"""The character sheet: what it asks, and how its answers are read."""

from collections.abc import Mapping, Sequence

from rules.core.colours import free_names
from rules.core.errors import Refusal
from rules.core.names import Names, fold, listed, quoted
from rules.core.sheet import NAME_LIMIT, Option, Question, Seat, Sheet
from rules.warlocks import hints, phrases
from rules.warlocks.rulebook import Deity, Rules
from rules.warlocks.signup.starts import check_start, claimed, free_starts

ANYWHERE = "anywhere"
_NO_PREFERENCE = frozenset({"", ANYWHERE, "any", "anything", "random", "whatever", "surprise me", "dont care"})
_KEYS = ("start", "school", "deity", "colour")


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    schools = tuple(Option(key, school.name, _school_hint(rules, key)) for key, school in rules.schools.items())
    deities = tuple(Option(key, _title(deity), _deity_hint(rules, deity)) for key, deity in rules.deities.items())
    colours = tuple(Option(name, name) for name in free_names(sheet.answers.get("colour", "") for sheet in others))
    questions = [
        Question("start", "Starting Province", "Where your Tower stands", _starts(rules, others), free_text=True),
        Question("school", "Low Magic", "Your spells, and your Unit (Attack/Defense, Mana a turn)", schools),
        Question("deity", "High Magic", "Your deity: a blessing, spells from the start and a Grand Prayer", deities),
        Question("colour", "Colour", "Any name or hex code, such as Fabulous Neon Pink", colours, free_text=True),
    ]
    return [question for question in questions if question.options or question.free_text]


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
    if stray := sorted(answers.keys() - {*_KEYS, "hex"}):
        raise Refusal(f"The sheet does not ask for {quoted(stray[0])}. It takes {listed(_KEYS, 'and')}.")
    tables = {
        "start": Names({code: (place.name, code) for code, place in rules.map.provinces.items()}, "province"),
        "school": Names({key: (s.name, key, f"{s.name} Magic") for key, s in rules.schools.items()}, "school"),
        "deity": Names({key: _deity_names(key, deity) for key, deity in rules.deities.items()}, "deity"),
    }
    read = {}
    for key, names in tables.items():
        if fold(text := answers.get(key, "")) not in _NO_PREFERENCE:
            read[key] = names.find(text)
    if "start" in read:
        check_start(rules, read["start"], claimed([sheet for sheet in others if sheet.name != name]))
    colour = "".join(filter(str.isprintable, " ".join(answers.get("colour", "").split())))
    if len(colour) > NAME_LIMIT:
        raise Refusal(f"A colour's name can have {NAME_LIMIT} characters, and that one has {len(colour)}.")
    if fold(colour) not in _NO_PREFERENCE:
        read["colour"] = colour
    return Sheet(name, read)


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    start, school, deity, colour = map(sheet.answers.get, _KEYS)
    parts = [
        rules.place(start) if start else "Starts anywhere",
        f"{rules.schools[school].name} Magic" if school else "any school",
        rules.deities[deity].name if deity else "any deity" if rules.deities else "",
        colour or "any colour",
    ]
    return " · ".join(filter(None, parts))


def _starts(rules: Rules, others: Sequence[Sheet]) -> tuple[Option, ...]:
    taken = claimed(others)
    options = [Option(ANYWHERE, "Anywhere", "The fairest start that is free when the game begins")]
    for code, counts in free_starts(rules, taken).items():
        fair = f"Fair for {listed(map(str, counts))} players" if counts else ""
        steps = rules.map.distances(code)
        nearest = min(((steps[other], seat) for other, seat in taken.items() if other in steps), default=None)
        rival = f"{nearest[0]} steps from {nearest[1]}" if nearest else ""
        neighbours = phrases.many(len(rules.borders(code)), "neighbour")
        options.append(Option(code, rules.place(code), hints.hint(fair, rival, neighbours)))
    return tuple(options)


def _school_hint(rules: Rules, key: str) -> str:
    units = [
        f"{unit.name} {unit.attack:+}/{unit.defense:+}, move {unit.move}, {unit.upkeep} Mana"
        for unit in rules.units.values()
        if unit.school == key
    ]
    return hints.hint(rules.schools[key].blurb, *units)


def _deity_hint(rules: Rules, deity: Deity) -> str:
    blessing = phrases.describe_passives(rules, deity.passives) if deity.passives else ""
    prayer = f"Prayer: {phrases.describe_magic(rules, deity.prayer)}" if deity.prayer else ""
    return hints.hint(deity.blurb, blessing, prayer)


def _title(deity: Deity) -> str:
    return f"{deity.name} ({deity.domain})" if deity.domain else deity.name


def _deity_names(key: str, deity: Deity) -> list[str]:
    titles = [f"{deity.name}, {rank} of {deity.domain}" for rank in ("God", "Goddess")]
    return [deity.name, key, *([deity.domain, _title(deity), *titles] if deity.domain else [])]

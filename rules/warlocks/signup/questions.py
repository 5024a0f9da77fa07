"""The character sheet: what it asks, and how its answers are read."""

from collections.abc import Mapping, Sequence

from rules.core.names import Names
from rules.core.prose import listed, many
from rules.core.sheet import Option, Question, Seat, Sheet
from rules.core.signup import colour_question, short_name, stated
from rules.warlocks import hints, phrases
from rules.warlocks.rulebook import Deity, Rules
from rules.warlocks.signup.starts import check_start, claimed, free_starts
from rules.warlocks.signup.teams import TEAM, read_team, team_question

ANYWHERE = "anywhere"
_KEYS = ("start", "school", "deity", "colour")


def form(rules: Rules, others: Sequence[Sheet]) -> list[Question]:
    schools = tuple(Option(key, school.name, _school_hint(rules, key)) for key, school in rules.schools.items())
    deities = tuple(Option(key, _title(deity), _deity_hint(rules, deity)) for key, deity in rules.deities.items())
    questions = [
        Question("start", "Starting Province", "Where your Tower stands", _starts(rules, others), free_text=True),
        Question("school", "Low Magic", "Your spells, and your Unit (Attack/Defense, Mana a turn)", schools),
        Question("deity", "High Magic", "Your deity: a blessing, spells from the start and a Grand Prayer", deities),
    ]
    # A form has room for four, so with teams the colour is only an option of /game join.
    questions = [team_question(rules, others), *questions] if rules.teams else [*questions, colour_question(others)]
    return [question for question in questions if question.options or question.free_text]


def read_sheet(rules: Rules, name: Seat, answers: Mapping[str, str], others: Sequence[Sheet]) -> Sheet:
    given = stated({key: text for key, text in answers.items() if key != "hex"}, [*_KEYS, TEAM.key])
    tables = {
        "start": Names({code: (place.name, code) for code, place in rules.map.provinces.items()}, "province"),
        "school": Names({key: (s.name, key, f"{s.name} Magic") for key, s in rules.schools.items()}, "school"),
        "deity": Names({key: _deity_names(key, deity) for key, deity in rules.deities.items()}, "deity"),
    }
    read = {key: names.find(given[key]) for key, names in tables.items() if key in given}
    if "start" in read:
        check_start(rules, read["start"], claimed([sheet for sheet in others if sheet.name != name]))
    if "colour" in given:
        read["colour"] = short_name(given["colour"], "colour")
    if TEAM.key in given:
        read[TEAM.key] = read_team(rules, given[TEAM.key])
    return Sheet(name, read)


def describe_sheet(rules: Rules, sheet: Sheet) -> str:
    start, school, deity, colour = map(sheet.answers.get, _KEYS)
    parts = [
        sheet.answers.get(TEAM.key, "Any team") if rules.teams else "",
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
        nearest = min(((rules.map.distances(other)[code], seat) for other, seat in taken.items()), default=None)
        rival = f"{nearest[0]} steps from {nearest[1]}" if nearest else ""
        neighbours = many(len(rules.borders(code)), "neighbour")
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

"""Choices made for those who make none: a player's blanks, computer players, and balance runs."""

from collections.abc import Iterable, Sequence

from rules.core import colours
from rules.core.dice import Dice, Whim
from rules.core.errors import Refusal
from rules.core.sheet import Seat, Sheet
from rules.core.signup import unused_names
from rules.warlocks.rulebook import Rules
from rules.warlocks.signup.starts import check_start, remaining_starts
from rules.warlocks.signup.teams import deal_teams, wished_colours

COMPUTER_NAMES = (
    "Azrel the Pale", "Belisande", "Corvane", "Drusilla Hex", "Eldritch Tom", "Fennimore", "Grimsel", "Hecuba Vane",
    "Ilvara", "Malgrave", "Nyx the Patient", "Old Orrery", "Sable", "Thessaly", "Vorlag", "Ysolt the Grey",
)  # fmt: skip


def complete(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> list[Sheet]:
    """The sheets in the order given, with every blank filled. That order has no say in who gets what."""
    answers = {sheet.name: {key: text for key, text in sheet.answers.items() if text} for sheet in sheets}
    if len(answers) < len(sheets):
        raise Refusal("Two Warlocks have the same name. One must join again under another.")
    seats = sorted(answers)
    taken: dict[str, Seat] = {}
    for seat in seats:
        if start := answers[seat].get("start"):
            check_start(rules, start, taken)
            taken[start] = seat
    deal_teams(rules, answers, dice)
    starts = remaining_starts(rules, taken, len(seats))
    painted = colours.assign(wished_colours(rules, answers))
    for seat in seats:
        own = answers[seat]
        if "start" not in own:
            own["start"] = dice.pick(f"signup/{seat}/start", starts)
            starts.remove(own["start"])
        for key, table in (("school", rules.schools), ("deity", rules.deities)):
            if key not in own and table:
                options = rarest(table, [other.get(key) for other in answers.values()])
                own[key] = dice.pick(f"signup/{seat}/{key}", options)
        own["colour"], own["hex"] = painted[seat]
    return [Sheet(sheet.name, answers[sheet.name]) for sheet in sheets]


def computer_sheet(rules: Rules, others: Sequence[Sheet], whim: Whim) -> Sheet:
    """A computer player's sheet. Start and colour are blank, so that people choose first and starts stay fair."""
    name = whim.pick(unused_names(COMPUTER_NAMES, others, "Warlock"))
    answers = {
        key: whim.pick(rarest(table, [sheet.answers.get(key) for sheet in others]))
        for key, table in (("school", rules.schools), ("deity", rules.deities))
        if table
    }
    return Sheet(name, answers)


def trial_sheets(rules: Rules, seats: int, number: int) -> list[Sheet]:
    """In each run of five games every seat plays each of five schools once, and likewise deities and starts.

    Each run of each choice is shuffled by itself, so that no choice keeps company with another.
    """
    tables = {"start": remaining_starts(rules, {}, seats), "school": [*rules.schools], "deity": [*rules.deities]}
    dealt = {key: _deal(key, options, seats, number) for key, options in tables.items() if options}
    names = COMPUTER_NAMES[:seats]
    painted = colours.assign(dict.fromkeys(names, ""))
    return [
        Sheet(
            name, {key: hand[n] for key, hand in dealt.items()} | {"colour": painted[name][0], "hex": painted[name][1]}
        )
        for n, name in enumerate(names)
    ]


def _deal(key: str, options: Sequence[str], seats: int, number: int) -> list[str]:
    run, game = divmod(number, len(options))
    whim = Whim(f"trial/{key}/{seats}/{run}")
    deck, places = whim.shuffled(options), whim.shuffled(range(seats))
    cut = whim.shuffled(range(len(deck)))[game]
    return [deck[(cut + place) % len(deck)] for place in places]


def rarest(options: Iterable[str], chosen: Sequence[str | None]) -> list[str]:
    """The options chosen least often so far. Repeats are allowed, but a game is better with few."""
    least = min(map(chosen.count, options))
    return sorted(option for option in options if chosen.count(option) == least)

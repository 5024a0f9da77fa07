"""What a GM can change, and how."""

from rules.core.manual import advice, page, table
from rules.core.report import Topic
from rules.warlords.geography import LETTERS
from rules.warlords.house_rules import MOST_MEASURED, MOST_PLACES


def editing() -> Topic:
    letters = ", ".join(f"{letter} {terrain}" for letter, terrain in LETTERS.items())
    keys = [
        ("turn, acting", "1, and the first player listed."),
        (
            "players",
            "By name: empire (needed), gold, capital, stacks, convoys, offer, hatred, rally, yields_to, fallen.",
        ),
        ("a stack", 'By number: at (a city, a site or "4,3" in quotes), armies, goal, rest, formed.'),
        ("an army", '"3 cavalry", or kind, count, strength, move, points, cost, blessed, regiment, name, items.'),
        (
            "cities",
            "By id: owner, defence, job (kind, left, to), rally, guards, razed, raised. Capitals need no owner.",
        ),
        ("towers, rubble, items", "Lists of squares, and artifacts by the square where they lie."),
        ("lore, explored", "What a ruin holds (monster, and artifact, allies or gold), and the sites that are spent."),
    ]
    return page(
        "desk", "For the GM", "gm, edit, scenario, custom map, presets",
        advice(
            '/gm edit takes these changes: "set gold of Ada to 300", "set defence of Troy to 5", "give Troy to Ada" '
            '(or to nobody), "add 2 cavalry at Troy for Ada", "move stack 3 of Ada to Troy", "remove stack 3 of Ada" '
            'and "place Firesword at 34,56".'
        ),
        advice(
            "A house-rules file changes any key of the game's rules.yaml, cities.yaml and map.yaml, such as "
            '"cities: {troy: {income: 30}}". One that gives map.rows brings a whole new land, as the vale preset '
            f"does. Each row has a letter to a square ({letters}), and map.cities gives each city's north-west square. "
            "Only the cities on the map take part, with the empires whose capitals they are. A map holds up to "
            f"{MOST_PLACES} cities and sites, and their number times its squares can be {MOST_MEASURED:,} at most."
        ),
        advice(
            "A scenario file plays one batch of the acting player's orders. Its rolls are [attacker, defender] faces, "
            "round by round, and its position has these keys."
        ),
        advice(table("Key | Holds", keys)),
    )  # fmt: skip

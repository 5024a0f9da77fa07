"""The page on oaths of fealty."""

from rules.core.manual import addition, advice, page
from rules.core.report import Topic
from rules.warlocks.rulebook import Rules, turn_title
from rules.warlocks.turn.fealty import ceiling


def fealty(rules: Rules) -> list[Topic]:
    """The page, if the game has oaths."""
    if rules.fealty is None:
        return []
    start = rules.fealty.from_turn
    topic = page(
        "fealty", "Fealty", "swear, oath, vassal, liege, surrender, losing",
        advice('If you have fallen behind, you can still share a win. Order "swear fealty to NAME".'),
        addition(
            f"From turn {start} ({turn_title(start)}) you may swear to a Warlock who has at least twice your "
            "provinces. The oath needs no answer. It binds after that turn's battles, so you must survive them."
        ),
        addition(
            "You keep your realm and give your own orders. You, your liege and your liege's other vassals cannot fight "
            "each other, and may cross each other's land. All your provinces count together towards a conquest. When "
            "your liege wins, so do you, if your Tower still stands. Your pacts with others still bind you, but not "
            "your liege."
        ),
        addition(
            "A vassal cannot cast the winning spell, and an oath cannot be taken back. You are free again only if "
            "your liege falls, or swears to someone else."
        ),
        addition(
            "It is too late to join a Warlock who has begun the ritual, or who has no other rival, or whose side "
            f"would hold more than {ceiling(rules)} provinces with yours. A vassal can have no vassals, and a game "
            "of teams has no oaths."
        ),
    )  # fmt: skip
    return [topic]

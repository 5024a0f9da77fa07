"""Pages about magic. The spells themselves are for each wizard to discover."""

from rules.core.manual import addition, original, page, ruling, table
from rules.core.report import Topic
from rules.wizards.rulebook import Discipline, Rules
from rules.wizards.stats import listed


def research(rules: Rules) -> Topic:
    craft = rules.research.spellcraft
    rows = [
        (
            each.name,
            each.family or "-",
            "; ".join(f"{level.points} points, {listed(level.cost)}" for level in each.levels),
            _needs(rules, each),
        )
        for each in rules.disciplines.values()
    ]
    return page(
        "magic", "Magic and research", "disciplines, spellcraft, research points, druid",
        original(
            f"You gain {rules.research.points} research points a turn, and more from apprentices, some heroes and "
            "some buildings. RESEARCH spends them, with gold and gems, on a discipline's next level. You may learn "
            "several levels in a turn. Black and druid magic shut each other out for good."
        ),
        addition(table("Discipline | Family | Each level costs | Its spells need", rows)),
        original(
            f"Your spellcraft starts at {rules.start.spellcraft}. The spells that you cast in a turn cannot add up to "
            "more than that."
        ),
        addition(
            f"One more point of spellcraft costs {craft.points} research points, {listed(craft.cost)}. The second "
            "costs twice that, and so on."
        ),
        ruling("A turn's research points arrive after RESEARCH, so you spend what your report shows."),
        names=[each.name for each in rules.disciplines.values()],
    )  # fmt: skip


def _needs(rules: Rules, discipline: Discipline) -> str:
    needs = [rules.artifacts[discipline.relic].name] if discipline.relic else []
    return ", ".join(needs + ["an explored graveyard"] * discipline.graveyard) or "-"


def spells(rules: Rules) -> Topic:
    return page(
        "spells", "Spells", "casting, armageddon, ultimate shield, dark lord, charm, summon",
        original(
            f"There are {len(rules.spells)} spells to find. Each level teaches some, and others come only with levels "
            "in several disciplines. Your spell book tells what each does and how to order it. All cost gems."
        ),
        original(
            table(
                "Type | How it works",
                [
                    ("Combat", "Set with SPELL. It is cast as each battle opens, with the hero's own spellcraft."),
                    ("Charm", "Sends monsters into a shire, after movement."),
                    ("Create unit", "Summons or raises units, whose upkeep is usually gems."),
                    ("Create object", "Makes an artifact."),
                    ("Hero", "Stays on a hero until you CANCEL it."),
                    ("Miscellaneous", "Does what your spell book says."),
                ],
            )
        ),
        original(
            "A spell of one druid discipline needs that element's object. Necromancy needs a shire of yours with an "
            "explored graveyard, where purely necromantic undead also rise. In judging whether a combat spell is "
            f"worth casting, an enemy hero or ship counts as {rules.war.hero_counts_as}."
        ),
        ruling(
            "An object is never used up, and may be with you or any of your heroes. The spell that makes it does not "
            "need it. A summoning with no number brings as many as your gems allow. Your own combat spell uses the "
            "spellcraft that you have left that turn."
        ),
        original(
            "Armageddon vanquishes every enemy who has not cast the Ultimate Shield that turn. The Shield or the "
            "Anti Magic Wall keeps the Dark Lord out of your city. Both spells need the Anti Magic Wall building."
        ),
        ruling(
            "Both last one turn, and turn away every enemy spell aimed at your city's region. Charmed monsters are "
            f"yours to move until the charm fades, at {rules.war.monster_fading}% a turn. They cannot control, "
            "garrison, trade, be given away or join an army."
        ),
    )  # fmt: skip

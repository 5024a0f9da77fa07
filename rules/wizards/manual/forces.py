"""Pages about units, heroes and ships."""

from rules.core.manual import addition, original, page, ruling, table
from rules.core.report import Topic
from rules.wizards import descriptions as words
from rules.wizards.rulebook import HeroClass, Rules
from rules.wizards.stats import listed, ship_upkeep


def units(rules: Rules) -> Topic:
    raised = {code: unit for code, unit in rules.units.items() if unit.type in ("ordinary", "hired")}
    rows = [
        (
            code,
            unit.name,
            f"{words.figures(unit)} {words.talents(unit)}".strip(),
            listed(unit.cost),
            listed(unit.upkeep),
        )
        for code, unit in raised.items()
    ]
    return page(
        "units", "Units", "recruiting, upkeep, maintenance, mercenaries, apprentices, troops, army",
        original(
            "A unit is one soldier, and each recruit is one peasant fewer. A city or town can recruit "
            f"{rules.peasants.recruits}% of its peasants in a turn. Its race and buildings decide the kinds, which "
            "your report lists. Mercenaries cost no peasants."
        ),
        original(f"Upkeep is paid each turn. A kind that goes unpaid loses {rules.war.desertion}% of its number."),
        ruling(
            "Hero spells are paid for first, then heroes, ships and units. An unpaid spell fades, and an unpaid hero "
            f"or empty ship has a {rules.war.desertion}% chance of leaving. Your city's last unit never deserts."
        ),
        ruling(
            "Some disbanded units of the shire's race become peasants: 35%, and 5% more for each point of offence "
            "and defence, up to 90%. A hero or ship can be emptied by TRANSFER and disbanded in one turn."
        ),
        addition(table("Code | Unit | Figures | Cost | Upkeep", rows)),
        names=[unit.name for unit in raised.values()],
    )  # fmt: skip


def heroes(rules: Rules) -> Topic:
    figures = rules.heroes
    rows = [
        (each.name, f"{each.cost} and {each.upkeep} a turn", words.troops(rules, each.army), _gifts(rules, each))
        for each in rules.classes.values()
    ]
    return page(
        "heroes", "Heroes", "hero, experience, espionage, spies, tournaments, duels",
        original(
            "A hero has offence, defence, intelligence, stealth, awareness, dexterity, leadership and spellcraft, "
            "and comes with a small free army. TRANSFER adds units to it. The army shares the hero's bonuses and "
            "moves with the hero, at the pace of its slowest. A hero can move, explore or duel in a turn: only one."
        ),
        addition(table("Class | Gold | Army | Strengths", rows)),
        original("Battles, spells, exploring, spying and duels bring experience. Nobody dies in a duel."),
        addition(
            f"The second level takes {figures.experience_per_level} experience, and each after it takes that much "
            "more than the last. A level raises two attributes by 1."
        ),
        original(
            "An espionage hero with no army slips unseen past enemies, but cannot control a shire. In an enemy's "
            "shire it risks discovery and a battle: its stealth is set against their awareness and numbers."
        ),
        original(
            f"A TOURNAMENT of {figures.least_purse:,} gold or more makes a hero likelier to come. It tells everyone "
            "where your city is. Rival tournaments weaken it, and so do your own earlier ones."
        ),
        ruling("A hero who dies or is disbanded takes its artifacts along. One who is given away loses its spells."),
        names=[each.name for each in rules.classes.values()],
    )  # fmt: skip


def _gifts(rules: Rules, kind: HeroClass) -> str:
    gifts = [f"{name} {value}" for name, value in kind.attributes.items() if value > rules.heroes.usual_attribute]
    if bonus := words.bonus(kind.bonus):
        gifts.append(bonus + (f" in {rules.terrains[kind.terrain].name}" if kind.terrain else ""))
    return ", ".join(gifts + ["espionage"] * kind.espionage + ["leads at sea"] * kind.naval)


def exploring(rules: Rules) -> Topic:
    rows = [
        (
            each.name,
            each.plane,
            ", ".join(f"{test} {level}" for test, level in each.challenges.items()),
            f"{each.danger}%",
        )
        for each in rules.places.values()
    ]
    return page(
        "exploring", "Special places", "places, challenges, lairs",
        original(
            "Only a hero can EXPLORE a special place, and only one in a turn. Any monsters inside fight first. Then "
            "come its challenges: combat tests offence and defence, a puzzle intelligence, a guardian stealth, a trap "
            "awareness and an obstacle dexterity. Success brings resources, and perhaps an artifact or an exit."
        ),
        addition("A challenge is passed with chance skill² ÷ (skill² + difficulty²), and all must be passed."),
        original(
            "A hero who fails may die. CAUTIOUS halves the chance of success and removes the danger. BOLD adds half "
            "to both."
        ),
        addition(table("Place | Plane | Challenges | Danger on failing", rows)),
        addition(
            f"An object for spells grows back {rules.heroes.relic_regrows}% of the time, and the place can then be "
            "explored again."
        ),
        names=[each.name for each in rules.places.values()],
    )  # fmt: skip


def artifacts(rules: Rules) -> Topic:
    rows = [(code, each.name, words.artifact(rules, code)) for code, each in rules.artifacts.items()]
    return page(
        "artifacts", "Artifacts", "artifact, items, objects",
        original(
            "A hero carries any number, and uses the best armour, boots, gloves, helm, shield and weapon among them. "
            "All miscellaneous ones work together."
        ),
        original(
            "Heroes in one shire can hand artifacts over. Sending one between your wizard, who is hero 0, and a hero "
            f"outside the city costs {rules.heroes.sending_gems} gems. "
            "A hero on a ship or under a spell can do neither."
        ),
        addition(table("Code | Artifact | Use", rows)),
        names=[each.name for each in rules.artifacts.values()],
    )  # fmt: skip


def ships(rules: Rules) -> Topic:
    rows = [
        (code, each.name, words.ship(rules, code), listed(each.cost), listed(ship_upkeep(each)))
        for code, each in rules.ships.items()
    ]
    return page(
        "ships", "Ships", "ship, fishing, navy, sea",
        original(
            "A town with docks, in a region beside the ocean, can CONSTRUCT ships, and its peasants crew them. A ship "
            "sails between ocean shires, or between ocean and coast, and stops on reaching a coast. A fishing ship "
            "in an ocean shire that you control catches its fishing times the shire's food, in any season."
        ),
        original(
            "On board, a foot unit takes 1 place and a catapult 5. Heroes, monsters and whatever rides, flies or "
            "tunnels take 2. Passengers fight only on a coast."
        ),
        ruling(
            "Crews do not count against the limit on recruits. A ship pays 1 point a shire, or 2 in winter. If it "
            "sinks at sea, all aboard who cannot swim are drowned."
        ),
        addition(table("Code | Ship | Figures | Cost | Upkeep", rows)),
        names=[each.name for each in rules.ships.values()],
    )  # fmt: skip

"""The panel's branches. Where a step gives one order, its questions come from that order's declaration."""

from functools import partial

from rules.wizards.language.city import RESEARCH
from rules.wizards.language.menu import champions, dealings, magic, marching, peasants, standing, study, towns
from rules.wizards.language.menu.steps import Branch, Step, ask
from rules.wizards.plan import Plan


def top(plan: Plan) -> Step:
    march = partial(marching.march, plan)
    branches = [
        Branch("halt", "Standing orders", "See them, or halt one", "🔁", more=partial(standing.halts, plan)),
        Branch("take", "Expand", "Send units to take control of a shire", "🚩", more=partial(march, "take")),
        Branch("build", "Build", "Begin or finish a building", "🏗️", more=partial(towns.build, plan)),
        Branch("recruit", "Recruit", "Turn peasants into units", "🛡️", more=partial(towns.recruit, plan)),
        Branch("move", "Move", "Enemies block the way", "🥾", more=partial(march, "move")),
        Branch("attack", "Attack", "Move, and fight whoever is there", "⚔️", more=partial(march, "attack")),
        Branch(
            "rule", "Shires", "Feed, tax, produce, control, pillage", "🌾", more=partial(peasants.rule, plan), sure=True
        ),
        Branch("study", "Research", "Learn magic", "📖", more=ask(RESEARCH, plan)),
        Branch("cast", "Cast", "From your spell book", "✨", more=partial(magic.cast, plan)),
        Branch("hero", "Heroes", "Explore, duel, transfer, set a spell", "🗡️", more=partial(champions.heroes, plan)),
        Branch("ship", "Ships", "Construct, load and land", "⛵", more=partial(champions.ships, plan)),
        Branch("city", "Market", "Hire, buy, sell, hold a tournament", "🐫", more=partial(dealings.market, plan)),
        Branch(
            "more",
            "Allies and settings",
            "Ally, trade, give, disband, ask for info",
            more=partial(_more, plan),
            sure=True,
        ),
    ]
    return Step("What are your orders?", branches, typed="{}")


def _more(plan: Plan) -> Step:
    branches = [
        Branch("wizard", "Other wizards", "Ally, trade or give", "🤝", more=partial(dealings.diplomacy, plan)),
        Branch("disband", "Disband", "Save their upkeep", more=partial(dealings.disband, plan)),
        Branch("ask", "Ask", "For info on a unit, building, race or land", "❔", more=partial(study.questions, plan)),
        Branch("set", "Settings", "Autocontrol, your report and your name", "⚙️", more=partial(study.settings, plan)),
    ]
    return Step("What else?", branches)

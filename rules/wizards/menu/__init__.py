"""Orders by tapping."""

from collections.abc import Sequence
from functools import partial

from rules.core.draft import Menu
from rules.wizards.menu import champions, dealings, magic, marching, peasants, study, towns
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.tree import Branch, Step, walk
from rules.wizards.orders import Order
from rules.wizards.view import View


def menu(view: View, draft: Sequence[Order], path: Sequence[str]) -> Menu:
    if view.player is None or view.me.vanquished is not None:
        return Menu("Only a wizard who is still in the game can give orders.")
    desk = Desk.of(view, draft)
    march = partial(marching.march, desk)
    branches = [
        Branch("take", "Expand", "Send units to take control of a shire", "🚩", more=partial(march, "take")),
        Branch("build", "Build", "In a city or town", "🏗️", more=partial(towns.build, desk)),
        Branch("recruit", "Recruit", "Turn peasants into units", "🛡️", more=partial(towns.recruit, desk)),
        Branch("move", "Move", "Enemies block the way", "🥾", more=partial(march, "move")),
        Branch("attack", "Attack", "Move, and fight whoever is there", "⚔️", more=partial(march, "attack")),
        Branch(
            "rule", "Shires", "Food, tax, production and control", "🌾", more=partial(peasants.rule, desk), sure=True
        ),
        Branch("study", "Research", "Learn magic", "📖", more=partial(magic.research, desk)),
        Branch("cast", "Cast", "From your spell book", "✨", more=partial(magic.cast, desk)),
        Branch("hero", "Heroes", "Exploring, armies and artifacts", "🗡️", more=partial(champions.heroes, desk)),
        Branch("ship", "Ships", "Construct, load and land", "⛵", more=partial(champions.ships, desk)),
        Branch("city", "Market", "Hiring, caravans and tournaments", "🐫", more=partial(dealings.market, desk)),
        Branch(
            "more", "More", "Allies, trade, disbanding, questions and settings", more=partial(_more, desk), sure=True
        ),
    ]
    return walk(desk, Step("What are your orders?", branches, typed="{}"), path)


def _more(desk: Desk) -> Step:
    branches = [
        Branch("wizard", "Other wizards", "Alliances, trade and gifts", "🤝", more=partial(dealings.diplomacy, desk)),
        Branch("disband", "Disband", "Save their upkeep", more=partial(dealings.disband, desk)),
        Branch("ask", "Ask", "About a unit, building, race or land", "❔", more=partial(study.ask, desk)),
        Branch("set", "Settings", "Autocontrol, your report and your name", "⚙️", more=partial(study.settings, desk)),
    ]
    return Step("What else?", branches)
